// Each part of a review has a deadline, so asking again could give another answer. A game's last
// review is stored, and stands until the game changes.
import * as v from 'valibot';
import { fingerprint } from '../../core/engine/fingerprint';
import { moveCodesOf, type Play } from '../../core/play/play';
import { Count } from '../../core/play/saved';
import type { Session } from '../../session/session';
import type { Chance } from '../../solver/advice/chances';
import type { KeyMove } from '../../solver/advice/key-moves';
import type { Review } from '../../solver/advice/review';
import type { Line } from '../../solver/protocol';
import { Recent } from './recent';

/** The parts that have been found so far. */
interface KeptReview {
  readonly review?: Review<Line> | undefined;
  /** The solver has looked longer. */
  readonly isLong?: boolean | undefined;
  readonly keyMoves?: readonly KeyMove<string>[] | undefined;
  readonly chances?: readonly Chance[] | undefined;
}

const foresight = v.picklist(['foreseeable', 'luck', 'unclear']);
const winnable = { at: Count, line: v.array(v.string()), lostFrom: Count };

const ReviewSchema = v.variant('kind', [
  v.object({ kind: v.picklist(['never-winnable', 'unknown']), lostFrom: Count }),
  v.object({ kind: v.picklist(['still-winnable', 'last-winnable']), ...winnable }),
  v.object({ kind: v.literal('losing-move'), ...winnable, foresight }),
]);

const KeyMoveSchema = v.variant('kind', [
  v.object({ kind: v.literal('fork'), at: Count, other: v.string(), foresight }),
  v.object({ kind: v.literal('stride'), at: Count }),
]);

const ChanceSchema = v.object({ at: Count, outlook: v.optional(v.number()), isLost: v.boolean() });

const KeptSchema = v.object({
  about: v.string(),
  review: v.optional(ReviewSchema),
  isLong: v.optional(v.boolean()),
  keyMoves: v.optional(v.array(KeyMoveSchema)),
  chances: v.optional(v.array(ChanceSchema)),
});

const reviews = new Recent('reviews', KeptSchema);

/** A line holds only under the rules that it was found by. */
const nameOf = (play: Play): string =>
  [play.game.variant.revision, fingerprint(moveCodesOf(play).join())].join(' ');

export function keepReview(session: Session, play: Play, parts: KeptReview): void {
  reviews.set(session, play.id, { ...parts, about: nameOf(play) });
}

export function keptReview(session: Session, play: Play): KeptReview {
  const kept = reviews.get(session, play.id);
  return kept?.about === nameOf(play) ? kept : {};
}
