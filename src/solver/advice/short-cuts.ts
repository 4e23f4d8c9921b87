import { afterMove, legalMoves } from '../../core/engine/moves';
import type { Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import { type Game, pilesOf } from '../../core/engine/variant';
import { positionsAlong } from '../shorten';
import { TableKey } from '../table-key';
import { revisits, type Visited } from './best-looking';
import { hiddenCount } from './known-position';

/** How many moves a short cut may stand for. */
const REACH = 8;
/** For the search from one position: of a line, and of the few that a plan is checked from. */
const POSITIONS = { line: 50, past: 200 };
/** The rest of a long win has few short cuts, and seeking them would double the wait for it. */
const MOST_MOVES = 20;

interface ShortCut {
  readonly way: readonly Move[];
  readonly saved: number;
}

/**
 * The way from `start` to one of the next positions that saves most moves, by the piles that they
 * change. It stops at a card that is turned, so it owes nothing to hidden cards.
 */
function shortCut(game: Game, start: Table, later: readonly Table[], budget: number): ShortCut {
  const hidden = hiddenCount(start);
  const isTurned = (t: Table): boolean => hiddenCount(t) !== hidden;
  const near = later.slice(
    0,
    later.findIndex((t, i) => i + 1 === REACH || isTurned(t)) + 1 || REACH,
  );
  const isUsed = game.piles.map((_, pile) => near.some((t) => t.size(pile) !== start.size(pile)));
  const keys = new TableKey(start.pileCount, { ignored: pilesOf(game, 'discard') });
  const lengths = new Map(near.map((t, i) => [keys.of(t), i + 1]));
  let best: ShortCut = { way: [], saved: 0 };
  const reached = new Map([[keys.of(start), { t: start, way: best.way }]]);
  // A map also visits what is added to it on the way.
  for (const [key, { t, way }] of reached) {
    const saved = (lengths.get(key) ?? 0) - way.length;
    if (saved > best.saved) best = { way, saved };
    if (reached.size > budget || way.length + 2 > near.length || isTurned(t)) continue;
    for (const move of legalMoves(game, t)) {
      if (move.rule.reshuffled || !isUsed[move.from] || !isUsed[move.to]) continue;
      const next = afterMove(game, t, move);
      const nextKey = keys.of(next);
      if (!reached.has(nextKey)) reached.set(nextKey, { t: next, way: [...way, move] });
    }
  }
  return best;
}

/** The line with the short cuts that come before its first turned card and lead through new positions. */
export function withShortCuts(
  game: Game,
  start: Table,
  line: readonly Move[],
  visited: Visited,
): readonly Move[] {
  let [best, tables] = [line, positionsAlong(game, start, line)];
  for (let i = 0; i + 1 < best.length && i < MOST_MOVES; i++) {
    const [t = start, ...later] = tables.slice(i);
    if (hiddenCount(t) !== hiddenCount(start)) break;
    const { way, saved } = shortCut(game, t, later, POSITIONS.line);
    if (saved === 0) continue;
    const head = [...best.slice(0, i), ...way];
    if (revisits(game, start, head, visited).includes(true, i)) continue;
    best = [...head, ...best.slice(head.length + saved)];
    tables = positionsAlong(game, start, best);
  }
  return best;
}

/** What short cuts from `t` and from the last positions before it would save, if the plan is played. */
export function wasteOf(
  game: Game,
  past: readonly Table[],
  t: Table,
  plan: readonly Move[],
): number {
  const recent = past.slice(1 - REACH);
  const tables = [...recent, ...positionsAlong(game, t, plan.slice(0, REACH))];
  return [...recent, t].reduce(
    (total, from, i) => total + shortCut(game, from, tables.slice(i + 1), POSITIONS.past).saved,
    0,
  );
}
