import type { Card } from '../../core/engine/card';

export const pairOf = (card: Card, under: Card): number => ((card & 63) << 6) | (under & 63);

/** A value for one card lying on another, worked out once for every pair of faces. */
export const pairTable = (value: (card: Card, under: Card) => number): Float32Array =>
  Float32Array.from({ length: 64 * 64 }, (_, pair) => value(pair >> 6, pair & 63));
