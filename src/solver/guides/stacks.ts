import { type Card, FACE_DOWN, isFaceUp, KING, rankOf, suitOf } from '../../core/engine/card';
import { mixed } from '../search/model';
import { ALL_HOME, nibble } from './bits';
import { FITTING, pairOf } from './pairs';

/** The cards of a pile, by the number that `Stacks` gave them. */
export type Stack = number;
/** The two empty stacks. The second is for the one pile that a stock is drawn onto. */
export const EMPTY = 0;
export const EMPTY_FED = 1;

/** What a stack costs. Each list is by how a card lies, and what it leaves out is free. */
export interface StackCosts {
  /** A card on one that shows, and what it adds in a column with hidden cards or in the fed pile. */
  readonly joint: readonly number[];
  readonly overHidden?: readonly number[];
  readonly fed?: readonly number[];
  /** A card on a hidden one. */
  readonly onHidden?: readonly number[];
  /** What a card adds above a lower one, and above a lower one of its suit. */
  readonly blocker?: readonly number[];
  readonly ownSuit?: readonly number[];
  /** Each rank of a card that does not fit where it lies. */
  readonly rank?: number;
  /** A column's first card, and what it adds if it is not a king or is hidden. */
  readonly base: number;
  readonly lowBase: number;
  readonly unopened?: number;
  /** The first card of the fed pile. */
  readonly fedBase?: number;
}

/** By `pairOf`: how one card lies on another, and whether they move together. */
export interface Pairs {
  readonly lies: Float32Array;
  readonly holds: Float32Array;
}

// The words of a stack.
/** Its top card, and above that the stack under it. */
const TOP = 0;
const COST = 1;
/** A byte each: how many cards at the top move together, the lowest rank, and the flags below. */
const TRAITS = 2;
/** By suit, four bits for its lowest rank. */
const LOWEST = 3;
const WORDS = 4;

const HAS_HIDDEN = 1 << 16;
const IS_FED = 1 << 17;

const FIRST_STACKS = 512;
const MOST_STACKS = 2 ** 19;
/** More than any one position's children can add. */
const HEADROOM = 2 ** 12;

/**
 * Numbers each different stack of cards as it is met. A stack is its top card and the stack under
 * that, so it is stored and judged only once however many positions hold it.
 */
export class Stacks {
  private words = new Int32Array(WORDS * FIRST_STACKS);
  private costs = new Float32Array(this.words.buffer);
  private index = new Int32Array(2 * FIRST_STACKS);
  private count = 2;

  constructor(
    private readonly pairs: Pairs,
    private readonly prices: StackCosts,
  ) {
    this.words.set([0, 0, KING << 8, ALL_HOME, 0, 0, (KING << 8) | IS_FED, ALL_HOME]);
  }

  get isFull(): boolean {
    return this.count > MOST_STACKS - HEADROOM;
  }

  /** Makes room, if it is running short. No number that was given out may be used after this. */
  tidy(): void {
    if (this.count < MOST_STACKS / 2) return;
    this.count = 2;
    this.index.fill(0);
  }

  top(stack: Stack): Card {
    return this.word(stack, TOP) & 255;
  }

  under(stack: Stack): Stack {
    return this.word(stack, TOP) >> 8;
  }

  /** How many cards at the top move together. */
  run(stack: Stack): number {
    return this.word(stack, TRAITS) & 255;
  }

  cost(stack: Stack): number {
    return this.costs[WORDS * stack + COST] ?? 0;
  }

  /** The stack with this card on it. */
  with(under: Stack, card: Card): Stack {
    const top = (under << 8) | card;
    const slot = this.slotOf(top);
    const known = this.index[slot] ?? 0;
    if (known !== 0) return known;
    const stack = (this.index[slot] = this.count++);
    this.describe(stack, under, card);
    if (WORDS * this.count === this.words.length) this.grow();
    return stack;
  }

  /** The stack with its top card face up. */
  shown(stack: Stack): Stack {
    const card = this.top(stack);
    return card < FACE_DOWN ? stack : this.with(this.under(stack), card ^ FACE_DOWN);
  }

  private word(stack: Stack, word: number): number {
    return this.words[WORDS * stack + word] ?? 0;
  }

  private slotOf(top: number): number {
    const { index } = this;
    const mask = index.length - 1;
    let slot = mixed(top) & mask;
    while (index[slot] !== 0 && this.word(index[slot] ?? 0, TOP) !== top) slot = (slot + 1) & mask;
    return slot;
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(4 * old.length);
    this.words.set(old);
    this.costs = new Float32Array(this.words.buffer);
    this.index = new Int32Array(4 * this.index.length);
    for (let stack = 2; stack < this.count; stack++) {
      this.index[this.slotOf(this.word(stack, TOP))] = stack;
    }
  }

  private describe(stack: Stack, under: Stack, card: Card): void {
    const { words } = this;
    const at = WORDS * stack;
    const below = this.top(under);
    const run = isFaceUp(below) && this.pairs.holds[pairOf(card, below)] ? this.run(under) + 1 : 1;
    const traits = this.word(under, TRAITS);
    const flags = (traits & (HAS_HIDDEN | IS_FED)) | (card < FACE_DOWN ? 0 : HAS_HIDDEN);
    const lowest = this.word(under, LOWEST);
    const drop = Math.max(0, nibble(lowest, suitOf(card)) - rankOf(card));
    words[at + TOP] = (under << 8) | card;
    words[at + TRAITS] = run | (Math.min(nibble(traits, 2), rankOf(card)) << 8) | flags;
    words[at + LOWEST] = lowest - (drop << (4 * suitOf(card)));
    this.costs[at + COST] = this.cost(under) + this.priceOn(under, card);
  }

  private priceOn(under: Stack, card: Card): number {
    const { prices } = this;
    const { rank: perRank = 0, base, lowBase, unopened = 0, fedBase = 0 } = prices;
    const rank = rankOf(card);
    if (under === EMPTY_FED) return fedBase;
    if (under === EMPTY)
      return base + (rank < KING ? lowBase : 0) + (card < FACE_DOWN ? 0 : unopened);
    const traits = this.word(under, TRAITS);
    const lie = this.pairs.lies[pairOf(card, this.top(under))] ?? 0;
    const isOnHidden = this.top(under) >= FACE_DOWN;
    let total = price(isOnHidden ? prices.onHidden : prices.joint, lie);
    if (traits & HAS_HIDDEN && !isOnHidden) total += price(prices.overHidden, lie);
    if (traits & IS_FED) total += price(prices.fed, lie);
    if (rank > nibble(traits, 2)) total += price(prices.blocker, lie);
    if (rank > nibble(this.word(under, LOWEST), suitOf(card))) total += price(prices.ownSuit, lie);
    return lie > FITTING ? total + perRank * rank : total;
  }
}

const price = (list: readonly number[] | undefined, lie: number): number => list?.[lie] ?? 0;
