import type { Badge, Mark } from './board';
import type { Message, Text } from './message';
import type { Pile, Table } from './table';

/** How the player makes each kind of move. A verb is also the first word of a saved move. */
export const GESTURES = {
  /** Carry the top `count` cards of `from` to `to`. */
  build: 'carry',
  /** The top cards of `from` and `to` go together. Offered once, made in either order. */
  pair: 'pair',
  swap: 'pair',
  /** The rest are a tap on `from`; `to` is where the cards go, or `from` if that is no one pile. */
  discard: 'tap',
  turn: 'tap',
  draw: 'tap',
  deal: 'tap',
  /** These three are a tap on the stock, so `from` is the stock even when it is empty. */
  recycle: 'tap',
  redeal: 'tap',
  close: 'tap',
} as const;

export type Verb = keyof typeof GESTURES;

export type Offer = (from: Pile, to: Pile, count: number) => void;

/** What the player tried: a drop on `to`, or a tap if there is no `to`. */
export interface Attempt {
  readonly from: Pile;
  readonly to?: Pile | undefined;
  readonly count: number;
}

/** One kind of move. */
export interface Rule {
  readonly verb: Verb;
  /** The rule in whole sentences, for the rules page and the lesson. */
  readonly says: Text;
  /** The sentence of `says` on how long a run may be, which a lesson keeps for the step that moves one. */
  readonly saysOfRuns?: Message | undefined;
  /** The only statement of legality: offers every legal move of this kind. */
  offer(t: Table, offer: Offer): void;
  play(t: Table, from: Pile, to: Pile, count: number): void;
  /** For a move that shuffles: the same rule with another shuffle, so that the coach cannot foresee it. */
  readonly reshuffled?: (seed: number) => Rule;
  /** For a deal from the stock that is always of one size, but for the last: how many cards. */
  readonly cardsDealt?: number;
  /** Words the reason for an attempt that was not offered, if it concerns this rule. */
  refusal?(t: Table, attempt: Attempt): Text | undefined;
  /** For a rule whose verb's usual words would name a pile that the game does not have. */
  readonly wording?: { readonly instruction: Text; readonly report: Text };
  /** A tap with several targets lights them up and lets the player pick. */
  readonly asks?: boolean;
  /** Otherwise a tap takes the target that scores highest. */
  prefer?(t: Table, move: Move): number;
  /**
   * For a rule that builds sequences which it will not carry whole, as Spider's does with mixed
   * suits: how many cards at the end of `pile` do hold together. Otherwise undefined.
   */
  liftable?(t: Table, pile: Pile): number | undefined;
  /** For a move into a gap: the pile next to it whose card makes the move legal, and so names the gap. */
  neighbour?(t: Table, move: Move): Pile | undefined;
  /** What to print in `pile` while it is empty. */
  mark?(t: Table, pile: Pile): Mark | undefined;
  badge?(t: Table, pile: Pile): Badge | undefined;
}

export interface Move {
  readonly rule: Rule;
  readonly from: Pile;
  readonly to: Pile;
  readonly count: number;
}
