// The address holds the game that is being made, so that a reload loses nothing.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { attempt, Problem } from '../../core/engine/message';
import { draftOf, idOf, type Recipe } from '../../games/own/recipe';
import { useSession } from '../../ui/use-session';
import { keepDraft, keptDraft } from './kept-draft';

/** Safari limits how often the address may be written, and a name is typed letter by letter. */
const PAUSE_MS = 400;
/** Holds an address and the query that it is about to get. A reload does not wait for the pause. */
const UNWRITTEN = 'patience:draft';

/** Gives the note that was there. Where storage is denied, the address has to do alone. */
function swapNote(note: string): string {
  try {
    const old = sessionStorage.getItem(UNWRITTEN);
    sessionStorage.setItem(UNWRITTEN, note);
    return old ?? '';
  } catch {
    return '';
  }
}

export function draftIn(id: string | null | undefined): Recipe | undefined {
  const recipe = id ? attempt(() => draftOf(id)) : undefined;
  return recipe instanceof Problem ? undefined : recipe;
}

/**
 * The address's query or, after a reload or Back, a later one that had not reached it. An address
 * with no draft gets the one that was left on an earlier visit.
 */
export function useDraftQuery(): URLSearchParams {
  const session = useSession();
  const { id, query, hash, isReturn } = session.router.route.value;
  return useMemo(() => {
    const [address, unwritten] = swapNote('').split(' ');
    if (isReturn && address === hash) return new URLSearchParams(unwritten);
    return query.has('draft') ? query : new URLSearchParams(keptDraft(session, id) ?? query);
  }, []);
}

/** Rules past the limits could not be read again, so the last ones within them are what is kept. */
export function useDraftKeeping(
  recipe: Recipe,
  from: string,
  name: string,
  { isChanged, isUnsaved }: { isChanged: boolean; isUnsaved: boolean },
): void {
  const session = useSession();
  const { router, clock } = session;
  const givenId = useRef(router.route.peek().id).current;
  const readable = useRef('');
  const id = idOf(recipe);
  if (draftIn(id)) readable.current = id;
  const query = new URLSearchParams({ draft: readable.current, from, name }).toString();
  useLayoutEffect(() => {
    if (!isChanged) return;
    const route = router.route.peek();
    swapNote(`${location.hash} ${query}`);
    return clock.after(PAUSE_MS, () => {
      if (router.route.peek() === route)
        router.showAddress(`#/build${route.id && `/${route.id}`}?${query}`);
    });
  }, [query, isChanged]);
  // Only to look at another draft's address does not replace the one that waits.
  const isOpen = useRef(false);
  useLayoutEffect(() => {
    if (isOpen.current && isChanged) keepDraft(session, givenId, isUnsaved ? query : undefined);
    isOpen.current = true;
  }, [query, isChanged, isUnsaved]);
}
