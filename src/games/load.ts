import type { OwnGames } from './own/names';
import { isOwnId, type Listing, listingsOf } from './listings';
import { klondike } from './klondike/rules';

/** The game of a first visit. It comes with the app's first download; the others follow. */
export const firstVariant = klondike;

/** Asking for all the files at once would hold up a touch. */
export async function loadGamesInTurn(): Promise<void> {
  const { groups } = await import('./groups.generated');
  for (const { load } of groups) await load();
}

/** Downloads a game with the few that share its file. Only a preset's id, or a wrong one, needs them all. */
export async function loadListing(id: string, own: () => OwnGames): Promise<Listing | undefined> {
  if (isOwnId(id)) return listingsOf((await import('./own/variant')).ownVariant(id, own))[0];
  const { groups } = await import('./groups.generated');
  const group = groups.find(({ ids }) => ids.includes(id));
  const loaded = await Promise.all((group ? [group] : groups).map(({ load }) => load()));
  return loaded
    .flatMap(({ variants }) => variants.flatMap(listingsOf))
    .find((listing) => listing.id === id);
}
