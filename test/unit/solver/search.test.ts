import { expect, test } from 'vitest';
import type { Card } from '../../../src/core/engine/card';
import { dealtTable } from '../../../src/core/engine/deal';
import { DECK_52 } from '../../../src/core/engine/deck';
import { afterMove, legalMoves } from '../../../src/core/engine/moves';
import { seededRandom } from '../../../src/core/engine/random';
import type { Table } from '../../../src/core/engine/table';
import type { Game } from '../../../src/core/engine/variant';
import { EMPTY, Stacks } from '../../../src/solver/guides/stacks';
import { KeySet } from '../../../src/solver/search/key-set';
import { solve, solving } from '../../../src/solver/solve';
import { winnable } from '../../../src/solver/verdict';
import { guided } from '../../support/solver-games';
import { wander } from '../../support/solver-positions';

/** Shares no code with the solver. */
function canBeWon(game: Game, t: Table, tried = new Set<string>()): boolean {
  if (tried.has(t.key())) return false;
  tried.add(t.key());
  return (
    game.won(t) ||
    legalMoves(game, t).some((move) => canBeWon(game, afterMove(game, t, move), tried))
  );
}

test.for(['best-first', 'beam', 'depth-first'] as const)(
  '%s agrees with trying everything',
  (search) => {
    const { game } = guided('base', 'step=1');
    const truths = Array.from({ length: 40 }, (_, i) => {
      const easy = guided('base');
      const t = wander(easy.game, dealtTable(game, i + 1), 33, seededRandom(i), 4).at(-1)!;
      const truth = canBeWon(game, t) ? 'winnable' : 'unwinnable';
      expect(solve(game, { tactics: [{ search }] }, t, 1e6).kind).toBe(truth);
      return truth;
    });
    expect(new Set(truths).size).toBe(2);
  },
);

test('best-first by stages wins a deal of Gaps that deceives it otherwise, the same way every time', () => {
  const { game, guide } = guided('gaps', 'redeals=0');
  const by = (byStages: boolean) =>
    solve(
      game,
      { ...guide, tactics: [{ search: 'best-first', byStages }] },
      dealtTable(game, 1008),
      20_000,
    );
  expect(by(false).kind).toBe('unknown');
  expect(by(true).kind).toBe('winnable');
  expect(by(true)).toEqual(by(true));
});

test('a stack keeps its number and its cards as more are met', () => {
  const stacks = new Stacks(
    { lies: new Float32Array(), holds: new Float32Array() },
    { joint: [1], base: 5, lowBase: 0 },
  );
  const piles = DECK_52.flatMap((under) => DECK_52.map((card) => [under, card] as const));
  const stackOf = ([under, card]: readonly [Card, Card]) =>
    stacks.with(stacks.with(EMPTY, under), card);
  const numbers = piles.map(stackOf);
  expect(piles.map(stackOf)).toEqual(numbers);
  expect(numbers.map((stack) => [stacks.top(stacks.under(stack)), stacks.top(stack)])).toEqual(
    piles,
  );
  expect(new Set(numbers.map((stack) => stacks.cost(stack)))).toEqual(new Set([6]));
});

test('a budget gives unknown, in slices, and the same every time', () => {
  const { game, guide } = guided('freecell');
  const t = dealtTable(game, 11982);
  const slices = [...solving(game, guide, t, 15_000)];
  expect(Math.max(...slices)).toBeLessThan(1500);
  const positions = slices.reduce((total, slice) => total + slice);
  expect(solve(game, guide, t, 15_000)).toEqual({ kind: 'unknown', positions });
  expect(positions).toBeLessThan(15_100);
});

test('a streamliner proves no loss, and a relaxation no win', () => {
  const { game, guide } = guided('freecell');
  const t = dealtTable(game, 1);
  const streamliner = { model: undefined, needless: () => true };
  expect(solve(game, { tactics: [{ search: 'beam', streamliner }] }, t, 1e5).kind).toBe('unknown');
  const relaxation = { model: guide.model };
  const relaxed = solve(game, { tactics: [{ search: 'best-first', relaxation }] }, t, 1e6);
  expect(relaxed.kind).toBe('unknown');
  expect(relaxed.positions).toBeLessThan(1e6);
});

test('a model whose own memory has run out proves no loss', () => {
  const { game, guide } = guided('freecell');
  const verdictOf = (isFull: boolean) => {
    const model = (t: Table) => Object.assign(guide.model!(t), { isFull, expand: () => undefined });
    return solve(game, { tactics: [{ search: 'depth-first', model }] }, dealtTable(game, 1), 100);
  };
  expect(verdictOf(false).kind).toBe('unwinnable');
  expect(verdictOf(true).kind).toBe('unknown');
});

test('a line that does not win is refused', () => {
  const { game, guide } = guided('freecell');
  const t = dealtTable(game, 1);
  const solution = solve(game, guide, t, 1e5);
  if (solution.kind !== 'winnable') throw new Error('Deal 1 was not won.');
  expect(() => winnable(game, t, solution.line.slice(0, -1))).toThrow('does not win');
  expect(() => winnable(game, t, solution.line.toReversed())).toThrow('does not win');
});

test('the key set keeps every key as it grows, and tells apart keys that share a word', () => {
  const keys = new KeySet(2 ** 18);
  let count = 0;
  while (!keys.isFull && keys.add(Math.imul(count >> 1, 0x9e3779b1), 2 + (count & 1))) count++;
  expect(count).toBeGreaterThan(2 ** 14);
  const kept = Array.from({ length: count + 1 }, (_, i) =>
    keys.has(Math.imul(i >> 1, 0x9e3779b1), 2 + (i & 1)),
  );
  expect(kept.indexOf(false)).toBe(count);
});
