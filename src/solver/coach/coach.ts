import { FACE_DOWN } from '../../core/engine/card';
import { legalMoves } from '../../core/engine/moves';
import { seededRandom } from '../../core/engine/random';
import type { Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import { bestLooking, type Visited } from '../advice/best-looking';
import { beforeIdleShift, withoutDetours, withoutEarlyHops } from '../advice/detours';
import { type KnownPosition, sampleHiddenCards } from '../advice/known-position';
import type { Guide, Shuffle } from '../guide';
import { shortening } from '../shorten';
import { solving } from '../solve';
import type { Work } from '../work';
import { type Candidate, type Question, untried } from './candidate';
import { perfectRecall } from './recall';
import { preparingShuffle } from './redealing';
import { sampling } from './sampling';
import { positionAfter, withoutRedeals } from './world';

/** The most positions that one decision takes, in the app and in `npm run coach`. */
export const COACH_BUDGET = 200_000;
const LOOKAHEAD = 4000;

type Line = readonly Move[];

const following = (line: Line): Candidate[] =>
  line.length > 0 ? [{ line, plan: line, samples: 1 }] : [];

function* winning(game: Game, guide: Guide, t: Table, budget: number): Work<Line | undefined> {
  const verdict = yield* solving(game, guide, t, budget);
  if (verdict.kind !== 'winnable') return undefined;
  return (yield* shortening(game, guide, t, verdict, Math.min(budget, COACH_BUDGET) / 4)).line;
}

/** With nothing left to guess, the solver's own line is fair. */
function* knowing(game: Game, guide: Guide, { view, visited, budget }: Question): Work<Line> {
  const { without = guide, budgets = 1 } = guide.shuffle ?? {};
  return (
    (yield* winning(game, without, view.table, budgets * budget)) ??
    (yield* bestLooking(game, guide, view.table, visited, Math.min(budget, LOOKAHEAD)))
  );
}

/** A win that needs no shuffle, or else the best line that ends in one. */
function* beforeShuffle(
  game: Game,
  shuffle: Shuffle,
  redeal: Move,
  question: Question,
): Work<Line> {
  const { table } = question.view;
  const { budget } = question;
  const calm = withoutRedeals(game);
  const { without, budgets = 1, riskBudgets = 1 } = shuffle;
  const win = without && (yield* winning(calm, without, table, budgets * budget));
  const line = win ?? (yield* preparingShuffle(calm, shuffle, table, riskBudgets * budget));
  return game.won(positionAfter({ game, table }, line)) ? line : [...line, redeal];
}

/**
 * The moves worth making, best first, judged only by what the player has seen. There are none when
 * nothing leads anywhere new. The same question always gets the same answer.
 */
export function* coaching(
  game: Game,
  guide: Guide,
  view: KnownPosition,
  visited: Visited,
  budget: number,
  seed: number,
  isAdvice = false,
): Work<Candidate[]> {
  if (game.won(view.table)) return [];
  if (game.variant.testsMemory) return [untried(perfectRecall(game, view.table))];
  const question = { view, visited, budget, random: seededRandom(seed), isAdvice };
  if (view.unseen.length === 0) {
    const redeal = legalMoves(game, view.table).find(({ rule }) => rule.reshuffled);
    if (!redeal) return following(yield* knowing(game, guide, question));
    if (guide.shuffle)
      return following(yield* beforeShuffle(game, guide.shuffle, redeal, question));
  }
  const own = guide.coach && (yield* guide.coach(question));
  return own ?? (yield* sampling(game, guide, question));
}

/** The same, as a player is shown them: with no move that goes a long way round or could wait. */
export const advising: typeof coaching = function* (game, guide, view, visited, budget, seed) {
  const t = sampleHiddenCards(view, seededRandom(seed));
  // A game's own coach may have only one line, and shifts cards in it for a purpose.
  const mayBeIdle = !guide.coach && view.table.top(game.stock) === FACE_DOWN;
  return (yield* coaching(game, guide, view, visited, budget, seed, true)).flatMap((each) => {
    const direct = withoutDetours(game, t, each.line, visited);
    const needed = withoutEarlyHops(game, t, direct, visited);
    const line = mayBeIdle ? beforeIdleShift(game, t, needed) : needed;
    const sequel = line === direct ? each.plan.slice(each.line.length) : [];
    return line.length > 0 ? { ...each, line, plan: [...line, ...sequel] } : [];
  });
};
