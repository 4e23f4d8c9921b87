import { JOKER, rankOf } from '../../core/engine/card';
import { cardName } from '../../core/engine/card-names';
import type { Session } from '../../session/session';
import type { Naming } from '../../core/play/move-name';
import { cardSign } from '../../table/art/letters';

/** Names cards as their corners do: "8♦". */
export function cardSigns({ preferences }: Session): Naming {
  const { letters } = preferences.settings.peek();
  return (card) => (rankOf(card) === JOKER ? cardName(card) : cardSign(card, letters));
}
