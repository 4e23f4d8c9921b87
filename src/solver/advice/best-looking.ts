import { afterMove, legalMoves } from '../../core/engine/moves';
import { GESTURES, type Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import { plainDistance } from '../distance';
import type { Guide, Pruning } from '../guide';
import { turnsStock } from '../move-list';
import { BestFirst } from '../search/best-first';
import { positionsAlong } from '../shorten';
import { TableModel } from '../table-model';
import type { Work } from '../work';
import { visibleKey } from './known-position';

/** The `visibleKey` of each position that the game has been through. */
export type Visited = ReadonlySet<string>;

const MEMORY_BYTES = 8 * 2 ** 20;
const SLICE = 500;

/** For each move of a line, whether it leads to a position that the game or the line has been in. */
export function revisits(game: Game, t: Table, line: readonly Move[], visited: Visited): boolean[] {
  const keys = positionsAlong(game, t, line).map(visibleKey);
  return keys.map((key, i) => visited.has(key) || keys.indexOf(key) < i).slice(1);
}

/**
 * The line as far as its first new position. There is none if it goes back to an old one first,
 * except by turning the stock, which may be the only way to a card that was passed over.
 */
export function lineToNewPosition(
  game: Game,
  start: Table,
  line: readonly Move[],
  visited: Visited,
): Move[] | undefined {
  let t = start;
  for (const [i, move] of line.entries()) {
    t = afterMove(game, t, move);
    if (!visited.has(visibleKey(t))) return line.slice(0, i + 1);
    if (!turnsStock(move)) break;
  }
  return undefined;
}

/** When nothing leads anywhere better: new cards if there are any, or else the least harm. */
function lastResort(game: Game, guide: Guide, t: Table, visited: Visited): Move[] {
  const distance = guide.distance ?? plainDistance(game);
  const [best] = legalMoves(game, t)
    .map((move) => ({ move, after: afterMove(game, t, move) }))
    .filter(({ after }) => !visited.has(visibleKey(after)))
    .map(({ move, after }) => ({
      move,
      carries: Number(GESTURES[move.rule.verb] === 'carry'),
      distance: distance(after),
    }))
    .sort((a, b) => a.carries - b.carries || a.distance - b.distance);
  return best ? [best.move] : [];
}

/**
 * The line to the best-looking position that a short search finds, for when no win is known. Each
 * such line reaches a new position, so following them never circles. It is empty if none can.
 */
export function* bestLooking(
  game: Game,
  guide: Guide,
  t: Table,
  visited: Visited,
  budget: number,
): Work<Move[]> {
  // The rest of the guide's pruning is about winning, which may no longer be possible.
  const pruning: Pruning = {
    interchangeable: guide.interchangeable ?? [],
    foldedDraws: guide.foldedDraws,
    needless: (from, move) =>
      !turnsStock(move) && visited.has(visibleKey(afterMove(game, from, move))),
  };
  const model = new TableModel(game, pruning, guide.distance ?? plainDistance(game), t);
  const search = new BestFirst(model, MEMORY_BYTES, { moveCost: 0.25 });
  let ending;
  while (!ending && search.positions < budget) {
    ending = search.advance(SLICE);
    yield SLICE;
  }
  const line = model.movesFor(ending?.kind === 'won' ? ending.steps : search.closest);
  return lineToNewPosition(game, t, line, visited) ? line : lastResort(game, guide, t, visited);
}
