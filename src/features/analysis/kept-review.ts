// A review has a deadline, so asking again could give another answer. The last one is stored, and
// stands until the game changes.
import * as v from 'valibot';
import { fingerprint } from '../../core/engine/fingerprint';
import { moveCodesOf, type Play } from '../../core/play/play';
import { Count } from '../../core/play/saved';
import type { Session } from '../../session/session';
import type { Review } from '../../solver/advice/review';
import type { Line } from '../../solver/protocol';

const KEY = 'reviewed';

const winnable = { at: Count, line: v.array(v.string()) };

const KeptSchema = v.object({
  about: v.string(),
  review: v.variant('kind', [
    v.object({ kind: v.picklist(['never-winnable', 'unknown']) }),
    v.object({ kind: v.picklist(['still-winnable', 'last-winnable']), ...winnable }),
    v.object({
      kind: v.literal('losing-move'),
      foresight: v.picklist(['foreseeable', 'luck', 'unclear']),
      ...winnable,
    }),
  ]),
});

/** A line holds only under the rules that it was found by. */
const nameOf = (play: Play): string =>
  [play.id, play.game.variant.revision, fingerprint(moveCodesOf(play).join())].join(' ');

export function keepReview({ storage }: Session, play: Play, review: Review<Line>): void {
  storage.apply({ kind: 'cache', key: KEY, value: { about: nameOf(play), review } });
}

export function keptReview({ storage }: Session, play: Play): Review<Line> | undefined {
  const kept = storage.contents.peek().cache[KEY];
  return v.is(KeptSchema, kept) && kept.about === nameOf(play) ? kept.review : undefined;
}
