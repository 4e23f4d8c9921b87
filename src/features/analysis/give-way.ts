import { effect, type ReadonlySignal } from '@preact/signals';
import type { Session } from '../../session/session';
import { URGENCY } from './requests';

/**
 * A search takes a whole core, so work that nobody asked for waits while cards are held or move.
 * Preparing deals also waits for a celebration, and for whatever a touch or a turn of the phone began.
 */
export function giveWayToPlayer(
  { leastUrgency, table, page }: Session,
  isStill: ReadonlySignal<boolean>,
): void {
  effect(() => {
    const isCelebrating = table.isCelebrating.value;
    if (!isStill.value && !isCelebrating) leastUrgency.value = URGENCY.review;
    else if (isCelebrating || page.isBeingHandled.value) leastUrgency.value = URGENCY.par;
    else leastUrgency.value = URGENCY.prepare;
  });
}
