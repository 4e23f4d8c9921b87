import { msg } from '../../core/engine/message';
import { catalogue, variantWithId } from '../../games/catalogue';
import {
  bareTitle,
  type GameRef,
  hasOptions,
  type Listing,
  listingsOf,
  ownMark,
} from '../../games/listings';
import type { OwnGames } from '../../games/own/names';
import { placeOf } from '../../games/shelves';

/** The best-known first. The player's own are not among them. */
export const ALL_GAMES: readonly Listing[] = catalogue
  .flatMap(listingsOf)
  .sort((a, b) => placeOf(a) - placeOf(b));

const PRESETS = ALL_GAMES.filter(({ id, variant }) => id !== variant.id);

/** A player's own game has its name only if `own` is given. */
export function gameWithId(id: string, own?: OwnGames): Listing | undefined {
  const variant = variantWithId(id, own);
  return variant ? listingsOf(variant)[0] : PRESETS.find((each) => each.id === id);
}

export const gameIdOf = ({ variant, options }: GameRef): string =>
  PRESETS.find((each) => each.variant.id === variant && hasOptions(options, each.options))?.id ??
  variant;

/** Undefined for a game that only a newer version has, whose records a backup may bring. */
export const gameOf = (played: GameRef, own?: OwnGames): Listing | undefined =>
  gameWithId(gameIdOf(played), own);

/** A game's name in the records, where a player's own is marked as such. */
export function titleWithId(id: string, own?: OwnGames): Listing['title'] {
  const listing = gameWithId(id, own);
  if (!listing) return msg('catalogue.unknownGame', { id });
  const [mark] = ownMark(listing);
  return mark ? msg('own.marked', { name: bareTitle(listing.title), mark }) : listing.title;
}

export const titleOf = (played: GameRef, own?: OwnGames): Listing['title'] =>
  titleWithId(gameIdOf(played), own);
