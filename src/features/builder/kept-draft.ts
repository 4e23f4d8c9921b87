// Unsaved changes wait for the next visit, so that a stray Back loses nothing.
import type { Session } from '../../session/session';

/** Each game that is edited has a draft of its own. A new game's id is empty. */
const keyOf = (id: string): string => `draft:${id}`;

/** The query of the address that would show it. */
export function keptDraft({ storage }: Session, id: string): string | undefined {
  const kept = storage.contents.peek().cache[keyOf(id)];
  return typeof kept === 'string' ? kept : undefined;
}

/** Without a query, the draft is forgotten. */
export function keepDraft(session: Session, id: string, query?: string): void {
  if (query !== keptDraft(session, id))
    session.storage.apply({ kind: 'cache', key: keyOf(id), value: query ?? null });
}
