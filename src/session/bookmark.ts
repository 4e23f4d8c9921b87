import * as v from 'valibot';
import type { Session } from './session';
import type { Mode } from './table-state';

/** A lesson or a review can be made again from the player's game, so little more is stored. */
const MarkSchema = v.object({
  playId: v.string(),
  step: v.pipe(v.number(), v.integer(), v.minValue(0)),
  isPeeking: v.optional(v.boolean()),
});

export type Place = Omit<v.InferOutput<typeof MarkSchema>, 'playId'>;

/** Stores the player's place in something that is shown over their game, for as long as it lasts. */
export class Bookmark {
  constructor(
    private readonly session: Session,
    private readonly key: string,
    private readonly placeIn: (mode: Mode) => Place | undefined,
  ) {
    let stored: Place | undefined;
    session.table.mode.subscribe((mode) => {
      const place = placeIn(mode);
      if (place?.step === stored?.step && place?.isPeeking === stored?.isPeeking) return;
      stored = place;
      this.mark(place);
    });
  }

  /** Takes up what was interrupted over the game on the table. Says whether there is any such. */
  resume(openAt: (place: Place) => Promise<void>): boolean {
    const { storage, game, table } = this.session;
    const left = storage.contents.peek().cache[this.key];
    if (!v.is(MarkSchema, left) || left.playId !== game.id.peek()) return false;
    void openAt(left).then(() => {
      // The player has played on, and not waited for it.
      if (!this.placeIn(table.mode.peek())) this.mark(undefined);
    });
    return true;
  }

  private mark(place: Place | undefined): void {
    const { storage, game } = this.session;
    const value = place ? { playId: game.id.peek(), ...place } : null;
    storage.apply({ kind: 'cache', key: this.key, value });
  }
}
