import { expect, test } from 'vitest';
import { cases } from '../../../test/support/depth';
import { nearWins } from '../../../test/support/solver-positions';
import { dealtTable } from '../../core/engine/deal';
import { seededRandom } from '../../core/engine/random';
import type { Table } from '../../core/engine/table';
import { setUpGame } from '../../core/engine/variant';
import { positionsAlong } from '../../solver/shorten';
import { solve } from '../../solver/solve';
import { guideFor } from '../guides';
import { ProofModel } from './proof';
import { acesUp } from './rules';

const game = setUpGame(acesUp);
const guide = guideFor(game);
const relaxation = { model: (t: Table) => new ProofModel(game, t) };
const isLost = (t: Table, budget = 300_000) =>
  solve(game, { tactics: [{ search: 'depth-first', relaxation }] }, t, budget).kind ===
  'unwinnable';

test('the proof loses just the positions that a search without pruning loses', () => {
  const random = seededRandom(2);
  const plain = { distance: guide.distance, tactics: [{ search: 'depth-first' }] } as const;
  const verdicts = new Set<string>();
  for (const { start, strays } of nearWins(game, guide, cases(10, 300), random)) {
    expect(isLost(start)).toBe(false);
    for (const t of strays) {
      const { kind } = solve(game, plain, t, 10_000);
      if (kind === 'unknown') continue;
      verdicts.add(kind);
      expect(isLost(t)).toBe(kind === 'unwinnable');
    }
  }
  expect(verdicts.size).toBe(2);
}, 600_000);

test.for([193, 281, 345])('deal %i is won only by keeping a beaten card', (number) => {
  const start = dealtTable(game, number);
  const eager = { ...guide, tactics: guide.tactics!.filter(({ streamliner }) => streamliner) };
  const hasty = solve(game, eager, start, 100_000);
  expect([hasty.kind, hasty.positions < 100_000]).toEqual(['unknown', true]);
  const verdict = solve(game, guide, start, 500_000);
  const way = verdict.kind === 'winnable' ? positionsAlong(game, start, verdict.line) : [];
  expect(way.length).toBeGreaterThan(0);
  expect(way.filter((t) => isLost(t))).toEqual([]);
});

test.for([47, 61, 110])('deal %i is proved lost, though not by its last deals', (number) => {
  expect(isLost(dealtTable(game, number), 50_000)).toBe(true);
});
