import { type Card, makeCard, NO_CARD, rankOf } from '../../../core/engine/card';
import type { Move } from '../../../core/engine/rule';
import type { Pile, Table } from '../../../core/engine/table';
import { type Game, pilesOf } from '../../../core/engine/variant';
import { nibble } from '../../../solver/guides/bits';
import { PackedModel } from '../../../solver/guides/packed-model';
import { COLUMN, LOWEST } from '../rows';

/** A step is a card, its new place, and four bits a row for the 2 that must head it by then, if any. */
export const stepOf = (card: Card, place: number, heads: number): number =>
  (heads << 12) | (card << 6) | place;
export const headedBy = (suit: number, row: number): number => (suit + 1) << (4 * row);
export function wantedHead(step: number, row: number): Card {
  const wanted = nibble(step >> 12, row);
  return wanted === 0 ? NO_CARD : makeCard(LOWEST, wanted - 1);
}

const isOutOfPlace = (card: Card, step: number, row: number): boolean =>
  wantedHead(step, row) !== NO_CARD && wantedHead(step, row) !== card;

/** Turns steps into real moves, with those of the 2s between heads that a step leaves out. */
export abstract class StepModel extends PackedModel {
  protected readonly places: readonly Pile[];

  constructor(game: Game, start: Table, byteCount: number) {
    super(game, start, byteCount);
    this.places = pilesOf(game, 'place');
  }

  protected isStep(step: number, { from, to }: Move, t: Table): boolean {
    const card = (step >> 6) & 63;
    if (t.top(from) !== card) return false;
    // Any empty head will do for a 2 that does not fill the last.
    if (step >> 12 === 0) return rankOf(card) === LOWEST || to === this.places[step & 63];
    return (
      to === this.places[step & 63] &&
      this.heads.every((head, row) => head === to || !isOutOfPlace(t.top(head), step, row))
    );
  }

  /** A 2 goes to the head where the step wants it, or makes way. */
  protected override approach(moves: readonly Move[], t: Table, step = 0): Move | undefined {
    const { heads } = this;
    const swaps = moves.filter(({ from, to }) => heads.includes(from) && heads.includes(to));
    return (
      swaps.find(({ from, to }) => t.top(from) === wantedHead(step, heads.indexOf(to))) ??
      swaps.find(({ from }) => isOutOfPlace(t.top(from), step, heads.indexOf(from)))
    );
  }

  private get heads(): Pile[] {
    return this.places.filter((_, place) => COLUMN[place] === 0);
  }
}
