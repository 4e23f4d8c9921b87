import { ACE, type Card, KING, makeCard, NO_CARD, rankOf, suitOf } from '../../../core/engine/card';
import { bitCount, lowestBit } from '../../../solver/guides/bits';
import { ACROSS, COLUMN, following, LOWEST, PLACES } from '../rows';
import { stepOf } from './steps';

/**
 * A plan has a byte of urgency for each card in each place, at `stepOf(card, place)`. The bytes
 * of the aces, which are out of play, say which suit is to head which row.
 */
export const PLAN_BYTES = 64 * 64;
/** A longer game is cut short. A win takes about 100. */
const MOST_STEPS = 240;

/** What adds to a move's urgency, which is below 128 in the plan. */
const HABITS = { two: -20, kingToEnd: 54, opensGapAfterKing: -60, opensGapAfterGap: -20 };

/** By rank and column. */
const ARRIVALS = new Int8Array(16 * 16);
ARRIVALS[16 * LOWEST] = HABITS.two;
ARRIVALS[16 * KING + ACROSS - 1] = HABITS.kingToEnd;

/** By the rank before the place that a card leaves. */
const DEPARTURES = new Int8Array(16);
DEPARTURES[NO_CARD] = HABITS.opensGapAfterGap;
DEPARTURES[KING] = HABITS.opensGapAfterKing;

/** Plays a game without redeals to its end, always by the move that a plan finds most urgent. */
export class Rehearsal {
  readonly cards = new Uint8Array(PLACES);
  readonly steps = new Int32Array(MOST_STEPS);
  private length = 0;
  private readonly placeOf = new Uint8Array(64);
  private readonly gaps = new Uint8Array(4);
  /** By gap: its best bid, which stands until a move beside it, with the gap in two more bits. */
  private readonly bids = new Int32Array(4);
  /** A bit for each suit whose 2 is at a head. While a head is empty, they can be in any order. */
  private twos = 0;
  private emptyHeads = 0;
  /** Four bits a row for the 3s that have gone there meanwhile, or they would go round for ever. */
  private threes = 0;

  constructor(private readonly start: Uint8Array) {}

  /** Returns the number of steps. */
  play(plan: Uint8Array): number {
    const { gaps, bids, steps } = this;
    this.layOut();
    let length = 0;
    for (let from = -1, to = -1; length < MOST_STEPS; length++) {
      let best = 0;
      for (let i = 0; i < 4; i++) {
        const gap = gaps[i] ?? 0;
        const isStale =
          from < 0 || gap === from || gap === from + 1 || gap === to + 1 || (COLUMN[gap] ?? 0) < 2;
        if (isStale) bids[i] = 4 * this.bestFor(plan, gap) + i;
        best = Math.max(best, bids[i] ?? 0);
      }
      if (best < 4) break;
      to = gaps[best & 3] ?? 0;
      steps[length] = this.carry(plan, (best >> 2) & 63, best & 3);
      from = gaps[best & 3] ?? 0;
    }
    return (this.length = length);
  }

  line(): Int32Array<ArrayBuffer> {
    return this.steps.slice(0, this.length);
  }

  private layOut(): void {
    const { start, cards, placeOf, gaps } = this;
    this.twos = this.emptyHeads = this.threes = 0;
    for (let place = 0, found = 0; place < PLACES; place++) {
      const card = (cards[place] = start[place] ?? 0);
      placeOf[card] = place;
      if (card === NO_CARD) gaps[found++] = place;
      if (COLUMN[place]) continue;
      if (card === NO_CARD) this.emptyHeads++;
      if (rankOf(card) === LOWEST) this.twos |= 1 << suitOf(card);
    }
  }

  private takesAnyThree(gap: number): boolean {
    return this.emptyHeads > 0 && COLUMN[gap] === 1 && rankOf(this.cards[gap - 1] ?? 0) <= LOWEST;
  }

  /** The most urgent card for a gap, as a `bid`, or 0 if it takes none. */
  private bestFor(plan: Uint8Array, gap: number): number {
    const column = COLUMN[gap] ?? 0;
    if (column && !this.takesAnyThree(gap)) {
      const card = following(this.cards[gap - 1] ?? 0);
      return card && this.bid(plan, card, gap);
    }
    let suits = column ? this.twos & ~(this.threes >> (4 * rowOf(gap))) : 15 ^ this.twos;
    let best = 0;
    for (; suits !== 0; suits &= suits - 1)
      best = Math.max(best, this.bid(plan, makeCard(LOWEST + column, lowestBit(suits)), gap));
    return best;
  }

  /** A positive number that grows with the move's urgency, and has the card in its last six bits. */
  private bid(plan: Uint8Array, card: Card, to: number): number {
    const from = this.placeOf[card] ?? 0;
    const urgency =
      (plan[stepOf(card, to)] ?? 0) +
      (ARRIVALS[16 * rankOf(card) + (COLUMN[to] ?? 0)] ?? 0) +
      (COLUMN[from] ? (DEPARTURES[rankOf(this.cards[from - 1] ?? 0)] ?? 0) : 0);
    return 64 * (256 + urgency) + card;
  }

  /** Fills one of the four gaps, and returns the step. */
  private carry(plan: Uint8Array, card: Card, gap: number): number {
    const { cards, placeOf, gaps } = this;
    const to = gaps[gap] ?? 0;
    const from = placeOf[card] ?? 0;
    if (this.takesAnyThree(to)) this.threes |= 1 << (4 * rowOf(to) + suitOf(card));
    cards[from] = NO_CARD;
    cards[to] = card;
    placeOf[card] = to;
    gaps[gap] = from;
    if (COLUMN[from] === 0) this.emptyHeads++;
    if (COLUMN[to] === 0) {
      this.twos |= 1 << suitOf(card);
      if (--this.emptyHeads === 0) this.orderTwos(plan);
    }
    return stepOf(card, placeOf[card] ?? 0);
  }

  /** The last head has been filled, which fixes the 2s in the order that the plan wants. */
  private orderTwos(plan: Uint8Array): void {
    const count = bitCount(this.twos);
    let suits = this.twos;
    for (let head = 0; head < PLACES; head += ACROSS) {
      if (rankOf(this.cards[head] ?? 0) !== LOWEST) continue;
      let best = 0;
      for (let left = suits; left !== 0; left &= left - 1) {
        const suit = lowestBit(left);
        best = Math.max(best, 4 * (plan[stepOf(makeCard(ACE, suit), head + count)] ?? 0) + suit);
      }
      const two = makeCard(LOWEST, best & 3);
      suits ^= 1 << suitOf(two);
      this.cards[head] = two;
      this.placeOf[two] = head;
    }
  }
}

const rowOf = (place: number): number => (place / ACROSS) | 0;
