import { computed } from '@preact/signals';
import * as v from 'valibot';
import type { Session } from './session';
import type { Mode } from './table-state';

/** A lesson or a review can be made again from the player's game, so that and a step say it all. */
const MarkSchema = v.object({
  playId: v.string(),
  step: v.pipe(v.number(), v.integer(), v.minValue(0)),
});

/** Stores the player's place in something that is shown over their game, for as long as it lasts. */
export class Bookmark {
  constructor(
    private readonly session: Session,
    private readonly key: string,
    private readonly stepIn: (mode: Mode) => number | undefined,
  ) {
    let stored: number | undefined;
    computed(() => stepIn(session.table.mode.value)).subscribe((step) => {
      if (step === stored) return;
      stored = step;
      this.mark(step);
    });
  }

  /** Takes up what was interrupted over the game on the table. Says whether there is any such. */
  resume(openAt: (step: number) => Promise<void>): boolean {
    const { storage, game, table } = this.session;
    const left = storage.contents.peek().cache[this.key];
    if (!v.is(MarkSchema, left) || left.playId !== game.id.peek()) return false;
    void openAt(left.step).then(() => {
      // The player has played on, and not waited for it.
      if (this.stepIn(table.mode.peek()) === undefined) this.mark(undefined);
    });
    return true;
  }

  private mark(step: number | undefined): void {
    const { storage, game } = this.session;
    const value = step === undefined ? null : { playId: game.id.peek(), step };
    storage.apply({ kind: 'cache', key: this.key, value });
  }
}
