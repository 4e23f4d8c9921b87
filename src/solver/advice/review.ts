import type { Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import type { Guide } from '../guide';
import { positionsAlong, shortening } from '../shorten';
import { solving } from '../solve';
import { type Winnable, winnable } from '../verdict';
import { type IsTimeUp, type TimeSpent, until, type Work } from '../work';
import { winCarriedOver } from './carry-over';
import { type Foresight, weighing } from './foresight';
import { historyOf } from './history';

/** `Line` is a list of moves here, and of their codes once it has left the worker. */
export type Review<Line = readonly Move[]> = Pick<Known, 'lostFrom'> & Conclusion<Line>;

/** What has been proven before, of a game's positions. They are counted by the moves made. */
export interface Known<Line = readonly Move[]> {
  readonly win?: { readonly at: number; readonly line: Line } | undefined;
  /** The first that is lost, or one past the last. */
  readonly lostFrom: number;
}

type Conclusion<Line> =
  | { readonly kind: 'never-winnable' | 'unknown' }
  | {
      /** The game is won or can still be, or this is the last position known to be winnable. */
      readonly kind: 'still-winnable' | 'last-winnable';
      /** How many moves had been made. */
      readonly at: number;
      readonly line: Line;
    }
  | {
      /** The game was winnable after `at` moves, and the next one is proven to have lost it. */
      readonly kind: 'losing-move';
      readonly at: number;
      /** Wins from there, so it starts with the better move. */
      readonly line: Line;
      readonly foresight: Foresight;
    };

const FIRST_BUDGET = 4000;
const SHORTENING_BUDGET = 12_000;
/** The rest of the time is for telling a mistake from bad luck. */
const SEARCH_SHARE = 0.8;

/**
 * Finds where a game was lost. A lost game stays lost, so short searches bisect its history. The
 * position after the last win then has all the time, up to `budget` positions, since only a proof
 * there can blame a move. If it is won too, the bisection goes on with searches of that size.
 */
export function* reviewing(
  game: Game,
  guide: Guide,
  start: Table,
  moves: readonly Move[],
  budget: number,
  timeSpent: TimeSpent = () => 0,
  known: Known = { lostFrom: moves.length + 1 },
): Work<Review> {
  const tables = positionsAlong(game, start, moves);
  const isTimeUp: IsTimeUp = () => timeSpent() >= SEARCH_SHARE;
  let at = -1;
  let win: Winnable | undefined;
  let { lostFrom } = known;
  /** For each position, the largest search that it has had. */
  const tried = tables.map(() => 0);

  function noteWin(index: number, found: Winnable): void {
    for (let next: Winnable | undefined = found, i = index; next; i++) {
      [at, win] = [i, next];
      const move = moves[i];
      next = move && winCarriedOver(game, tables[i] ?? start, next, move);
    }
  }

  /** The positions that a win took, if one was found. */
  function* probe(index: number, positions: number): Work<number | undefined> {
    if (positions <= (tried[index] ?? 0)) return undefined;
    tried[index] = positions;
    const verdict = yield* until(isTimeUp, solving(game, guide, tables[index] ?? start, positions));
    if (verdict?.kind === 'unwinnable') lostFrom = index;
    if (verdict?.kind !== 'winnable') return undefined;
    noteWin(index, verdict);
    return verdict.positions;
  }

  if (known.win)
    noteWin(known.win.at, winnable(game, tables[known.win.at] ?? start, known.win.line));
  for (let effort: number | undefined = 0; effort !== undefined;) {
    const positions = Math.min(Math.max(FIRST_BUDGET, effort), budget);
    if (lostFrom === tables.length && at < moves.length) yield* probe(moves.length, positions);
    for (let next = Math.min(lostFrom, moves.length); next - at > 1;) {
      const middle = (at + next) >> 1;
      if ((yield* probe(middle, positions)) === undefined) next = middle;
    }
    effort = lostFrom - at > 1 ? yield* probe(at + 1, budget) : undefined;
  }

  if (!win) return { kind: lostFrom === 0 ? 'never-winnable' : 'unknown', lostFrom };
  const { line } = yield* shortening(game, guide, tables[at] ?? start, win, SHORTENING_BUDGET);
  const [better, played] = [line[0], moves[at]];
  if (!better || !played) return { kind: 'still-winnable', at, line, lostFrom };
  const past = lostFrom === at + 1 && historyOf(game, start, moves.slice(0, at)).at(-1);
  if (!past) return { kind: 'last-winnable', at, line, lostFrom };
  const foresight = yield* weighing(
    game,
    guide,
    past.view,
    [better, played],
    () => timeSpent() >= 1,
  );
  return { kind: 'losing-move', at, line, lostFrom, foresight };
}
