// The address holds the game that is being made, so that a reload loses nothing.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { attempt, Problem } from '../../core/engine/message';
import { draftOf, idOf, type Recipe } from '../../games/own/recipe';
import { useSession } from '../../ui/use-session';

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

/** The address's query or, after a reload or Back, a later one that had not reached it. */
export function useDraftQuery(): URLSearchParams {
  const { query, hash, isReturn } = useSession().router.route.value;
  return useMemo(() => {
    const [address, unwritten] = swapNote('').split(' ');
    return isReturn && address === hash ? new URLSearchParams(unwritten) : query;
  }, []);
}

/** Rules past the limits could not be read again, so the last ones within them stay in the address. */
export function useDraftInAddress(
  recipe: Recipe,
  from: string,
  name: string,
  isChanged: boolean,
): void {
  const { router, clock } = useSession();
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
}
