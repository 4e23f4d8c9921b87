import { batch } from '@preact/signals';
import { msg } from '../../core/engine/message';
import { moveCode } from '../../core/engine/moves';
import type { Move } from '../../core/engine/rule';
import type { Game } from '../../core/engine/variant';
import { gestureOf, type Grip, gripOf } from '../../core/play/grip';
import { withMoves } from '../../core/play/history';
import { instruction, narrate } from '../../core/play/narration';
import { type Play, tableOf } from '../../core/play/play';
import { DEAL_BUDGET, easiestDeal, hasWinnableDeals } from '../../games/deal-pool';
import type { Place } from '../../session/bookmark';
import type { Session } from '../../session/session';
import { type LessonMode, type Mode, soundOf, straightTo } from '../../session/table-state';
import { reasonFor } from '../../solver/advice/reason';
import type { Analysis } from '../analysis/analysis';
import { BUDGETS, requestFor } from '../analysis/requests';
import { type Exercise, newInRule, planLesson } from './exercises';

/** Time to see what a move did, for each of its moments, before the table changes again. */
const PAUSE_AFTER_MOVE_MS = 700;

/** The lit card may go wherever the rule lets it. A tap that would prefer another rule is taken for the lit move. */
function accepted(wanted: Move, made: Move, shown: Play): Move | undefined {
  if (gestureOf(wanted) === 'pair')
    return made.from === wanted.from && made.to === wanted.to ? made : undefined;
  const t = tableOf(shown);
  if (made.from !== wanted.from || gripOf(t, made).count !== gripOf(t, wanted).count)
    return undefined;
  return made.rule === wanted.rule ? made : wanted;
}

/** Shows the learner's move, and then calls `next` if the lesson is still on. */
function showMove(
  session: Session,
  mode: LessonMode,
  move: Move,
  next: (done: LessonMode) => void,
): void {
  const { table, notices, clock } = session;
  const before = mode.play;
  const { play, stills } = withMoves(before, [move]);
  const done = { ...mode, play, onMove: (): void => undefined };
  table.show(done, { stills, motion: 'move' });
  table.cue(soundOf(before, move));
  notices.announce(narrate(play.game, tableOf(before), move, stills));
  clock.after(PAUSE_AFTER_MOVE_MS * Math.min(3, stills.length), () => {
    if (table.mode.peek() === done) next(done);
  });
}

function showExercise(
  session: Session,
  game: Game,
  exercises: readonly Exercise[],
  index: number,
): void {
  const { table, dealer, moves } = session;
  const exercise = exercises[index];
  if (!exercise) return;
  const { dealNumber, leadUp, move, sequel } = exercise;
  const dealt = dealer.freshPlay(game, { number: dealNumber, kind: 'chosen' });
  const play = leadUp.length > 0 ? withMoves(dealt, leadUp).play : dealt;
  const t = tableOf(play);
  const plan = [move, ...sequel].map((each) => moveCode(game, each));
  const hasReason = sequel.length > 0 && hasWinnableDeals(game.variant);
  // What a tap on the space would be told: which cards it takes.
  const fillsSpace = game.piles[move.to]?.kind === 'column' && t.isEmpty(move.to);
  const ofSpace = fillsSpace ? move.rule.refusal?.(t, { from: move.to, count: 0 }) : undefined;
  const previous = table.modeKind.peek() === 'lesson' ? exercises[index - 1] : undefined;
  const isSameDeal = previous?.dealNumber === dealNumber;
  const hasJumped = previous !== undefined && t.key() !== table.position.peek()?.key();

  function goOn(done: LessonMode): void {
    const caption = { text: msg('lesson.over'), detail: game.text.aim };
    if (index + 1 < exercises.length) showExercise(session, game, exercises, index + 1);
    else table.show({ ...done, caption, step: done.step + 1 });
  }
  const mode: LessonMode = {
    kind: 'lesson',
    play,
    step: index + 1,
    steps: exercises.length,
    caption: {
      text: [hasJumped ? msg('lesson.movedOn') : [], instruction(game, t, move)],
      detail:
        newInRule(exercises, exercise) ??
        (hasReason ? [reasonFor(game, t, plan), ofSpace ?? []] : move.rule.says),
    },
    onMove(made: Move, grip: Grip): void {
      const taken = accepted(move, made, play);
      if (taken) showMove(session, mode, taken, goOn);
      else moves.refuse(grip, msg('lesson.tryLitMove'));
    },
  };
  batch(() => {
    table.show(mode, straightTo(play, isSameDeal ? 'move' : 'deal'));
    table.suggest({ move });
  });
  if (isSameDeal) table.cue({ kind: 'suggestion', move });
}

async function exercisesFor(analysis: Analysis, game: Game): Promise<Exercise[] | undefined> {
  const { solver, dealer } = analysis.session;
  const search = { ...requestFor('answer', game, DEAL_BUDGET), from: 1, tries: 5000 };
  const easiest = easiestDeal(game);
  const found = easiest ? { number: easiest } : await solver((api) => api.findDeal(search));
  if (!found) return undefined;
  const { number } = found;
  // A player's own game may have no deal that the solver wins. Its moves can still be shown.
  if (number === undefined) return planLesson(game, search.from, []);
  const play = dealer.freshPlay(game, { number, kind: 'chosen' });
  const answer = await analysis.judge(play, 'answer', BUDGETS.thorough);
  return answer && planLesson(game, number, answer.line);
}

export async function startLesson(analysis: Analysis, step = 1): Promise<void> {
  const game = analysis.session.game.play.peek()?.game;
  const exercises =
    game && (await analysis.waitFor(msg('lesson.dealing'), () => exercisesFor(analysis, game)));
  // An update of the app may have shortened a lesson that was left.
  if (exercises)
    showExercise(analysis.session, game, exercises, Math.min(step, exercises.length) - 1);
}

export const lessonPlace = (mode: Mode): Place | undefined =>
  mode.kind === 'lesson' && mode.step <= mode.steps ? { step: mode.step } : undefined;
