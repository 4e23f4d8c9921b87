import { type Card, rankOf } from '../../core/engine/card';
import type { Link } from '../../core/rules/links';

export const pairOf = (card: Card, under: Card): number => ((card & 63) << 6) | (under & 63);

/** A value for one card lying on another, worked out once for every pair of faces. */
export const pairTable = (value: (card: Card, under: Card) => number): Float32Array =>
  Float32Array.from({ length: 64 * 64 }, (_, pair) => value(pair >> 6, pair & 63));

// How a card lies on another is a number from 0 to 4, its "lie".
/** It makes a run with it, or it only fits. */
export const SNUG = 0;
export const FITTING = 1;
/** It does not fit, and is of the same rank. One less is a lower card, and one more a higher. */
export const LEVEL = 3;

export const lieTable = (fits: Link['fits'], isSnug: Link['fits']): Float32Array =>
  pairTable((card, under) => {
    if (fits(card, under)) return isSnug(card, under) ? SNUG : FITTING;
    return LEVEL + Math.sign(rankOf(card) - rankOf(under));
  });
