import { type Card, KING, makeCard, NO_CARD, rankOf, suitOf } from '../../../core/engine/card';
import type { Table } from '../../../core/engine/table';
import type { Game } from '../../../core/engine/variant';
import { lowestBit, nibble } from '../../../solver/guides/bits';
import type { Model, Visitor } from '../../../solver/search/model';
import { Outlook } from './outlook';
import { Reach } from './reach';
import { StepModel, stepOf } from './steps';
import { ACROSS, COLUMN, following, FULL_ROW, LOWEST, PLACES } from '../rows';

// After the places come three bytes about the way here, which share a word and are no part of the key.
const STEPS = PLACES;
/** How many cards have gone from their own column of one row to that of another. */
const DETOURS = PLACES + 1;
/** What `Reach` last said of the kings. It is costly, so it is asked only once in so many steps. */
const FREE_KINGS = PLACES + 2;
const REACH_EVERY = 3;

/** An order of the 2s has four bits a row, for the suit that heads it, if any. */
const headedBy = (suit: number, row: number): number => (suit + 1) << (4 * row);
function headIn(order: number, row: number): Card {
  const suit = nibble(order, row) - 1;
  return suit < 0 ? NO_CARD : makeCard(LOWEST, suit);
}

/**
 * The game without its redeals. While a row's head is empty, the 2s at the other heads can be put in
 * any order. So they are kept in one, and change places only for a 3 or as the last head is filled.
 */
export class GapsModel extends StepModel implements Model {
  private readonly reach = new Reach();
  private readonly outlook = new Outlook();

  constructor(game: Game, start: Table) {
    super(game, start, FREE_KINGS + 1);
  }

  begin(): void {
    this.next.fill(0).set(this.places.map((place) => this.start.top(place)));
    this.outlook.forget();
    this.settleHeads();
  }

  expand(visitor: Visitor): void {
    const { here, reach } = this;
    const { gaps } = reach;
    reach.load(here);
    if ((here[STEPS] ?? 0) % REACH_EVERY === 0) {
      reach.spread();
      if (!reach.canBeSorted) return;
      here[FREE_KINGS] = reach.freeKings;
    }
    let openHeads = 0;
    for (let row = 0; row < 4; row++) if (here[ACROSS * row] === NO_CARD) openHeads |= 1 << row;
    for (let i = 0; i < 4; i++) {
      const gap = gaps[i] ?? 0;
      const card = COLUMN[gap] ? following(here[gap - 1] ?? 0) : NO_CARD;
      if (card === NO_CARD || !this.isIndependent(card, gap)) continue;
      this.carry(card, gap, 0, visitor);
      return;
    }
    for (let i = 0; i < 4; i++) {
      const gap = gaps[i] ?? 0;
      const left = COLUMN[gap] ? (here[gap - 1] ?? 0) : KING;
      if (openHeads && COLUMN[gap] === 1 && rankOf(left) <= LOWEST) this.visitThrees(gap, visitor);
      else if (following(left) !== NO_CARD) this.carry(left + 1, gap, 0, visitor);
    }
    if (openHeads) this.visitTwos(openHeads, visitor);
  }

  isWon(): boolean {
    const { next } = this;
    for (let head = 0; head < PLACES; head += ACROSS) {
      const first = next[head] ?? 0;
      if (rankOf(first) !== LOWEST) return false;
      for (let i = 1; i < FULL_ROW; i++) if (next[head + i] !== first + i) return false;
    }
    return true;
  }

  distance(): number {
    const { next } = this;
    return this.outlook.judge(next, next[FREE_KINGS] ?? 0, next[STEPS] ?? 0, next[DETOURS] ?? 0);
  }

  stage(): number {
    return this.outlook.stage;
  }

  override identify(key: Int32Array): void {
    const way = this.child[STEPS / 4] ?? 0;
    this.child[STEPS / 4] = 0;
    super.identify(key);
    this.child[STEPS / 4] = way;
  }

  /**
   * Whether the move may as well be made now. It may if, until it is made, nothing can take away the
   * card before the gap, and no card can come to lie after this one.
   */
  private isIndependent(card: Card, gap: number): boolean {
    const after = (this.reach.placeOf[card] ?? 0) + 1;
    return this.reach.spread(gap, rankOf(card) < KING && COLUMN[after] ? after : -1);
  }

  private isAtHead(card: Card): boolean {
    return COLUMN[this.reach.placeOf[card] ?? 0] === 0;
  }

  private visitThrees(gap: number, visitor: Visitor): void {
    for (let suit = 0; suit < 4; suit++) {
      const two = makeCard(LOWEST, suit);
      if (this.isAtHead(two)) this.carry(two + 1, gap, 0, visitor);
    }
  }

  private visitTwos(openHeads: number, visitor: Visitor): void {
    let atHeads = 0;
    for (let suit = 0; suit < 4; suit++) {
      if (this.isAtHead(makeCard(LOWEST, suit))) atHeads |= 1 << suit;
    }
    for (let left = 15 ^ atHeads; left !== 0; left &= left - 1) {
      const two = makeCard(LOWEST, lowestBit(left));
      if (openHeads & (openHeads - 1)) this.carry(two, ACROSS * lowestBit(openHeads), 0, visitor);
      else this.visitOrders(two, atHeads | (left & -left), 0, 0, visitor);
    }
  }

  /** This 2 fills the last head. `suits` are still to be given a row, from `row` on. */
  private visitOrders(
    two: Card,
    suits: number,
    row: number,
    heads: number,
    visitor: Visitor,
  ): void {
    if (suits === 0) {
      let own = 0;
      while (headIn(heads, own) !== two) own++;
      this.carry(two, ACROSS * own, heads, visitor);
    } else if (rankOf(this.here[ACROSS * row] ?? 0) > LOWEST) {
      this.visitOrders(two, suits, row + 1, heads, visitor);
    } else {
      for (let left = suits; left !== 0; left &= left - 1) {
        const more = heads | headedBy(lowestBit(left), row);
        this.visitOrders(two, suits ^ (left & -left), row + 1, more, visitor);
      }
    }
  }

  private carry(card: Card, to: number, heads: number, visitor: Visitor): void {
    const { next } = this;
    const from = this.reach.placeOf[card] ?? 0;
    this.copyParent();
    next[from] = NO_CARD;
    next[to] = card;
    for (let row = 0; heads && row < 4; row++) {
      if (nibble(heads, row)) next[ACROSS * row] = headIn(heads, row);
    }
    this.count(STEPS);
    if (COLUMN[from] === COLUMN[to] && COLUMN[to] === rankOf(card) - LOWEST) this.count(DETOURS);
    this.settleHeads();
    visitor.visit(stepOf(card, to), 1);
  }

  private count(byte: number): void {
    this.next[byte] = Math.min(255, (this.next[byte] ?? 0) + 1);
  }

  /** If a head is empty, each 2 at a head goes before its 3 if it can, and the rest take the first rows. */
  private settleHeads(): void {
    const { next } = this;
    if (next[0] && next[ACROSS] && next[2 * ACROSS] && next[3 * ACROSS]) return;
    let suits = 0;
    for (let head = 0; head < PLACES; head += ACROSS) {
      if (rankOf(next[head] ?? 0) !== LOWEST) continue;
      suits |= 1 << suitOf(next[head] ?? 0);
      next[head] = NO_CARD;
    }
    for (let head = 0; head < PLACES; head += ACROSS) {
      const second = next[head + 1] ?? 0;
      if (next[head] || rankOf(second) !== LOWEST + 1 || !(suits & (1 << suitOf(second)))) continue;
      next[head] = second - 1;
      suits ^= 1 << suitOf(second);
    }
    for (let head = 0; suits !== 0; head += ACROSS) {
      if (next[head]) continue;
      next[head] = makeCard(LOWEST, lowestBit(suits));
      suits &= suits - 1;
    }
  }
}
