import { expect, test } from 'vitest';
import { dealtTable } from '../../../core/engine/deal';
import { afterMove, legalMoves } from '../../../core/engine/moves';
import { seededRandom } from '../../../core/engine/random';
import { setUpGame } from '../../../core/engine/variant';
import { solve } from '../../../solver/solve';
import { guideFor } from '../../guides';
import { gaps } from '../rules';
import { Plans } from './plans';

const game = setUpGame(gaps, { redeals: '0' });

test('a plan’s game is legal by the real rules, and goes on until no move is left', () => {
  const random = seededRandom(1);
  for (let number = 1; number <= 100; number++) {
    let t = dealtTable(game, number);
    for (let made = random(30); made > 0; made--) {
      const moves = legalMoves(game, t);
      if (moves.length > 0) t = afterMove(game, t, moves[random(moves.length)]!);
    }
    const plans = new Plans(game, t);
    plans.begin();
    const end = plans.movesFor().reduce((each, move) => afterMove(game, each, move), t);
    expect(legalMoves(game, end), `deal ${number}`).toEqual([]);
  }
});

test('plans win deals that the search of positions misses', () => {
  const guide = guideFor(game);
  const positionsOnly = { ...guide, tactics: guide.tactics!.slice(0, 1) };
  const kinds = [guide, positionsOnly].map((each) =>
    [1036, 1045].map((number) => solve(game, each, dealtTable(game, number), 100_000).kind),
  );
  expect(kinds.map((each) => new Set(each))).toEqual([new Set(['winnable']), new Set(['unknown'])]);
});
