import { expect, test } from 'vitest';
import { dealtTable } from '../../core/engine/deal';
import { setUpGame } from '../../core/engine/variant';
import { solve } from '../../solver/solve';
import { guideFor } from '../guides';
import { fortyThieves } from './rules';

test('a deal that turns on the order of the stock is won', () => {
  const game = setUpGame(fortyThieves);
  const t = dealtTable(game, 4);
  expect(solve(game, guideFor(game), t, 150_000).kind).toBe('winnable');
});
