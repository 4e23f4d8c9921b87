import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import { type Deal, startPlay } from '../../core/play/play';
import { isInProgress } from '../../records/play-record';
import { randomId, type Session } from '../../session/session';

/** Goes to the table with a challenge or a puzzle: where it was left, or else from its start. */
export async function openTask(
  session: Session,
  game: Game,
  deal: Deal,
  start: Table,
): Promise<void> {
  const { saved, opener, random, clock } = session;
  const begun = saved.all
    .peek()
    .find(
      (each) => each.deal.kind === deal.kind && each.deal.task === deal.task && isInProgress(each),
    );
  if (begun) return opener.resume(begun, 'task');
  opener.startTask(startPlay(randomId(random, 3), game, deal, start, clock.now()));
}
