// Keeping, replacing and deleting the player's own games. None of it touches a save or a result.
import { shuffled } from '../../core/engine/random';
import { setUpGame, type Variant } from '../../core/engine/variant';
import { DEALS_IN_STOCK } from '../../games/deal-pool';
import type { Session } from '../../session/session';
import type { DealTrial } from '../../solver/protocol';
import { keepDraft } from './kept-draft';

/** The game takes the tile, and the star, of the one that it was edited from. */
export function keepGame({ preferences }: Session, id: string, name: string, replaced = id): void {
  const { ownGames, ownNames, favourites } = preferences.settings.peek();
  const swapped = (ids: readonly string[]): string[] => [
    ...new Set(ids.map((each) => (each === replaced ? id : each))),
  ];
  preferences.change({
    ownGames: swapped([...ownGames, id]),
    ownNames: { ...ownNames, [id]: name },
    favourites: swapped(favourites),
  });
}

export function deleteGame(session: Session, id: string): void {
  const { preferences } = session;
  keepDraft(session, id);
  const { ownGames, favourites } = preferences.settings.peek();
  const without = (ids: readonly string[]): string[] => ids.filter((each) => each !== id);
  preferences.change({ ownGames: without(ownGames), favourites: without(favourites) });
}

/** Some of the deals that were won while the game was measured become its first. */
export function stockDeals(
  { supply, random }: Session,
  variant: Variant,
  trials: readonly DealTrial[],
): void {
  const game = setUpGame(variant);
  if (supply.prepared(game).length > 0) return;
  const won = trials.flatMap(({ verdict }, i) => (verdict === 'winnable' ? i + 1 : []));
  for (const number of shuffled(won, random).slice(0, DEALS_IN_STOCK))
    supply.addPrepared(game, { number, kind: 'winnable' });
}
