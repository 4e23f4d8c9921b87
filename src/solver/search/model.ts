import type { Move } from '../../core/engine/rule';

/** What a model tells of each child that it has written. */
export interface Visitor {
  /** `step` is the model's own name for the way there, and `cost` is its length in moves. */
  visit(step: number, cost: number): void;
}

/**
 * A game as the searches see it. A position is a fixed number of words, passed through two buffers
 * so that nothing is allocated.
 */
export interface Model {
  /** The position to expand, which the search writes. */
  readonly parent: Int32Array;
  /** The position just reached, which the model writes. */
  readonly child: Int32Array;
  /** Its own memory has run out, so that `expand` writes no more children. */
  readonly isFull?: boolean;
  /** Writes the starting position as the child. */
  begin(): void;
  /** Writes each child of the parent in turn. */
  expand(visitor: Visitor): void;
  isWon(): boolean;
  /** How far the child looks from a win, or Infinity if it is certainly lost. */
  distance(): number;
  /** Which stage of the game the child is in, for a search by stages. It is asked after `distance`. */
  stage?(): number;
  /** Writes two well-mixed words, which are equal only for children that are as good as the same. */
  identify(key: Int32Array): void;
  /** The real moves for steps that lead from the start to a win. */
  movesFor(steps: readonly number[]): Move[];
}

/** Spreads every bit of a word over the whole word, one to one (the MurmurHash3 finaliser). */
export function mixed(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
