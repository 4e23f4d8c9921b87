import { expect, test } from 'vitest';
import { cases } from '../../../test/support/depth';
import { dealtTable } from '../../core/engine/deal';
import { legalMoves, playMove } from '../../core/engine/moves';
import { seededRandom } from '../../core/engine/random';
import { pilesOf, setUpGame } from '../../core/engine/variant';
import { solve } from '../../solver/solve';
import { guideFor } from '../guides';
import { bayan } from './rules';

const game = setUpGame(bayan);
const guide = guideFor(game);
const graph = { tactics: guide.tactics!.filter(({ streamliner }) => !streamliner) };
const line = pilesOf(game, 'place');

test('the graph agrees with a search of the table that prunes nothing', () => {
  const plain = { topOnly: line, tactics: [{ search: 'depth-first' }] } as const;
  const random = seededRandom(1);
  const agreed = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let deal = 1; deal <= cases(28, 1000); deal++) {
    const t = dealtTable(game, deal);
    // Cards from the front are taken away, so that the line is short and still has many moves.
    while (!t.isEmpty(line[10 + (deal % 14)]!)) {
      t.move(line[0]!, game.stock, 1);
      game.settle!(t);
    }
    const moves = legalMoves(game, t);
    if (moves.length > 0) playMove(game, t, moves[random(moves.length)]!);
    const truth = solve(game, plain, t, 1e6).kind;
    if (truth !== 'unknown') expect(solve(game, graph, t, 1e7).kind).toBe(truth);
    agreed[truth]++;
  }
  expect(agreed.winnable).toBeGreaterThan(2);
  expect(agreed.unwinnable).toBeGreaterThan(2);
}, 600_000);
