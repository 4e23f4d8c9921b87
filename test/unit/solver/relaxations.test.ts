import { expect, test } from 'vitest';
import type { Board } from '../../../src/core/engine/board';
import { dealtTable } from '../../../src/core/engine/deal';
import { seededRandom } from '../../../src/core/engine/random';
import type { Table } from '../../../src/core/engine/table';
import { setUpGame } from '../../../src/core/engine/variant';
import { described, each } from '../../../src/core/rules/family/description';
import { setUpFamily } from '../../../src/core/rules/family/set-up';
import type { Guide, Tactic } from '../../../src/solver/guide';
import { positionsAlong } from '../../../src/solver/shorten';
import { solve } from '../../../src/solver/solve';
import { beleagueredCastle } from '../../../src/games/beleaguered-castle/rules';
import { canfield } from '../../../src/games/canfield/rules';
import { crossroads } from '../../../src/games/crossroads/rules';
import { guideFor } from '../../../src/games/guides';
import { parade } from '../../../src/games/parade/rules';
import { secret } from '../../../src/games/secret/rules';
import { street } from '../../../src/games/street/rules';
import { three } from '../../../src/games/three/rules';
import { yukon } from '../../../src/games/yukon/rules';
import { latePositions } from '../../support/solver-positions';
import { cases } from '../../support/depth';

// These proofs matter most early in a game, where no search without pruning can check them.
const DEALS = Number(process.env.SOLVER_DEALS ?? cases(4, 20));
const hiddenCastle = {
  ...beleagueredCastle,
  setUp: (board: Board) =>
    setUpFamily(
      board,
      described({ columns: each(8, 6), faceDown: each(8, 3), building: 'any', started: 4 }),
    ),
};
const isProver = ({ relaxation, model }: Tactic) => Boolean(relaxation ?? model);

test.for([
  ['Secret', setUpGame(secret)],
  ['Crossroads', setUpGame(crossroads)],
  ['Parade', setUpGame(parade)],
  ['Parade with royal rows', setUpGame(parade, { royal: 'on' })],
] as const)(
  '%s is never proved lost on the way to a win',
  { timeout: DEALS * 30_000 },
  ([, game]) => {
    const guide = guideFor(game);
    const tactics = guide.tactics ?? [];
    // The wins must be found on the real table, without the tests that they are to check.
    const finder: Guide = {
      ...guide,
      dead: undefined,
      tactics:
        game.variant === parade
          ? [{ search: 'staged-beam', patience: 8 }]
          : tactics.filter((tactic) => !isProver(tactic)),
    };
    const prover = { ...guide, tactics: tactics.filter(isProver) };
    let wins = 0;
    for (let number = 1; number <= DEALS; number++) {
      const start = dealtTable(game, number);
      const verdict = solve(game, finder, start, 30_000);
      if (verdict.kind !== 'winnable') continue;
      wins++;
      positionsAlong(game, start, verdict.line).forEach((t, moves) => {
        expect(guide.dead?.(t)).toBe(game.variant === crossroads ? undefined : false);
        if (moves % cases(30, 10) === 0)
          expect(solve(game, prover, t, 20_000).kind).not.toBe('unwinnable');
      });
    }
    expect(wins).toBeGreaterThan(0);
  },
);

test.for([
  ['Secret', secret, 16],
  ['Parade', parade, 16],
  ['Parade that has too few places', parade, 64_690],
  ['Crossroads', crossroads, 27],
] as const)('an easier game proves a deal of %s lost', ([, variant, number]) => {
  const game = setUpGame(variant);
  const guide = guideFor(game);
  const tactics = guide.tactics?.filter(isProver) ?? [];
  expect(solve(game, { tactics }, dealtTable(game, number), 100_000).kind).toBe('unwinnable');
});

test.for([
  ['Crossroads', crossroads],
  ['Parade', parade],
] as const)(
  'the proof for %s loses just the positions that the real table loses',
  { timeout: DEALS * 30_000 },
  ([, variant]) => {
    const game = setUpGame(variant);
    const guide = guideFor(game);
    const prover = { tactics: guide.tactics?.filter(isProver) ?? [] };
    const positions = latePositions(game, guide, seededRandom(DEALS));
    const verdicts = new Set<string>();
    for (let i = 0; i < 15 * DEALS; i++) {
      const t = positions.next().value;
      const { kind } = solve(game, { tactics: [{ search: 'depth-first' }] }, t, 5000);
      if (kind === 'unknown') continue;
      verdicts.add(kind);
      expect(solve(game, prover, t, 500_000).kind === 'unwinnable').toBe(kind === 'unwinnable');
    }
    expect(verdicts.size).toBe(2);
  },
);

test.for([
  ['Canfield', setUpGame(canfield)],
  ['Canfield with whole columns', setUpGame(canfield, { whole: 'on' })],
  ['Three', setUpGame(three)],
  ['Yukon', setUpGame(yukon)],
  ['a castle with hidden cards', setUpGame(hiddenCastle)],
  ['Streets and Alleys', setUpGame(street, { build: 'down' })],
] as const)(
  'each easier game of %s proves some losses, and none on the way to a win',
  { timeout: DEALS * 30_000 },
  ([, game]) => {
    const guide = guideFor(game);
    const tactics = guide.tactics ?? [];
    const finder = { ...guide, tactics: tactics.filter(({ relaxation }) => !relaxation) };
    const deals = Array.from({ length: 3 * DEALS }, (_, i) => dealtTable(game, i + 1));
    const winnable = deals.flatMap((start) => {
      const verdict = solve(game, finder, start, 20_000);
      const way = verdict.kind === 'winnable' ? positionsAlong(game, start, verdict.line) : [];
      return way.filter((_, moves) => moves % cases(30, 5) === 0);
    });
    expect(winnable.length).toBeGreaterThan(0);
    for (const tactic of tactics.filter(({ relaxation }) => relaxation)) {
      const isLost = (t: Table) =>
        solve(game, { tactics: [tactic] }, t, 20_000).kind === 'unwinnable';
      expect(winnable.filter(isLost)).toEqual([]);
      expect(deals.some(isLost)).toBe(true);
    }
  },
);
