import { describe, expect, test } from 'vitest';
import { dealtTable } from '../../../src/core/engine/deal';
import {
  afterMove,
  findMove,
  legalMoves,
  moveCode,
  movesAlong,
} from '../../../src/core/engine/moves';
import { type Snapshot, tableFrom } from '../../../src/core/engine/snapshot';
import { winCarriedOver } from '../../../src/solver/advice/carry-over';
import { charting } from '../../../src/solver/advice/chances';
import { historyOf } from '../../../src/solver/advice/history';
import { findingKeyMoves } from '../../../src/solver/advice/key-moves';
import { type Known, reviewing } from '../../../src/solver/advice/review';
import { positionsAlong } from '../../../src/solver/shorten';
import { solve } from '../../../src/solver/solve';
import { winnable } from '../../../src/solver/verdict';
import { finish } from '../../../src/solver/work';
import { guided } from '../../support/solver-games';

describe('a win carries over', () => {
  const { game, guide } = guided('freecell');
  const start = dealtTable(game, 1);
  const win = solve(game, guide, start, 100_000);
  if (win.kind !== 'winnable') throw new Error('The deal was not won.');

  test('its own first move', () => {
    expect(winCarriedOver(game, start, win, win.line[0]!)?.line).toEqual(win.line.slice(1));
  });

  test('a move that can be played back, though not every move', () => {
    const tables = positionsAlong(game, start, win.line).slice(0, 12);
    const results = tables.flatMap((t, i) => {
      const rest = winnable(game, t, win.line.slice(i));
      return legalMoves(game, t).map((move) => {
        const after = afterMove(game, t, move);
        const isReversible = legalMoves(game, after).some(
          (back) => afterMove(game, after, back).key() === t.key(),
        );
        return { isReversible, isWon: winCarriedOver(game, t, rest, move) !== undefined };
      });
    });
    expect(results).toContainEqual({ isReversible: true, isWon: true });
    expect(results).toContainEqual({ isReversible: false, isWon: false });
    expect(results).not.toContainEqual({ isReversible: true, isWon: false });
  });
});

describe('review', () => {
  function review(id: string, piles: Snapshot['piles'], codes: string[]) {
    const { game, guide } = guided(id);
    const start = tableFrom(game, { piles });
    let t = start;
    const moves = codes.map((code) => {
      const move = findMove(game, t, code)!;
      t = afterMove(game, t, move);
      return move;
    });
    const result = finish(reviewing(game, guide, start, moves, 10_000));
    return 'line' in result
      ? { ...result, line: result.line.map((m) => moveCode(game, m)) }
      : result;
  }
  const pairs = (id: string, piles: Snapshot['piles'], ...names: string[]) => {
    const { game } = guided(id);
    let t = tableFrom(game, { piles });
    return names.map((name) => {
      const move = legalMoves(game, t).find(
        ({ from, to }) => [from, to].map((pile) => game.piles[pile]!.name.at(-1)).join('') === name,
      )!;
      t = afterMove(game, t, move);
      return moveCode(game, move);
    });
  };
  // The two sevens in column 1 need both of the others.
  const open = { column1: '7S 7H', column2: '7C', column3: '7D', column4: '9S', column5: '9H' };

  test('finds the move that lost an open game, which could have been foreseen', () => {
    expect(review('kerchief', open, pairs('kerchief', open, '45', '23'))).toMatchObject({
      kind: 'losing-move',
      at: 1,
      foresight: 'foreseeable',
      line: [expect.stringContaining('column1'), expect.anything()],
    });
  });

  test('calls it a guess when the hidden cards could as well have lain the other way', () => {
    const piles = { column1: '7s 7H', column2: '9s 7C', column3: '9h 7D' };
    expect(review('paris', piles, pairs('paris', piles, '23'))).toMatchObject({
      kind: 'losing-move',
      at: 0,
      foresight: 'luck',
    });
  });

  test('does not when counting the unseen cards would have shown it', () => {
    const piles = { column1: '7s 7H', column2: '7C', column3: '7D' };
    expect(review('paris', piles, pairs('paris', piles, '23'))).toMatchObject({
      foresight: 'foreseeable',
    });
  });

  test('blames no move when the game can still be won, or never could', () => {
    expect(review('kerchief', open, pairs('kerchief', open, '45'))).toMatchObject({
      kind: 'still-winnable',
      at: 1,
    });
    const lost = { column1: '7S 7H', column4: '9S', column5: '9H' };
    expect(review('kerchief', lost, pairs('kerchief', lost, '45'))).toEqual({
      kind: 'never-winnable',
      lostFrom: 0,
    });
  });

  function played(id: string, piles: Snapshot['piles'], ...names: string[]) {
    const { game, guide } = guided(id);
    const start = tableFrom(game, { piles });
    const moves = movesAlong(game, start, pairs(id, piles, ...names));
    return { game, guide, moves, history: historyOf(game, start, moves) };
  }

  test('of a win finds the choice that kept it, and tells skill from luck', () => {
    const keyMoves = (...given: Parameters<typeof played>) => {
      const { game, guide, history, moves } = played(...given);
      return finish(
        findingKeyMoves(game, guide, history, moves, new Set(moves.keys()), 1, () => 0),
      );
    };
    expect(keyMoves('kerchief', open, '12', '13', '45')).toMatchObject([
      { kind: 'fork', at: 0, foresight: 'foreseeable' },
    ]);
    const piles = { column1: '7s 7H', column2: '9s 7C', column3: '9h 7D' };
    expect(keyMoves('paris', piles, '12')).toMatchObject([{ kind: 'fork', foresight: 'luck' }]);
  });

  test('charts the chances by what the player had seen', () => {
    const outlooks = (lostFrom: number, ...given: Parameters<typeof played>) => {
      const { game, guide, history } = played(...given);
      const proven = { winnableTo: lostFrom - 1, lostFrom };
      return finish(charting(game, guide, history, proven, () => false)).map(
        (each) => each.outlook,
      );
    };
    expect(outlooks(2, 'kerchief', open, '45', '23')).toEqual([1, 1, 0]);
    // It is lost only if the seven of clubs lies on the other seven: one time in three.
    const piles = { column1: '9s 9H', column2: '7s 7C', column3: '8s 8H' };
    const [seen] = outlooks(0, 'paris', {
      ...piles,
      column4: '9C',
      column5: '9D',
      column6: '8C',
      column7: '8D',
    });
    expect(seen).toBeGreaterThan(0.5);
    expect(seen).toBeLessThan(0.85);
  });

  test('blames no move without a proof', () => {
    const { game, guide } = guided('kerchief');
    const winsOnly = { ...guide, tactics: [{ search: 'best-first', streamliner: {} }] } as const;
    const start = tableFrom(game, { piles: open });
    const move = findMove(game, start, pairs('kerchief', open, '23')[0]!)!;
    expect(finish(reviewing(game, winsOnly, start, [move], 1000))).toMatchObject({
      kind: 'last-winnable',
      at: 0,
    });
  });

  test('starts from what is known, even with no time to search', () => {
    const { game, guide } = guided('kerchief');
    const start = tableFrom(game, { piles: open });
    const moves = [findMove(game, start, pairs('kerchief', open, '23')[0]!)!];
    const found = finish(reviewing(game, guide, start, moves, 1000));
    if (found.kind !== 'losing-move') throw new Error('The move does not lose.');
    const hurried = (known?: Known) =>
      finish(reviewing(game, guide, start, moves, 0, () => 1, known));
    expect(hurried()).toEqual({ kind: 'unknown', lostFrom: 2 });
    expect(hurried({ lostFrom: 1 })).toEqual({ kind: 'unknown', lostFrom: 1 });
    expect(hurried({ win: found, lostFrom: 2 })).toMatchObject({ kind: 'last-winnable', at: 0 });
    expect(hurried({ win: found, lostFrom: 1 })).toMatchObject({ kind: 'losing-move', at: 0 });
  });
});
