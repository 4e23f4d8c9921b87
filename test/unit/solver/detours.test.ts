import { describe, expect, test } from 'vitest';
import { dealtTable } from '../../../src/core/engine/deal';
import { afterMove, legalMoves, moveCode, movesAlong } from '../../../src/core/engine/moves';
import { tableFrom } from '../../../src/core/engine/snapshot';
import {
  beforeIdleShift,
  withoutDetours,
  withoutEarlyHops,
} from '../../../src/solver/advice/detours';
import { fairHinting } from '../../../src/solver/advice/hint';
import { visibleKey } from '../../../src/solver/advice/known-position';
import { wasteOf } from '../../../src/solver/advice/short-cuts';
import { untried } from '../../../src/solver/coach/candidate';
import { advising } from '../../../src/solver/coach/coach';
import { positionsAlong } from '../../../src/solver/shorten';
import { finish } from '../../../src/solver/work';
import { guided, playerAt } from '../../support/solver-games';

const { game, guide } = guided('spider');
const start = tableFrom(game, {
  piles: { column1: 'JH TS', column2: 'JS', column3: '2s 5S', column4: '6S', column5: '3s TS' },
});
/** "1>6" carries a card from column 1 to column 6. */
const codes = (line: string) =>
  line.split(' ').map((move) => `build column${move.replace('>', ' column')} 1`);
const moves = (line: string) => movesAlong(game, start, codes(line));
const cut = (by: typeof withoutDetours, line: string, ...visited: string[]) =>
  by(game, start, moves(line), new Set(visited)).map((move) => moveCode(game, move));

test('cards that are carried twice go straight there, or stay', () => {
  expect(cut(withoutDetours, '1>6 6>2')).toEqual(codes('1>2'));
  expect(cut(withoutDetours, '1>6 3>4 6>2')).toEqual(codes('1>2 3>4'));
  expect(cut(withoutDetours, '1>6 3>4 6>1')).toEqual(codes('3>4'));
});

test('a stop on the way stays if the moves between need it', () => {
  expect(cut(withoutDetours, '1>6 1>7 6>7')).toEqual(codes('1>6 1>7 6>7'));
});

test('no short cut leads through a position that has been', () => {
  const been = visibleKey(positionsAlong(game, start, moves('1>2')).at(-1)!);
  expect(cut(withoutDetours, '1>6 3>4 6>2', been)).toEqual(codes('3>4 1>2'));
});

describe('in Aces Up', () => {
  const { game } = guided('aces-up');
  const piles = { column1: 'AS', column2: 'AH', column3: '5C 9D', stock1: '2c 3c 4c 6c' };
  const start = tableFrom(game, { piles });
  const moves = (line: string) => movesAlong(game, start, codes(line));

  test('cards that go round in a ring take the short way, unless it leads back', () => {
    const ring = moves('1>4 2>1 4>2 1>4 2>1');
    expect(withoutDetours(game, start, ring, new Set())).toEqual(moves('2>4'));
    const been = visibleKey(positionsAlong(game, start, moves('2>4'))[1]!);
    expect(withoutDetours(game, start, ring, new Set([been]))).toHaveLength(5);
  });

  test('a plan is wasteful if it and the moves before it could have been fewer', () => {
    const ring = moves('1>4 2>1 4>2 1>4');
    const past = positionsAlong(game, start, ring.slice(0, 2));
    const t = past.pop()!;
    expect(wasteOf(game, past, t, ring.slice(2, 3))).toBe(0);
    expect(wasteOf(game, [], t, ring.slice(2))).toBe(0);
    expect(wasteOf(game, past, t, ring.slice(2))).toBeGreaterThan(0);
  });

  test('a line ends before a move from one space to another', () => {
    expect(beforeIdleShift(game, start, moves('1>4 3>1'))).toEqual([]);
    expect(beforeIdleShift(game, start, moves('3>4 3>1'))).toEqual(moves('3>4'));
  });
});

test('in Sixies such a move is idle unless the stock deals onto one of the two', () => {
  const { game } = guided('sixies');
  const start = tableFrom(game, { piles: { column2: '8D', stock1: '2c' } });
  const kept = (line: string) => beforeIdleShift(game, start, movesAlong(game, start, codes(line)));
  expect([kept('2>1').length, kept('2>3').length]).toEqual([1, 0]);
});

test('a hop between two jacks waits for the card to be turned up, unless that needs it', () => {
  expect(cut(withoutEarlyHops, '1>2 3>4')).toEqual(codes('3>4'));
  expect(cut(withoutEarlyHops, '1>2 5>1')).toEqual(codes('1>2 5>1'));
});

test('no two moves of a hint in Spider 265 could be one', () => {
  const player = playerAt(game, dealtTable(game, 265));
  for (let seed = 0; seed < 25;) {
    const { view, visited, table } = player;
    const { line } = finish(
      fairHinting(game, guide, { view: view(), visited, budget: 200_000, seed, except: [] }),
    );
    expect(line).not.toEqual([]);
    const tables = positionsAlong(game, table, line);
    for (const [i, later] of tables.slice(2).entries()) {
      const next = legalMoves(game, tables[i]!).map((move) => afterMove(game, tables[i]!, move));
      expect(next.map((t) => t.key())).not.toContain(later.key());
    }
    for (const move of line) player.play(move);
    seed += line.length;
  }
});

test('the one line of a game’s own coach is kept, though it starts from one space to another', () => {
  const line = codes('4>6 5>4');
  const coach = function* () {
    yield 0;
    return [untried(movesAlong(game, t, line))];
  };
  const t = tableFrom(game, { piles: { column4: '6S', column5: '9S TS', stock1: '2s 3s' } });
  const { view, visited } = playerAt(game, t);
  const [best] = finish(advising(game, { ...guide, coach }, view(), visited, 1000, 0));
  expect(best?.line).toHaveLength(2);
});
