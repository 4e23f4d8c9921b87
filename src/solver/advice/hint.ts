import { afterMove, legalMoves, moveCode } from '../../core/engine/moves';
import { seededRandom } from '../../core/engine/random';
import type { Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import { type Candidate, untried } from '../coach/candidate';
import { advising, COACH_BUDGET } from '../coach/coach';
import { plainDistance } from '../distance';
import type { Guide } from '../guide';
import { turnsStock } from '../move-list';
import { positionsAlong, shortening } from '../shorten';
import { solving } from '../solve';
import { type Verdict, winnable } from '../verdict';
import type { Work } from '../work';
import { bestLooking, revisits, type Visited } from './best-looking';
import { winCarriedOver } from './carry-over';
import { withoutDetours } from './detours';
import { judging } from './judge';
import {
  isOpen,
  type KnownPosition,
  likeness,
  sampleHiddenCards,
  visibleKey,
} from './known-position';
import { wasteOf } from './short-cuts';
import { provingStuck } from './stuck';

export interface HintQuestion {
  readonly view: KnownPosition;
  readonly visited: Visited;
  /** The positions that led to this one, in order. The coach is not shown them. */
  readonly past?: readonly Table[];
  readonly budget: number;
  readonly seed: number;
  /** Moves that the player has been shown here, and wants another than. */
  readonly except: readonly Move[];
}

export interface Hint {
  /** With "winnable" the plan wins. Otherwise it only looks best. */
  readonly verdict: Verdict['kind'];
  /** To be followed to its end before asking again, or hints could circle. Empty if nothing helps. */
  readonly line: readonly Move[];
  /** The line and what might follow it, from which to word a reason. */
  readonly plan: readonly Move[];
  /** The move of the line that only the hidden cards justify, if there is one. */
  readonly peeksAt?: number | undefined;
  readonly isStuck?: boolean;
}

const LOOKAHEAD = 4000;
const STUCK_BUDGET = 100_000;
const SHORTENING_BUDGET = 12_000;
/** How many moves are searched for a win, when the player asks for a hint and for another. */
const TRIES = { first: 4, another: 8 };

/** The coach's ranking, and for a player who wants another move, all the others after it. */
function* candidates(game: Game, guide: Guide, question: HintQuestion): Work<Candidate[]> {
  const { view, visited, budget, seed, except } = question;
  const ranked = isOpen(game, view)
    ? []
    : yield* advising(game, guide, view, visited, Math.min(budget, COACH_BUDGET), seed);
  if (except.length === 0) return ranked;
  const t = sampleHiddenCards(view, seededRandom(seed));
  const distance = guide.distance ?? plainDistance(game);
  const others = legalMoves(game, t)
    .map((move) => ({ move, after: afterMove(game, t, move) }))
    .filter(({ move, after }) => !move.rule.reshuffled && !visited.has(visibleKey(after)))
    .sort((a, b) => distance(a.after) - distance(b.after))
    .map(({ move }) => untried([move]));
  const shown = new Set(except.map((move) => likeness(game, t, move)));
  return [...ranked, ...others].filter(({ line: [move, second] }) => {
    const name = move && likeness(game, t, move);
    // The first move of a line that loses may still win by itself.
    return name !== undefined && !shown.has(name) && (second !== undefined || shown.add(name));
  });
}

/** For when no win is known. */
function* lookingBest(
  game: Game,
  guide: Guide,
  question: HintQuestion,
  verdict: Verdict['kind'],
): Work<Hint> {
  const { view, visited, except } = question;
  if (!game.variant.cannotBeLost && (yield* provingStuck(game, guide, view, STUCK_BUDGET)))
    return { verdict: 'unwinnable', line: [], plan: [], isStuck: true };
  if (isOpen(game, view) && except.length === 0) {
    const best = yield* bestLooking(game, guide, view.table, visited, LOOKAHEAD);
    const line = withoutDetours(game, view.table, best, visited);
    return { verdict, line, plan: line };
  }
  const [{ line, plan } = untried([])] = yield* candidates(game, guide, question);
  return { verdict, line, plan };
}

/** How many moves two lines start with in common. */
function sharedMoves(game: Game, a: readonly Move[], b: readonly Move[]): number {
  const index = a.findIndex((move, i) => !b[i] || moveCode(game, move) !== moveCode(game, b[i]));
  return index < 0 ? a.length : index;
}

/** A win that starts with the line. */
function* winningAfter(
  game: Game,
  guide: Guide,
  t: Table,
  line: readonly Move[],
  visited: Visited,
  budget: number,
): Work<Move[] | undefined> {
  const after = positionsAlong(game, t, line).at(-1) ?? t;
  const found = yield* solving(game, guide, after, budget);
  if (found.kind !== 'winnable') return undefined;
  const rest = yield* shortening(game, guide, after, found, SHORTENING_BUDGET);
  return [...line, ...withoutDetours(game, after, rest.line, visited)];
}

/** As much of `line` as the win makes anyway in another order, and that win with it first. */
function reordered(
  game: Game,
  t: Table,
  win: readonly Move[],
  line: readonly Move[],
): Pick<Hint, 'line' | 'plan'> {
  const start: Move[] = [];
  let [before, rest] = [t, winnable(game, t, win)];
  for (const move of line) {
    const carried = turnsStock(move) ? undefined : winCarriedOver(game, before, rest, move);
    if (!carried || carried.line.length >= rest.line.length) break;
    start.push(move);
    [before, rest] = [afterMove(game, before, move), carried];
  }
  return { line: start, plan: [...start, ...rest.line] };
}

/**
 * The coach's best move among those that keep the game winnable. A move is taken only with a whole
 * win that goes back to no earlier position, and that win is `known` at the next hint, so hints
 * always have a way on and never circle.
 */
export function* hinting(
  game: Game,
  guide: Guide,
  t: Table,
  question: HintQuestion,
  known?: readonly Move[],
): Work<Hint> {
  const { view, visited, budget, except, past = [] } = question;
  const found = known
    ? ({ kind: 'winnable', line: known } as const)
    : yield* judging(game, guide, t, budget);
  if (found.kind !== 'winnable') return yield* lookingBest(game, guide, question, found.kind);
  const verdict = found.kind;
  const win = withoutDetours(game, t, found.line, visited);
  const isAnother = except.length > 0;
  if (isOpen(game, view) && !isAnother) return { verdict, line: win, plan: win };

  const tries = isAnother ? TRIES.another : TRIES.first;
  const ranked = (yield* candidates(game, guide, question)).slice(0, tries);
  const winRevisits = revisits(game, t, win, visited);
  // A player who has drawn past the cards that win has to go round the stock again.
  const mustGoRound = winRevisits.includes(true);
  /** The best-ranked line after which no win was found. */
  let refused: readonly Move[] | undefined;
  const hint = (line: readonly Move[], plan: readonly Move[]): Hint => {
    // Another move is not offered as the best, so there is no choice to justify.
    const isChosen = !isAnother && !isOpen(game, view);
    const parting = refused && isChosen ? sharedMoves(game, line, refused) : line.length;
    return { verdict, line, plan, peeksAt: parting < line.length ? parting : undefined };
  };
  // The player's own moves may have gone a long way round already, whatever comes next.
  const isRoundabout = (plan: readonly Move[]): boolean => {
    const waste = wasteOf(game, past, t, plan);
    return waste > 0 && waste > wasteOf(game, past, t, win);
  };
  for (const [rank, { line: whole, samples }] of ranked.entries()) {
    if (sharedMoves(game, whole, win) === whole.length) return hint(whole, win);
    // Keeping to the known win spares a search.
    const kept = reordered(game, t, win, whole);
    const after =
      kept.line.length < whole.length &&
      (yield* winningAfter(game, guide, t, whole, visited, budget / 2 / tries));
    // A line that goes wrong only later is followed as far as it is right.
    const { line, plan } = after ? { line: whole, plan: after } : kept;
    if (line.length === 0) {
      refused ??= whole;
      continue;
    }
    const again = revisits(game, t, plan, visited);
    const circles = plan.some((move, i) => again[i] && !(mustGoRound && turnsStock(move)));
    // A move that the coach never weighed may do no harm and no good.
    const isDetour = !isAnother && rank > 0 && samples === 0 && plan.length > win.length;
    if (!circles && !isDetour && (isAnother || !isRoundabout(plan))) return hint(line, plan);
  }
  if (isAnother) return { verdict, line: [], plan: [] };
  const fresh = winRevisits.indexOf(false);
  const parting = refused ? sharedMoves(game, win, refused) : 0;
  return hint(win.slice(0, Math.max(fresh, parting) + 1), win);
}

/** The coach alone. With nothing hidden that is the exact hint. */
export const fairHinting = (game: Game, guide: Guide, question: HintQuestion): Work<Hint> =>
  isOpen(game, question.view)
    ? hinting(game, guide, question.view.table, question)
    : lookingBest(game, guide, question, 'unknown');
