import { expect, test } from 'vitest';
import { parseCard } from '../../core/engine/card';
import { dealtTable } from '../../core/engine/deal';
import { moveCode } from '../../core/engine/moves';
import { tableFrom } from '../../core/engine/snapshot';
import { setUpGame } from '../../core/engine/variant';
import { solve } from '../../solver/solve';
import { guideFor } from '../guides';
import { gaps } from './rules';
import { StepModel, stepOf } from './solver/steps';

const game = setUpGame(gaps, { redeals: '0' });

test('a win makes no needless move between heads', () => {
  const piles = Object.fromEntries(
    ['S', 'H', 'C', 'D'].flatMap((suit, row) =>
      Array.from('23456789TJQK', (rank, i) => [`place${13 * row + i + 1}`, rank + suit]),
    ),
  );
  const { place1, place40, ...rest } = piles;
  const t = tableFrom(game, { piles: { ...rest, place13: place40!, place26: place1! } });
  // These send each 2 to the other's row.
  const steps = [stepOf(parseCard('2D'), 0), stepOf(parseCard('2S'), 39)];
  expect(new StepModel(game, t, 0).movesFor(steps).map((move) => moveCode(game, move))).toEqual([
    'build place13 place40 1',
    'build place26 place1 1',
  ]);
});

test('plans win deals that the search of positions misses', () => {
  const guide = guideFor(game);
  const positionsOnly = { ...guide, tactics: guide.tactics!.slice(0, 1) };
  const kinds = [guide, positionsOnly].map((each) =>
    [1036, 1045].map((number) => solve(game, each, dealtTable(game, number), 100_000).kind),
  );
  expect(kinds.map((each) => new Set(each))).toEqual([new Set(['winnable']), new Set(['unknown'])]);
});
