// Sets and foundation heights, packed into words for the compact models.
import { KING } from '../../core/engine/card';

/** The index of the highest or the lowest bit that is set, or -1 if none is. */
export const highestBit = (bits: number): number => 31 - Math.clz32(bits);
export const lowestBit = (bits: number): number => highestBit(bits & -bits);

/** About the logarithm to base 2, by sums that come out the same on every device. */
export function doublings(count: number): number {
  const whole = highestBit(count);
  return whole + count / (1 << whole) - 1;
}

export function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** One of the four-bit numbers in a word, such as a suit's height among the foundations'. */
export const nibble = (word: number, index: number): number => (word >> (4 * index)) & 15;

/** The rank up to which every suit is home. */
export const lowestHeight = (heights: number): number =>
  Math.min(nibble(heights, 0), nibble(heights, 1), nibble(heights, 2), nibble(heights, 3));

export const ALL_HOME = KING * 0x1111;

export function cardsAway(heights: number): number {
  let count = 0;
  for (let left = ALL_HOME - heights; left !== 0; left >>= 4) count += left & 15;
  return count;
}

/** The rule of `isSafeAlternating`, for one deck's heights packed in a word. */
export function isSafe(heights: number, rank: number, suit: number): boolean {
  const opposite = Math.min(nibble(heights, suit ^ 1), nibble(heights, suit ^ 3));
  return rank <= opposite + 2 && rank <= nibble(heights, suit ^ 2) + 3;
}
