import { NO_CARD, rankOf, suitOf } from '../../core/engine/card';
import type { Move } from '../../core/engine/rule';
import type { Pile, Table } from '../../core/engine/table';
import { type Configured, type Game, pilesOf } from '../../core/engine/variant';
import { PackedModel } from '../../solver/guides/packed-model';
import type { Visitor } from '../../solver/search/model';
import type { BayanConfig } from './rules';

// Weights that score a position, higher being better. They were tuned automatically, then rounded.
/** A card that matches the one that is one, two or three places on. */
const [MATCH_AT_ONE, MATCH_AT_TWO, MATCH_AT_THREE] = [3, 2, 1.7];
/** A card that can neither move nor be covered. */
const STUCK_CARD = -3.2;
/** A stranded card: it has no match later in the line, so that nothing there can cover it. */
const NO_LATER_MATCH = -18;
/** Such a card also scores `placeToGo` for each place, up to so many, back to one that it could cover. */
const FURTHEST = 12;
/** Each place by which a card's next match is out of reach. */
const PLACE_OUT_OF_REACH = -0.8;
/** Two cards of a rank, the only way to join two suits. It is divided by the length of the line. */
const SAME_RANK_PAIR = 20;
/** A card at the front that no move has touched yet. */
const UNTOUCHED_CARD = 2.2;

const MATCHES = Uint8Array.from({ length: 64 * 64 }, (_, i) => {
  const [a, b] = [i >> 6, i & 63];
  const isMatch = rankOf(a) === rankOf(b) || suitOf(a) === suitOf(b);
  return Number(isMatch && a !== NO_CARD && b !== NO_CARD);
});
export const match = (a: number | undefined, b: number | undefined): number =>
  MATCHES[((a ?? 0) << 6) | (b ?? 0)] ?? 0;

const NOWHERE = 99;

/** A step is a pile's place in the line and the place that it moves to. */
export const stepOf = (from: number, to: number): number => (from << 8) | to;

/** What the game's models share: the line, and the real move for a step. */
export abstract class LineModel extends PackedModel {
  protected readonly line: readonly Pile[];

  constructor(game: Game, start: Table, byteCount: number) {
    super(game, start, byteCount);
    this.line = pilesOf(game, 'place');
  }

  protected isStep(step: number, { from, to }: Move): boolean {
    return from === this.line[step >> 8] && to === this.line[step & 255];
  }
}

/** A position is the top card of each pile, since a covered card never comes back. */
export class BayanModel extends LineModel {
  private readonly dealt: Uint8Array;
  private readonly leap: number;
  /** By suit, a bit for each rank that is left. */
  private readonly ranksBySuit = new Int32Array(4);
  /** How many cards of each rank `distance` has passed on its way back from the end of the line. */
  private readonly rankCounts = new Uint8Array(16);
  /** Where it last saw each rank, and from index 16 each suit. */
  private readonly lastAt = new Uint8Array(20);

  /** Of the cards at the front that still lie as dealt, only the last `frontReach` move, unless nothing else can. */
  constructor(
    game: Game & Configured<BayanConfig>,
    start: Table,
    private readonly frontReach: number,
    private readonly placeToGo: number,
  ) {
    super(game, start, 56);
    this.dealt = Uint8Array.from(this.line, (pile) => start.top(pile));
    this.leap = game.config.leap;
  }

  begin(): void {
    this.next.set(this.dealt);
  }

  expand(visitor: Visitor): void {
    const { here, next, leap } = this;
    const limit = this.untouchedCount(here) - this.frontReach;
    let hasMoved = false;
    for (let from = here.indexOf(NO_CARD) - 1; from > 0 && (from >= limit || !hasMoved); from--) {
      for (let to = from - 1; to >= 0 && to >= from - leap; to -= leap - 1) {
        if (!match(here[from], here[to])) continue;
        hasMoved = true;
        this.copyParent();
        next[to] = here[from] ?? 0;
        for (let i = from; next[i]; i++) next[i] = here[i + 1] ?? 0;
        visitor.visit(stepOf(from, to), 1);
      }
    }
  }

  isWon(): boolean {
    return this.next[1] === NO_CARD;
  }

  distance(): number {
    const { next, leap, ranksBySuit, rankCounts, lastAt } = this;
    const length = next.indexOf(NO_CARD);
    for (let i = 0; i < 20; i++) lastAt[i] = NOWHERE;
    for (let i = 0; i < 16; i++) rankCounts[i] = ranksBySuit[i & 3] = 0;
    let score = UNTOUCHED_CARD * this.untouchedCount(next);
    let sameRankPairs = 0;
    for (let i = length - 1; i >= 0; i--) {
      const card = next[i] ?? 0;
      const [rank, suit] = [rankOf(card), suitOf(card)];
      const one = match(card, next[i + 1]);
      const two = match(card, next[i + 2]);
      const three = match(card, next[i + 3]);
      score += MATCH_AT_ONE * one + MATCH_AT_TWO * two + MATCH_AT_THREE * three;
      const canMove =
        (i > 0 && match(card, next[i - 1])) || (i >= leap && match(card, next[i - leap]));
      if (!one && !(leap === 2 ? two : three) && !canMove) score += STUCK_CARD;
      const ahead = Math.min(lastAt[rank] ?? 0, lastAt[16 + suit] ?? 0);
      if (ahead === NOWHERE) {
        let back = 1;
        while (back < FURTHEST && (back > i || !match(card, next[i - back]))) back++;
        score += NO_LATER_MATCH + (i < length - 1 ? this.placeToGo * back : 0);
      } else {
        score += PLACE_OUT_OF_REACH * Math.max(0, ahead - i - leap);
      }
      lastAt[rank] = lastAt[16 + suit] = i;
      sameRankPairs += rankCounts[rank] ?? 0;
      rankCounts[rank] = (rankCounts[rank] ?? 0) + 1;
      ranksBySuit[suit] = (ranksBySuit[suit] ?? 0) | (1 << rank);
    }
    return this.hasUnconnectedSuits()
      ? Infinity
      : 20 * length - score - (SAME_RANK_PAIR * sameRankPairs) / length;
  }

  private untouchedCount(cards: Uint8Array): number {
    let count = 0;
    while (cards[count] && cards[count] === this.dealt[count]) count++;
    return count;
  }

  /** Only matching cards ever merge, so groups of suits with no rank in common stay apart. */
  private hasUnconnectedSuits(): boolean {
    const { ranksBySuit } = this;
    let joined = ranksBySuit[suitOf(this.next[0] ?? 0)] ?? 0;
    let all = 0;
    for (let i = 0; i < 12; i++) {
      const own = ranksBySuit[i & 3] ?? 0;
      if (own & joined) joined |= own;
      all |= own;
    }
    return joined !== all;
  }
}
