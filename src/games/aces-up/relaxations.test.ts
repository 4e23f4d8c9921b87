import { expect, test } from 'vitest';
import { cases } from '../../../test/support/depth';
import { nearWins } from '../../../test/support/solver-positions';
import { dealtTable } from '../../core/engine/deal';
import { seededRandom } from '../../core/engine/random';
import type { Table } from '../../core/engine/table';
import { setUpGame } from '../../core/engine/variant';
import { solve } from '../../solver/solve';
import { guideFor } from '../guides';
import { acesUp } from './rules';

const game = setUpGame(acesUp);
const guide = guideFor(game);
const proofs = guide.tactics!.filter(({ relaxation }) => relaxation);
const isLost = (t: Table) =>
  proofs.some((proof) => solve(game, { tactics: [proof] }, t, 1500).kind === 'unwinnable');

test('no easier game loses a position that a search without pruning wins', () => {
  const random = seededRandom(1);
  const plain = { distance: guide.distance, tactics: [{ search: 'best-first' }] } as const;
  const counts = { won: 0, lost: 0 };
  for (const { start, strays } of nearWins(game, guide, cases(12, 400), random)) {
    expect(isLost(start)).toBe(false);
    // Careless moves leave cards undiscarded, which some wins then have a use for.
    for (const t of strays) {
      const isWon = solve(game, plain, t, 5000).kind === 'winnable';
      if (isWon) expect(isLost(t)).toBe(false);
      if (isWon) counts.won++;
      else if (isLost(t)) counts.lost++;
    }
  }
  expect(Math.min(counts.won, counts.lost)).toBeGreaterThan(0);
}, 600_000);

test.for([
  [34, 'its last two deals'],
  [20, 'its last seven deals'],
  [6, 'a search of the whole game'],
] as const)('deal %i is proved lost by %s', ([number]) => {
  expect(solve(game, guide, dealtTable(game, number), 150_000).kind).toBe('unwinnable');
});
