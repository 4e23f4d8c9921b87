import { type Card, rankOf } from '../../core/engine/card';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import { bitCount, highestBit, lowestBit } from '../../solver/guides/bits';
import { Relaxation } from '../../solver/guides/packed-model';
import type { Model, Visitor } from '../../solver/search/model';
import { beats, COLUMNS, forEachDealt, HIGHEST, roundOf, ROUNDS } from './cards';

// A column is a word: a bit for each round whose card is still there, and above those a card that
// was put in it when it was empty. Then come the round, and by suit the ranks that are still in play.
const BASE = 16;
const DEALT = (1 << BASE) - 1;
const IS_HELPER = 64 << BASE;
const ROUND = 4;
const IN_PLAY = 5;

/**
 * An easier game, which sets aside the cards of all but the last few `rounds`. An empty column may
 * take one of those as a helper, to beat a card, and the helper must then go like any other. It is
 * the lowest that will do, and is swapped for a higher one when that is needed, so it is never harder
 * to beat than the real card there.
 */
export class HelpersModel extends Relaxation implements Model {
  /** By column and round. The cards on the table count as dealt in the first rounds. */
  private readonly cards = new Uint8Array(16 * COLUMNS);
  /** By suit, the ranks that can be set aside. */
  private readonly spare = new Int32Array(4);
  private readonly tops = new Uint8Array(COLUMNS);
  private readonly first: Int32Array;

  constructor(game: Game, start: Table, rounds: number) {
    super(4 * (IN_PLAY + 4));
    const { child, spare } = this;
    const now = roundOf(game, start);
    const skipped = ROUNDS - rounds;
    child[ROUND] = Math.max(now, skipped + 1);
    forEachDealt(game, start, (card, column, round) => {
      const [suit, bit] = [card >> 4, 1 << rankOf(card)];
      const isSkipped = Math.max(now, round) <= skipped;
      this.cards[16 * column + round] = card;
      if (isSkipped) {
        spare[suit] = (spare[suit] ?? 0) | bit;
        return;
      }
      this.flip(IN_PLAY + suit, bit);
      if (round <= (child[ROUND] ?? 0)) this.flip(column, 1 << round);
    });
    this.first = child.slice();
  }

  begin(): void {
    this.child.set(this.first);
  }

  expand(visitor: Visitor): void {
    const { parent, tops } = this;
    for (let column = 0; column < COLUMNS; column++) tops[column] = this.topOf(parent, column);
    for (let column = 0; column < COLUMNS; column++) {
      const top = tops[column] ?? 0;
      const word = parent[column] ?? 0;
      if (this.isBeaten(parent, top)) {
        this.copyParent();
        this.discard(column);
        this.finish(visitor);
      }
      for (let other = 0; other < COLUMNS; other++) {
        const card = tops[other] ?? 0;
        if (other === column || card === 0) continue;
        if (word === 0) {
          this.copyParent();
          this.child[column] = this.lift(other);
          this.finish(visitor);
        }
        if (
          word === 0 ||
          (word & IS_HELPER && !(word & DEALT) && (top ^ card) < 16 && top <= card)
        ) {
          this.visitHelper(column, card, visitor);
        }
      }
    }
    const round = (parent[ROUND] ?? 0) + 1;
    if (round > ROUNDS) return;
    this.copyParent();
    this.child[ROUND] = round;
    for (let column = 0; column < COLUMNS; column++) this.flip(column, 1 << round);
    this.finish(visitor);
  }

  /** A helper that is left could have been its suit's ace, if that is set aside. */
  isWon(): boolean {
    const { child } = this;
    for (let i = 0; i < 4; i++) {
      const word = child[i] ?? 0;
      if ((child[IN_PLAY + i] ?? 0) & ~(1 << HIGHEST)) return false;
      if (word & IS_HELPER && child[IN_PLAY + ((word >> (BASE + 4)) & 3)]) return false;
    }
    return true;
  }

  distance(): number {
    const { child } = this;
    let total = 0;
    for (let i = 0; i < 4; i++) total += bitCount(child[IN_PLAY + i] ?? 0) + (child[i] ? 0.3 : 0);
    return total;
  }

  private visitHelper(column: number, victim: Card, visitor: Visitor): void {
    const suit = victim >> 4;
    const aside = (this.spare[suit] ?? 0) & ~(this.parent[IN_PLAY + suit] ?? 0);
    const rank = lowestBit(aside & (-2 << rankOf(victim)));
    if (rank < 0) return;
    this.copyParent();
    this.child[column] = ((16 * suit + rank) << BASE) | (rank < HIGHEST ? IS_HELPER : 0);
    if (rank === HIGHEST) this.flip(IN_PLAY + suit, 1 << rank);
    this.finish(visitor);
  }

  /** Discards what there is no reason to keep, and visits the child. */
  private finish(visitor: Visitor): void {
    const { child } = this;
    for (let column = 0; column < COLUMNS; column++) {
      const card = this.topOf(child, column);
      if (!this.isBeaten(child, card) || this.isWorthKeeping(card)) continue;
      this.discard(column);
      column = -1;
    }
    visitor.visit(0, 1);
  }

  /** A beaten card is of use only to beat a lower one, after a deal has covered its own better. */
  private isWorthKeeping(card: Card): boolean {
    const { child } = this;
    if (child[ROUND] === ROUNDS) return false;
    for (let i = 0; i < COLUMNS; i++) if (beats(card, ((child[i] ?? 0) >> BASE) & 63)) return true;
    return ((child[IN_PLAY + (card >> 4)] ?? 0) & ((1 << rankOf(card)) - 1)) !== 0;
  }

  private isBeaten(position: Int32Array, card: Card): boolean {
    for (let i = 0; i < COLUMNS; i++) if (beats(this.topOf(position, i), card)) return true;
    return false;
  }

  private discard(column: number): void {
    const base = this.lift(column);
    if (!(base & IS_HELPER)) this.flip(IN_PLAY + (base >> (BASE + 4)), 1 << rankOf(base >> BASE));
  }

  /** Takes the top card off the child's column, and returns it as a column of its own. */
  private lift(column: number): number {
    const word = this.child[column] ?? 0;
    const card = this.topOf(this.child, column);
    this.flip(column, word & DEALT ? 1 << highestBit(word & DEALT) : word);
    return word & DEALT ? card << BASE : word;
  }

  private topOf(position: Int32Array, column: number): Card {
    const word = position[column] ?? 0;
    if (!(word & DEALT)) return (word >> BASE) & 63;
    return this.cards[16 * column + highestBit(word & DEALT)] ?? 0;
  }

  private flip(word: number, bits: number): void {
    this.child[word] = (this.child[word] ?? 0) ^ bits;
  }
}
