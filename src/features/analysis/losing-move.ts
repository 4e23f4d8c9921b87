import { atCursor, isCutShort } from '../../core/play/history';
import { moveCodesOf, type Play, stepAt } from '../../core/play/play';
import { continued } from '../../core/play/saved';
import type { Session } from '../../session/session';
import type { Review } from '../../solver/advice/review';
import type { Line } from '../../solver/protocol';
import type { Analysis } from './analysis';
import { keepReview, keptReview } from './kept-review';
import { type Patience, playedGame } from './requests';

/** The same game with a step for every move, automatic ones too, and its cursor after `cursor` moves. */
export function moveByMove(play: Play, cursor: number): Play {
  const openingSteps = stepAt(play, play.openingSteps).moveCount - play.origin.moveCount;
  return { ...continued(atCursor(play, 0), moveCodesOf(play)), openingSteps, cursor };
}

/** The game after its first `count` moves, in its own steps, with the rest left to redo where it can be. */
export function afterMoves(play: Play, count: number): Play {
  const total = play.origin.moveCount + count;
  const cursor = play.steps.slice(0, play.cursor).filter((step) => step.moveCount <= total).length;
  const whole = { ...atCursor(play, cursor), openingSteps: Math.min(play.openingSteps, cursor) };
  const part = moveCodesOf(play).slice(stepAt(whole).moveCount - play.origin.moveCount, count);
  return part.length === 0 ? whole : { ...continued(whole, part), cursor: cursor + part.length };
}

export const isUndecided = ({ kind }: Review<Line>): boolean =>
  kind === 'unknown' || kind === 'last-winnable';

/** Only a longer look at an undecided game is worth another search. */
async function solversReview(
  session: Session,
  play: Play,
  patience: Patience,
): Promise<Review<Line> | undefined> {
  const kept = keptReview(session, play);
  if (kept && (patience === 'quick' || !isUndecided(kept))) return kept;
  const review = await session.solver((api) =>
    api.review(playedGame('answer', play, 'losingMove', patience)),
  );
  if (review) keepReview(session, play, review);
  return review;
}

/** Where the game was lost, if it was. `at` counts moves, not steps. */
export async function findLosingMove(
  analysis: Analysis,
  play: Play,
  patience: Patience,
): Promise<Review<Line> | undefined> {
  const { session } = analysis;
  const review = await solversReview(session, play, patience);
  if (review?.kind === 'never-winnable' && !isCutShort(play)) session.game.markImpossible(play);
  if (!review) return undefined;
  const verdicts = analysis.verdictsOn(play);
  if (review.kind === 'never-winnable') {
    verdicts.note(play.origin.table, { verdict: 'unwinnable', line: [] });
    return review;
  }

  // A line found earlier can reach further than this search did.
  const cursor = verdicts.lastWinnable(play);
  const at = cursor === undefined ? -1 : stepAt(play, cursor).moveCount - play.origin.moveCount;
  const line = verdicts.about(play, cursor)?.line ?? [];
  if (at > ('at' in review ? review.at : -1))
    return { kind: cursor === play.cursor ? 'still-winnable' : 'last-winnable', at, line };
  if ('at' in review) {
    const { table } = stepAt(moveByMove(play, review.at));
    verdicts.note(table, { verdict: 'winnable', line: review.line });
  }
  return review;
}
