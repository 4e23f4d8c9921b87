import { isFaceUp, rankOf } from '../../core/engine/card';
import { afterMove, legalMoves } from '../../core/engine/moves';
import type { Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import { positionsAlong } from '../shorten';
import type { Visited } from './best-looking';
import { hiddenCount, visibleKey } from './known-position';
import { isDealtOnto } from './planned-moves';
import { withShortCuts } from './short-cuts';

/** A move by whichever rule allows it. */
type Carry = Omit<Move, 'rule'> & Partial<Move>;

/** The moves and the positions that they lead to, if all are legal. */
function tried(
  game: Game,
  start: Table,
  carries: readonly Carry[],
): { moves: Move[]; tables: Table[] } | undefined {
  const moves: Move[] = [];
  const tables = [start];
  let t = start;
  for (const { rule, from, to, count } of carries) {
    const move = legalMoves(game, t).find(
      (each) =>
        each.from === from &&
        each.to === to &&
        each.count === count &&
        (rule ? each.rule === rule : each.rule.verb === 'build'),
    );
    if (!move) return undefined;
    moves.push(move);
    tables.push((t = afterMove(game, t, move)));
  }
  return { moves, tables };
}

/** The line with one detour fewer, if it has any. */
function shorter(
  game: Game,
  start: Table,
  line: readonly Move[],
  visited: Visited,
): Move[] | undefined {
  const tables = positionsAlong(game, start, line);
  for (const [i, { rule, from, to, count }] of line.entries()) {
    const [before, after] = [tables[i], tables[i + 1]];
    if (rule.verb !== 'build' || !before || !after) continue;
    const j = line.findIndex(
      (move, k) => k > i && move.from === to && tables[k]?.size(to) === after.size(to),
    );
    const onward = line[j];
    if (onward?.rule.verb !== 'build' || onward.count !== count) continue;

    const between = line.slice(i + 1, j);
    const direct = onward.to === from ? [] : [{ from, to: onward.to, count }];
    for (const carries of [
      [...direct, ...between],
      [...between, ...direct],
    ]) {
      const way = tried(game, before, carries);
      if (!way || way.tables.at(-1)?.key() !== tables[j + 1]?.key()) continue;
      const others = new Set(tables.toSpliced(i + 1, j - i).map(visibleKey));
      const passed = way.tables.slice(1, -1).map(visibleKey);
      if (passed.some((key) => visited.has(key) || others.has(key))) continue;
      return [...line.slice(0, i), ...way.moves, ...line.slice(j + 1)];
    }
  }
  return undefined;
}

/**
 * A line to the same position that carries no cards twice where once would do. A search that prunes
 * the direct move finds such detours, and their moves may lie too far apart for a short cut. None is
 * cut by way of a position that has been.
 */
export function withoutDetours(
  game: Game,
  start: Table,
  line: readonly Move[],
  visited: Visited,
): readonly Move[] {
  const cut = shorter(game, start, line, visited);
  return cut
    ? withoutDetours(game, start, cut, visited)
    : withShortCuts(game, start, line, visited);
}

/** The cards go from one card to another of the same rank. */
function isHop(t: Table, { rule, from, to, count }: Move): boolean {
  const [left, met] = [t.top(from, count), t.top(to)];
  return rule.verb === 'build' && isFaceUp(left) && isFaceUp(met) && rankOf(left) === rankOf(met);
}

/**
 * A line that ends by turning up a card, less the hops that could as well be made after it. Made
 * first, they are often undone by the next hint, which knows the card.
 */
export function withoutEarlyHops(
  game: Game,
  start: Table,
  line: readonly Move[],
  visited: Visited,
): readonly Move[] {
  const tables = positionsAlong(game, start, line);
  const [last = start, end = start] = tables.slice(-2);
  if (hiddenCount(end, game.stock) >= hiddenCount(last, game.stock)) return line;
  for (const [i, move] of line.slice(0, -1).entries()) {
    const before = tables[i] ?? start;
    const way = isHop(before, move) && tried(game, before, [...line.slice(i + 1), move]);
    if (!way || way.tables.at(-1)?.key() !== end.key()) continue;
    if (way.tables.slice(1).some((t) => visited.has(visibleKey(t)))) continue;
    return withoutEarlyHops(game, start, [...line.slice(0, i), ...line.slice(i + 1)], visited);
  }
  return line;
}

/**
 * The line as far as a move from one space to another that the stock treats alike. While its cards
 * are unseen, such a move can look good only by the luck of the samples.
 */
export function beforeIdleShift(game: Game, start: Table, line: readonly Move[]): readonly Move[] {
  const tables = positionsAlong(game, start, line);
  const idle = line.findIndex(({ from, to }, i) => {
    const [before = start, after = start] = tables.slice(i);
    return (
      [from, to].every((pile) => game.piles[pile]?.kind === 'column') &&
      before.isEmpty(to) &&
      after.isEmpty(from) &&
      isDealtOnto(game, after, from) === isDealtOnto(game, after, to)
    );
  });
  return idle < 0 ? line : line.slice(0, idle);
}
