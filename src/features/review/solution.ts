import { msg } from '../../core/engine/message';
import { atCursor, isAtStart } from '../../core/play/history';
import { isWon, type Play, stepAt } from '../../core/play/play';
import { continued } from '../../core/play/saved';
import type { Analysis } from '../analysis/analysis';
import { afterMoves, findLosingMove } from '../analysis/losing-move';
import { BUDGETS } from '../analysis/requests';
import { lostFromStart } from '../analysis/winnability';
import { startReplay } from '../replay/replay';

/** A win from the position on the table, or else from the last one that has any. */
async function solutionOf(
  analysis: Analysis,
  own: Play,
): Promise<Play | 'never-winnable' | 'unknown' | undefined> {
  const from = isWon(own) ? atCursor(own, own.openingSteps) : own;
  const answer = await analysis.judge(from, 'answer', BUDGETS.thorough);
  if (answer?.verdict === 'winnable') return continued(from, answer.line);
  if (answer && isAtStart(from))
    return answer.verdict === 'unwinnable' ? 'never-winnable' : 'unknown';
  const review = answer && (await findLosingMove(analysis, from, 'long'));
  return (
    review && ('at' in review ? continued(afterMoves(from, review.at), review.line) : review.kind)
  );
}

export async function showSolution(analysis: Analysis): Promise<void> {
  const { session } = analysis;
  const own = session.game.play.peek();
  const play =
    own && (await analysis.waitFor(msg('analysis.lookingForWin'), () => solutionOf(analysis, own)));
  if (!play) return;
  if (typeof play === 'string') {
    const noneFound = { text: msg('solution.none'), detail: msg('solution.none.detail') };
    const { dealer, notices } = session;
    const words = play === 'never-winnable' ? lostFromStart(own) : noneFound;
    notices.setRemark({ ...words, actions: [dealer.newDealAction()] });
    return;
  }
  session.game.amend(({ rewinds }) => ({ rewinds: rewinds + 1 }));
  const wentBack = stepAt(play).moveCount < stepAt(own).moveCount && !isWon(own);
  const findings = wentBack ? [{ cursor: play.cursor, text: msg('solution.wentBack') }] : [];
  const title = msg('solution.title');
  startReplay(session, { play, title, isOwn: true, isPlaying: !wentBack, findings });
}
