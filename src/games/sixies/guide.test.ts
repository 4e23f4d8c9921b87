import { expect, test } from 'vitest';
import { cases } from '../../../test/support/depth';
import { nearWins } from '../../../test/support/solver-positions';
import { dealtTable } from '../../core/engine/deal';
import { seededRandom } from '../../core/engine/random';
import { setUpGame } from '../../core/engine/variant';
import { solve } from '../../solver/solve';
import { guideFor } from '../guides';
import { sixies } from './rules';

const game = setUpGame(sixies);
const guide = guideFor(game);
const proof = { tactics: guide.tactics!.filter(({ streamliner }) => !streamliner) };

test('the proof on stacks agrees with a search of the table that prunes nothing', () => {
  const plain = { distance: guide.distance, tactics: [{ search: 'best-first' }] } as const;
  const agreed = new Set<string>();
  for (const { strays } of nearWins(game, guide, cases(12, 400), seededRandom(1))) {
    for (const t of strays) {
      const verdict = solve(game, proof, t, 5000).kind;
      const truth = verdict === 'unknown' ? verdict : solve(game, plain, t, 5000).kind;
      if (truth === 'unknown') continue;
      expect(verdict).toBe(truth);
      agreed.add(truth);
    }
  }
  expect(agreed).toEqual(new Set(['winnable', 'unwinnable']));
}, 600_000);

test('it meets every position of a lost deal that the table does', () => {
  const t = dealtTable(game, 87);
  const met = { onTable: 0, onStacks: 0 };
  // A search judges each different position once.
  const distance = () => met.onTable++ && 0;
  function model(start) {
    const stacks = proof.tactics[0]!.model!(start)!;
    return Object.assign(stacks, { distance: () => met.onStacks++ && 0 });
  }
  const verdicts = [{ distance }, { model }].map(
    (own) => solve(game, { ...guide, tactics: [{ search: 'depth-first', ...own }] }, t, 1e6).kind,
  );
  expect(verdicts).toEqual(['unwinnable', 'unwinnable']);
  expect(met.onTable).toBeGreaterThan(1000);
  expect(met.onStacks).toBe(met.onTable);
});
