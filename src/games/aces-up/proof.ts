import { type Card, rankOf } from '../../core/engine/card';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import { highestBit } from '../../solver/guides/bits';
import { Relaxation } from '../../solver/guides/packed-model';
import { mixed, type Model, type Visitor } from '../../solver/search/model';
import { beats, COLUMNS, forEachDealt, HIGHEST, roundOf, ROUNDS } from './cards';
import { alone, dealtIn, FIRST_DEALT, isKept, keptBit, withoutTop } from './column';
import { LostTops } from './lost-tops';

// The words of a position, after its columns.
const ROUND = 4;
const DEPTH = 5;
const LOWEST = 2;

/** A position on the way from the start to the one being searched. */
interface Frame {
  readonly position: Int32Array;
  /** By column, the bits of the cards that play from here has had in view. */
  readonly viewed: Int32Array;
}

/**
 * Loses just the positions that the real game loses. It must be searched depth-first.
 *
 * A beaten card is discarded or kept. A kept one may not go until it has been the only card to beat
 * another, since a win in which it never is would also work without it.
 *
 * Once all play from a position has failed, the cards that it never uncovered had no part in that.
 * So every position with the same cards above those is lost too.
 */
export class ProofModel extends Relaxation implements Model {
  /** By column, and by the card's bit in it. */
  private readonly cards = new Uint8Array(32 * COLUMNS);
  private readonly first: Int32Array;
  private readonly lost = new LostTops();
  private readonly frames: Frame[] = [];
  private depth = 0;
  private viewed: Int32Array = new Int32Array(COLUMNS);
  private visits = 0;

  constructor(game: Game, start: Table) {
    super(4 * (DEPTH + 1));
    const { child } = this;
    const now = (child[ROUND] = roundOf(game, start));
    forEachDealt(game, start, (card, column, round) => {
      this.cards[32 * column + highestBit(dealtIn(round))] = card;
      if (round > now) return;
      child[column] = (child[column] ?? 0) | (round > 1 ? dealtIn(round) : alone(card));
    });
    this.first = child.slice();
  }

  begin(): void {
    this.child.set(this.first);
  }

  /** Each child counts as new, because a repeat must still tell its parent which cards it depends on. */
  override identify(key: Int32Array): void {
    key[0] = key[1] = mixed(++this.visits);
  }

  isWon(): boolean {
    const { child } = this;
    return this.endsWithAces(child) && child.every((word, i) => i >= COLUMNS || !withoutTop(word));
  }

  distance(): number {
    return 0;
  }

  expand(visitor: Visitor): void {
    const { parent, child } = this;
    const depth = parent[DEPTH] ?? 0;
    this.backUpTo(depth);
    if (this.lost.covers(this.faceOf(parent), parent, this.viewed)) return;
    const frame = (this.frames[this.depth++] ??= {
      position: parent.slice(),
      viewed: new Int32Array(COLUMNS),
    });
    frame.position.set(parent);
    this.viewed = frame.viewed;
    // Four aces on top lose only by what lies under them.
    const viewsAll = this.endsWithAces(parent);
    let spaces = 0;
    for (let i = 0; i < COLUMNS; i++) {
      this.viewed[i] = viewsAll ? -1 : -keptBit(parent[i] ?? 0);
      if (!parent[i]) spaces++;
    }
    this.copyParent();
    child[DEPTH] = depth + 1;
    if (depth === 0) this.visitDiscards(visitor);
    else if (spaces === 0) this.visitMoves(visitor);
    else this.visitArrangements(0, visitor);
  }

  /** The search has come back to this depth, so the positions that it has left are lost. */
  private backUpTo(depth: number): void {
    for (; this.depth > depth; this.depth--) {
      const [left, before] = [this.frames[this.depth - 1], this.frames[this.depth - 2]];
      if (!left || !before) return;
      this.lost.add(this.faceOf(left.position), left.position, left.viewed);
      this.viewed = before.viewed;
      for (let i = 0; i < COLUMNS; i++) this.view(i, left.viewed[i] ?? 0);
    }
  }

  /** A space lets the lone cards change places at will. They do so first, so that play never goes in circles. */
  private visitArrangements(column: number, visitor: Visitor): void {
    const { child } = this;
    if (column === COLUMNS) {
      this.visitMoves(visitor);
      return;
    }
    this.visitArrangements(column + 1, visitor);
    const word = child[column] ?? 0;
    if (withoutTop(word)) return;
    this.view(column, -1);
    const own = this.lifted(column);
    for (let other = column + 1, hasTriedSpace = !word; other < COLUMNS; other++) {
      const theirs = child[other] ?? 0;
      if (withoutTop(theirs) || (!theirs && hasTriedSpace)) continue;
      hasTriedSpace ||= !theirs;
      child[column] = this.lifted(other);
      child[other] = own;
      this.visitArrangements(column + 1, visitor);
      child[column] = word;
      child[other] = theirs;
    }
  }

  /** A card that covers another goes into a space, or the next round is dealt. */
  private visitMoves(visitor: Visitor): void {
    const { child } = this;
    for (let to = 0; to < COLUMNS; to++) {
      for (let from = 0; from < COLUMNS && !child[to]; from++) {
        const word = child[from] ?? 0;
        if (!withoutTop(word)) continue;
        child[to] = this.lifted(from);
        child[from] = withoutTop(word);
        this.visitDiscards(visitor);
        child[to] = 0;
        child[from] = word;
      }
    }
    const round = child[ROUND] ?? 0;
    if (round === ROUNDS) return;
    this.toggleRound(round + 1);
    child[ROUND] = round + 1;
    this.visitDiscards(visitor);
    this.toggleRound(round + 1);
    child[ROUND] = round;
  }

  /** Visits each way to discard or keep the child's beaten cards, and leaves it as it was. */
  private visitDiscards(visitor: Visitor): void {
    const { child } = this;
    for (let i = 0; i < COLUMNS; i++) this.view(i, -keptBit(child[i] ?? 0));
    for (let column = 0; column < COLUMNS; column++) {
      const word = child[column] ?? 0;
      const betters = isKept(word) ? 0 : this.bettersOf(column);
      if (!betters) continue;
      const better = highestBit(betters);
      const theirs = child[better] ?? 0;
      child[column] = withoutTop(word);
      if (betters === 1 << better) child[better] = theirs & ~keptBit(theirs);
      this.visitDiscards(visitor);
      child[better] = theirs;
      child[column] = word | keptBit(word);
      // Once nothing more can be covered, the higher card can do all that the lower one could.
      if (child[ROUND] !== ROUNDS && rankOf(this.topOf(child, column)) > LOWEST) {
        this.visitDiscards(visitor);
      }
      child[column] = word;
      return;
    }
    visitor.visit(0, 1);
  }

  /** A bit for each of the child's columns that beats this one. */
  private bettersOf(column: number): number {
    const card = this.topOf(this.child, column);
    let betters = 0;
    for (let i = 0; i < COLUMNS; i++) if (beats(this.topOf(this.child, i), card)) betters |= 1 << i;
    return betters;
  }

  private toggleRound(round: number): void {
    const { child } = this;
    for (let i = 0; i < COLUMNS; i++) child[i] = (child[i] ?? 0) ^ dealtIn(round);
  }

  /** The top card of the child's column, as a column of its own. */
  private lifted(column: number): number {
    return alone(this.topOf(this.child, column)) | Number(isKept(this.child[column] ?? 0));
  }

  private view(column: number, mask: number): void {
    this.viewed[column] = (this.viewed[column] ?? 0) | mask;
  }

  private endsWithAces(position: Int32Array): boolean {
    for (let i = 0; i < COLUMNS; i++) if (rankOf(this.topOf(position, i)) !== HIGHEST) return false;
    return position[ROUND] === ROUNDS;
  }

  /** The round and the top cards. */
  private faceOf(position: Int32Array): number {
    let face = position[ROUND] ?? 0;
    for (let i = 0; i < COLUMNS; i++) face = (face << 6) | this.topOf(position, i);
    return face;
  }

  private topOf(position: Int32Array, column: number): Card {
    const word = position[column] ?? 0;
    return word < FIRST_DEALT ? word >> 1 : (this.cards[32 * column + highestBit(word)] ?? 0);
  }
}
