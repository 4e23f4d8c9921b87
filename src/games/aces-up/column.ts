// A column is a word. Lowest is a card that lies on nothing, and then comes a bit for each later
// round whose card is still there. Below each card's bits is one that says whether it was kept.
import type { Card } from '../../core/engine/card';
import { highestBit } from '../../solver/guides/bits';

/** Words below this hold no more than the lowest card. */
export const FIRST_DEALT = 128;

export const alone = (card: Card): number => card << 1;
export const dealtIn = (round: number): number => 16 << (2 * round);

/** The lowest bit of the top card, which is the one that marks it as kept. */
export const keptBit = (column: number): number =>
  column < FIRST_DEALT ? 1 : 1 << (highestBit(column) - 1);

export const isKept = (column: number): boolean => (column & keptBit(column)) !== 0;
export const withoutTop = (column: number): number => column & (keptBit(column) - 1);
