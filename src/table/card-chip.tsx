import type { JSX } from 'preact';
import { type Card, JOKER, rankOf } from '../core/engine/card';
import { cardSign } from './art/letters';
import { type CardLook, inkOf, paperOf } from './art/style';

interface CardChipProps {
  readonly card: Card;
  readonly look: CardLook;
}

/** A card's sign in its own ink on a scrap of its paper, because no red can be read on the felt. */
export function CardChip({ card, look }: CardChipProps): JSX.Element {
  return (
    <b
      class="card-chip"
      aria-hidden="true"
      style={{ color: inkOf(card, look), background: paperOf(look, false)[1] }}
      data-text={rankOf(card) === JOKER ? '★' : cardSign(card, look.letters ?? 'latin')}
    />
  );
}
