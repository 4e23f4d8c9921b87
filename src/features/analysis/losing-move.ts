import { atCursor, isCutShort } from '../../core/play/history';
import { moveCodesOf, type Play, stepAt } from '../../core/play/play';
import { continued } from '../../core/play/saved';
import type { Known, Review } from '../../solver/advice/review';
import type { Line } from '../../solver/protocol';
import type { Analysis } from './analysis';
import { keepProofs, type Proof } from './kept-proofs';
import { keepReview, keptReview } from './kept-review';
import { type Patience, playedGame } from './requests';

/** The same game with a step for every move, automatic ones too, and its cursor after the last. */
export function moveByMove(play: Play): Play {
  const openingSteps = stepAt(play, play.openingSteps).moveCount - play.origin.moveCount;
  const codes = moveCodesOf(play);
  return { ...continued(atCursor(play, 0), codes), openingSteps, cursor: codes.length };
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

/** An undecided review is worth another search if it may take longer, or has more to go on. */
function stands(review: Review<Line>, patience: Patience, { win, lostFrom }: Known<Line>): boolean {
  const isNews = (win?.at ?? -1) > ('at' in review ? review.at : -1) || lostFrom < review.lostFrom;
  return !isUndecided(review) || (patience === 'quick' && !isNews);
}

/** `whole` has a step for every move. */
function proofsOf(whole: Play, review: Review<Line>): Proof[] {
  const proofs: Proof[] = [];
  if ('at' in review)
    proofs.push({ table: stepAt(whole, review.at).table, verdict: 'winnable', line: review.line });
  if (review.lostFrom <= whole.cursor)
    proofs.push({ table: stepAt(whole, review.lostFrom).table, verdict: 'unwinnable', line: [] });
  return proofs;
}

/** Where the game was lost, if it was. `at` counts moves, not steps. */
export async function findLosingMove(
  analysis: Analysis,
  play: Play,
  patience: Patience,
  whole = moveByMove(play),
): Promise<Review<Line> | undefined> {
  const { session } = analysis;
  const verdicts = analysis.verdictsOn(play);
  const known = verdicts.along(whole);
  const kept = keptReview(session, play).review;
  if (kept && stands(kept, patience, known)) return kept;

  const request = { ...playedGame('answer', play, 'losingMove', patience), known };
  const review = await session.solver((api) => api.review(request));
  if (!review) return undefined;
  if (review.kind === 'never-winnable' && !isCutShort(play)) session.game.markImpossible(play);
  const proofs = proofsOf(whole, review);
  for (const proof of proofs) verdicts.note(proof.table, proof);
  keepProofs(session, play, proofs);
  keepReview(session, play, { review, isLong: patience === 'long' });
  return review;
}
