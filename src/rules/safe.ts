import { type Card, DIAMONDS, HEARTS, CLUBS, isRed, rankOf, SPADES, suitOf } from '../engine/card';
import type { Pile, Table } from '../engine/table';

/**
 * In a one-deck game built in alternating colours, nothing can need this card any more: every card
 * that could lie on it can go up instead, and so can every card that could lie on those.
 */
export function isSpareAlternating(t: Table, foundations: readonly Pile[], card: Card): boolean {
  const height = (suit: number): number => {
    const home = foundations.find((pile) => !t.isEmpty(pile) && suitOf(t.top(pile)) === suit);
    return home === undefined ? 0 : rankOf(t.top(home));
  };
  const opposite = isRed(card)
    ? Math.min(height(SPADES), height(CLUBS))
    : Math.min(height(HEARTS), height(DIAMONDS));
  const twin = height(suitOf(card) ^ 2);
  return rankOf(card) <= opposite + 2 && rankOf(card) <= twin + 3;
}
