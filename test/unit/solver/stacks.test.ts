import { describe, expect, test } from 'vitest';
import { dealtTable } from '../../../src/core/engine/deal';
import { seededRandom } from '../../../src/core/engine/random';
import { setUpGame } from '../../../src/core/engine/variant';
import { guideFor } from '../../../src/games/guides';
import { simpleSimon } from '../../../src/games/simple-simon/rules';
import { sixies } from '../../../src/games/sixies/rules';
import { spiderette } from '../../../src/games/spiderette/rules';
import { solve } from '../../../src/solver/solve';
import { cases } from '../../support/depth';
import { carelessEnding, nearWins } from '../../support/solver-positions';

describe.for([
  ['Sixies', sixies, 87],
  ['Spiderette', spiderette, 64_800],
  ['Simple Simon', simpleSimon, 62_072],
] as const)('the proof on stacks in %s', ([, variant, lostDeal]) => {
  const game = setUpGame(variant);
  const guide = guideFor(game);
  const proof = { tactics: guide.tactics!.filter(({ streamliner }) => !streamliner) };

  test('agrees with a search of the table that prunes nothing', () => {
    const plain = { distance: guide.distance, tactics: [{ search: 'best-first' }] } as const;
    const random = seededRandom(1);
    const agreed = new Set<string>();
    for (const { strays } of nearWins(game, guide, cases(12, 400), random)) {
      for (const t of [...strays, carelessEnding(game, random)]) {
        const verdict = solve(game, proof, t, 5000).kind;
        const truth = verdict === 'unknown' ? verdict : solve(game, plain, t, 5000).kind;
        if (truth === 'unknown') continue;
        expect(verdict).toBe(truth);
        agreed.add(truth);
      }
    }
    expect(agreed).toEqual(new Set(['winnable', 'unwinnable']));
  }, 600_000);

  test('meets every position of a lost deal that the table does', () => {
    const t = dealtTable(game, lostDeal);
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
});

test.for([
  ['Sixies', sixies, 41_108],
  ['Spiderette', spiderette, 64_526],
] as const)('the search by shapes wins a hard deal of %s', ([, variant, number]) => {
  const game = setUpGame(variant);
  expect(solve(game, guideFor(game), dealtTable(game, number), 200_000).kind).toBe('winnable');
});
