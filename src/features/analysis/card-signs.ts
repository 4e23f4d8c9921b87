import { JOKER, rankOf, suitOf } from '../../core/engine/card';
import { cardName } from '../../core/engine/card-names';
import type { Session } from '../../session/session';
import type { Naming } from '../../core/play/move-name';
import { rankIndex } from '../../table/art/letters';

const SUIT_SIGNS = '♠♥♣♦';
/** Keeps a phone from drawing the suit as an emoji. */
const AS_TEXT = '\uFE0E';

/** Names cards as their corners do: "8♦". */
export function cardSigns({ preferences }: Session): Naming {
  const { letters } = preferences.settings.peek();
  return (card) =>
    rankOf(card) === JOKER
      ? cardName(card)
      : rankIndex(rankOf(card), letters) + SUIT_SIGNS.charAt(suitOf(card)) + AS_TEXT;
}
