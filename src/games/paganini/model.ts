import { type Card, KING, NO_CARD, rankOf, suitOf } from '../../core/engine/card';
import type { Move } from '../../core/engine/rule';
import type { Pile, Table } from '../../core/engine/table';
import { type Configured, type Game, pilesOf } from '../../core/engine/variant';
import { PackedModel } from '../../solver/guides/packed-model';
import type { Visitor } from '../../solver/search/model';
import { ACROSS, following, preceding } from './gaps';
import type { PaganiniConfig } from './rules';

export const PLACES = 4 * ACROSS;
/** Treating a row's ace as the five of its suit makes every card of a sorted row one more than the last. */
export const ACE_TO_FIVE = 4;

/** What a card adds if it does not follow its neighbour, is in the wrong row, or is beyond the sorted ones. */
interface Costs {
  readonly broken: number;
  readonly foreign: number;
  readonly unsorted: number;
  /** For each place between it and where its rank belongs. */
  readonly astray: number;
}

/** Where no redeal can help, bringing cards near their places counts for more than joining them. */
const LAST_DEAL: Costs = { broken: 0.3, foreign: 0.6, unsorted: 0.2, astray: 0.25 };
/** What any card adds that is not in its own place. */
const MISPLACED = 0.3;

/** Counts the cards' faults and the useless gaps. */
export function disorder(cards: Uint8Array, bothSides: boolean, costs = LAST_DEAL): number {
  let total = 0;
  for (let head = 0; head < PLACES; head += ACROSS) {
    const five = (cards[head] ?? 0) + ACE_TO_FIVE;
    let row = 0;
    let left: Card = five;
    let isInSequence = true;
    for (let cell = 1; cell < ACROSS; cell++) {
      const card = cards[head + cell] ?? NO_CARD;
      isInSequence &&= card === five + cell;
      if (card === NO_CARD) {
        const right = bothSides && cell < ACROSS - 1 ? (cards[head + cell + 1] ?? 0) : NO_CARD;
        if ((left === NO_CARD || rankOf(left) === KING) && rankOf(right) <= 6) row += 1;
      } else if (!isInSequence) {
        if (card !== left + 1) row += costs.broken;
        if (suitOf(card) !== suitOf(five)) row += costs.foreign;
        if (card !== five + cell) row += MISPLACED;
        row += costs.unsorted;
        row += costs.astray * Math.abs(rankOf(card) - rankOf(five) - cell);
      }
      left = card;
    }
    total += row;
  }
  return total;
}

/** The game without its redeals. A position is the card in each place, and a step is two places. */
export class RowsModel extends PackedModel {
  private readonly places: readonly Pile[];
  protected readonly bothSides: boolean;
  /** By card, where it lies in the position being expanded. */
  private readonly placeOf = new Uint8Array(64);

  constructor(game: Game & Configured<PaganiniConfig>, start: Table) {
    super(game, start, PLACES);
    this.places = pilesOf(game, 'place');
    this.bothSides = game.config.bothSides;
  }

  begin(): void {
    this.next.set(this.places.map((place) => this.start.top(place)));
  }

  expand(visitor: Visitor): void {
    const { here, placeOf } = this;
    for (let place = 0; place < PLACES; place++) placeOf[here[place] ?? 0] = place;
    for (let gap = 0; gap < PLACES; gap++) {
      if (here[gap] !== NO_CARD) continue;
      const after = following(here[gap - 1] ?? NO_CARD);
      const before = this.bothSides ? preceding(here[gap + 1] ?? NO_CARD) : NO_CARD;
      this.fill(gap, after, visitor);
      if (before !== after) this.fill(gap, before, visitor);
    }
  }

  isWon(): boolean {
    const { next } = this;
    for (let at = 0; at < PLACES - 1; at++) {
      if (at % ACROSS < ACROSS - 1 && next[at + 1] !== following(next[at] ?? 0)) return false;
    }
    return true;
  }

  distance(): number {
    return disorder(this.next, this.bothSides);
  }

  protected isStep(step: number, { from, to }: Move): boolean {
    return from === this.places[step >> 6] && to === this.places[step & 63];
  }

  private fill(gap: number, card: Card, visitor: Visitor): void {
    if (card === NO_CARD) return;
    const from = this.placeOf[card] ?? 0;
    this.copyParent();
    this.next[from] = NO_CARD;
    this.next[gap] = card;
    visitor.visit((from << 6) | gap, 1);
  }
}
