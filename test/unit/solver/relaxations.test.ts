import { expect, test } from 'vitest';
import { dealtTable } from '../../../src/engine/deal';
import { setUpGame } from '../../../src/engine/variant';
import { positionsAlong } from '../../../src/solver/shorten';
import { solve } from '../../../src/solver/solve';
import { guideFor } from '../../../src/variants/guides';
import { parade } from '../../../src/variants/parade';
import { secret } from '../../../src/variants/secret';

// These proofs matter most early in a game, where no search without pruning can check them.
const DEALS = Number(process.env.SOLVER_DEALS ?? 4);

test.for([
  ['Secret', setUpGame(secret)],
  ['Parade', setUpGame(parade)],
  ['Parade with royal rows', setUpGame(parade, { royal: 'on' })],
] as const)(
  '%s is never proved lost on the way to a win',
  { timeout: DEALS * 30_000 },
  ([, game]) => {
    const guide = guideFor(game);
    const tactics = guide.tactics ?? [];
    // The wins must be found without the tests that they are to check.
    const finder = {
      ...guide,
      dead: undefined,
      tactics: tactics.filter((each) => !each.relaxation),
    };
    const prover = { ...guide, tactics: tactics.filter((each) => each.relaxation) };
    let wins = 0;
    for (let number = 1; number <= DEALS; number++) {
      const start = dealtTable(game, number);
      const verdict = solve(game, finder, start, 30_000);
      if (verdict.kind !== 'winnable') continue;
      wins++;
      positionsAlong(game, start, verdict.line).forEach((t, moves) => {
        expect(guide.dead?.(t)).toBe(false);
        if (moves % 10 === 0) expect(solve(game, prover, t, 20_000).kind).not.toBe('unwinnable');
      });
    }
    expect(wins).toBeGreaterThan(0);
  },
);

test.for([
  ['Secret', secret, 16],
  ['Parade', parade, 16],
] as const)('an easier game proves a deal of %s lost', ([, variant, number]) => {
  const game = setUpGame(variant);
  const guide = guideFor(game);
  const tactics = guide.tactics?.filter((each) => each.relaxation) ?? [];
  expect(solve(game, { tactics }, dealtTable(game, number), 100_000).kind).toBe('unwinnable');
});
