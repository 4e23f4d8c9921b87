import type { Session } from '../../session/session';
import { leaveReplay, seek } from './replay';

/** Left, Right, Home and End go through the moves, unless the focus is on the cards. Escape closes. */
export function onReplayKey(session: Session, event: KeyboardEvent): void {
  const { key, target, altKey, ctrlKey, metaKey, repeat } = event;
  const mode = session.table.mode.peek();
  if (mode.kind !== 'replay' || session.table.sheet.peek() || altKey || ctrlKey || metaKey) return;
  // An Escape that is held down has already closed a sheet.
  if (key === 'Escape' && !repeat) leaveReplay(session);
  const { cursor, steps } = mode.play;
  const to = { ArrowLeft: cursor - 1, ArrowRight: cursor + 1, Home: 0, End: steps.length }[key];
  if (to === undefined || (target instanceof Element && target.closest('.mirror'))) return;
  event.preventDefault();
  seek(session, to, false);
}
