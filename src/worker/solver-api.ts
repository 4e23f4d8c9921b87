import { dealtTable } from '../core/engine/deal';
import { seededRandom } from '../core/engine/random';
import { playSimply } from '../solver/advice/simple-player';
import { findMove, moveCode, movesAlong } from '../core/engine/moves';
import type { Move } from '../core/engine/rule';
import { Table } from '../core/engine/table';
import { type Game, setUpGame } from '../core/engine/variant';
import { charting } from '../solver/advice/chances';
import { Grader } from '../solver/advice/grade';
import { fairHinting, type Hint, hinting, type HintQuestion } from '../solver/advice/hint';
import { historyOf } from '../solver/advice/history';
import { findingKeyMoves } from '../solver/advice/key-moves';
import { judging } from '../solver/advice/judge';
import { type Known, reviewing } from '../solver/advice/review';
import { provingStuck, seekingUsefulMove } from '../solver/advice/stuck';
import { visibleKey, type KnownPosition } from '../solver/advice/known-position';
import { findingPar } from '../solver/coach/par';
import { withoutRedeals } from '../solver/coach/world';
import type { Guide } from '../solver/guide';
import { solving } from '../solver/solve';
import { type TimeSpent, until, type Work } from '../solver/work';
import { hasEasyDeals } from '../games/deal-pool';
import type { GuidedVariant } from '../games/load-guided';
import { Meter } from './meter';
import { Scheduler } from './scheduler';
import type {
  GameRequest,
  HintAnswer,
  HintRequest,
  Line,
  MaskedPosition,
  Position,
  Request,
  SolverApi,
} from '../solver/protocol';

const tableOf = (game: Game, { table }: Position): Table => new Table(table, game.piles.length);

const knownPositionOf = (game: Game, request: MaskedPosition): KnownPosition => ({
  table: tableOf(game, request),
  unseen: request.unseen,
});

const codesOf = (game: Game, line: readonly Move[]): Line =>
  line.map((move) => moveCode(game, move));

const answerOf = (game: Game, hint: Hint): HintAnswer => ({
  ...hint,
  line: codesOf(game, hint.line),
  plan: codesOf(game, hint.plan),
});

function movesOf(game: Game, start: Table, codes: Line): Move[] {
  const moves = movesAlong(game, start, codes);
  const illegal = codes[moves.length];
  if (illegal !== undefined) throw new Error(`“${illegal}” is not a legal move in this game.`);
  return moves;
}

function knownOf(game: Game, start: Table, played: Line, { win, lostFrom }: Known<Line>): Known {
  if (!win) return { lostFrom };
  const whole = movesOf(game, start, [...played.slice(0, win.at), ...win.line]);
  return { win: { at: win.at, line: whole.slice(win.at) }, lostFrom };
}

function questionOf(game: Game, request: HintRequest): HintQuestion {
  const view = knownPositionOf(game, request);
  const past = request.visited.map((table) => tableOf(game, { table }));
  return {
    view,
    visited: new Set([view.table, ...past].map(visibleKey)),
    past,
    budget: request.budget,
    seed: request.seed,
    except: request.except.flatMap((code) => findMove(game, view.table, code) ?? []),
  };
}

export function createSolverApi(find: (id: string) => GuidedVariant | undefined): SolverApi {
  function setUp({ variant: id, options }: GameRequest): [Game, Guide] {
    const found = find(id);
    if (!found) throw new Error(`There is no game called “${id}”.`);
    const game = setUpGame(found.variant, options);
    return [game, found.guideFor(game)];
  }

  const scheduler = new Scheduler();
  // Small searches run beside the others, which would have to start again if they were overtaken.
  const aside = new Scheduler();
  // Par takes many small searches, and must not start again at each of the player's moves.
  const pars = new Scheduler();
  const meters = new Map<string, Meter>();
  const queue = <Result>(
    request: Request,
    work: (game: Game, guide: Guide, timeSpent: TimeSpent) => Work<Result>,
    runner = scheduler,
  ): Promise<Result | undefined> =>
    runner.run(request.id, request.urgency, () => {
      const [game, guide] = setUp(request);
      const meter = new Meter(request);
      meters.set(request.id, meter);
      return meter.run(work(game, guide, meter.timeSpent));
    });

  return {
    check: (request) =>
      queue(request, function* (game, guide, timeSpent) {
        const search = solving(game, guide, tableOf(game, request), request.budget);
        return (yield* until(() => timeSpent() >= 1, search))?.kind ?? 'unknown';
      }),
    solve: (request) =>
      queue(request, function* (game, guide) {
        const found = yield* judging(game, guide, tableOf(game, request), request.budget);
        const line = found.kind === 'winnable' ? codesOf(game, found.line) : [];
        return { verdict: found.kind, line };
      }),
    hint: (request) =>
      queue(request, function* (game, guide) {
        const t = tableOf(game, { table: request.real });
        const known = request.known && movesOf(game, t, request.known);
        return answerOf(game, yield* hinting(game, guide, t, questionOf(game, request), known));
      }),
    fairHint: (request) =>
      queue(request, function* (game, guide) {
        return answerOf(game, yield* fairHinting(game, guide, questionOf(game, request)));
      }),
    review: (request) =>
      queue(request, function* (game, guide, timeSpent) {
        const start = tableOf(game, request);
        const moves = movesOf(game, start, request.moves);
        const known = request.known && knownOf(game, start, request.moves, request.known);
        const { budget } = request;
        const review = yield* reviewing(game, guide, start, moves, budget, timeSpent, known);
        return 'line' in review ? { ...review, line: codesOf(game, review.line) } : review;
      }),
    chances: (request) =>
      queue(request, (game, guide, timeSpent) => {
        const start = tableOf(game, request);
        const history = historyOf(game, start, movesOf(game, start, request.moves));
        return charting(game, guide, history, request, () => timeSpent() >= 1);
      }),
    keyMoves: (request) =>
      queue(request, function* (game, guide, timeSpent) {
        const start = tableOf(game, request);
        const moves = movesOf(game, start, request.moves);
        const history = historyOf(game, start, moves);
        const { chosen, count } = request;
        const found = yield* findingKeyMoves(game, guide, history, moves, chosen, count, timeSpent);
        return found.map((each) =>
          each.kind === 'fork' ? { ...each, other: moveCode(game, each.other) } : each,
        );
      }),
    findDeal: (request) =>
      queue(request, function* (game, guide) {
        const grader = new Grader(game, guide, request.budget, hasEasyDeals(game));
        return { number: yield* grader.next(request) };
      }),
    tryDeal: (request) =>
      queue(request, function* (game, guide) {
        const t = dealtTable(game, request.number);
        const isWonSimply = playSimply(game, t, seededRandom(request.number)).isWon;
        const { kind } = yield* solving(game, guide, t, request.budget);
        return { verdict: isWonSimply ? 'winnable' : kind, isWonSimply };
      }),
    par: (request) =>
      queue(
        request,
        (game, guide) => findingPar(game, guide, tableOf(game, request), request.budget),
        pars,
      ),
    isStuck: (request) =>
      queue(
        request,
        (game, guide) =>
          provingStuck(withoutRedeals(game), guide, knownPositionOf(game, request), request.budget),
        aside,
      ),
    usefulMove: (request) =>
      queue(request, (game, guide) =>
        seekingUsefulMove(game, guide, knownPositionOf(game, request), request.budget),
      ),
    progress: (id) => meters.get(id)?.progress ?? 0,
    cancel(id): void {
      scheduler.cancel(id);
      aside.cancel(id);
      pars.cancel(id);
    },
    setPaused(isPaused): void {
      scheduler.setPaused(isPaused);
      aside.setPaused(isPaused);
      pars.setPaused(isPaused);
    },
    setLeastUrgency: scheduler.setLeastUrgency.bind(scheduler),
  };
}
