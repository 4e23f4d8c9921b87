// Cards as the solver's models of Aces Up see them.
import { ACE, type Card, faceOf, KING, rankOf } from '../../core/engine/card';
import type { Table } from '../../core/engine/table';
import { type Game, pilesOf } from '../../core/engine/variant';

export const COLUMNS = 4;
export const ROUNDS = 13;
/** Here an ace has the rank above the king's, so that a card beats the lower ones of its suit. */
export const HIGHEST = KING + 1;
const raised = (card: Card): Card => faceOf(card) + (rankOf(card) === ACE ? KING : 0);
export const beats = (card: Card, other: Card): boolean =>
  other > 0 && card > other && (card ^ other) < 16;

/** How many rounds have been dealt, the first included. */
export const roundOf = (game: Game, t: Table): number =>
  ROUNDS - Math.ceil(t.size(game.stock) / COLUMNS);

/** Tells where and when each card is dealt. The cards on the table count as dealt in the first rounds. */
export function forEachDealt(
  game: Game,
  t: Table,
  place: (card: Card, column: number, round: number) => void,
): void {
  pilesOf(game, 'column').forEach((pile, column) => {
    t.cards(pile).forEach((card, i) => {
      place(raised(card), column, i + 1);
    });
  });
  const stock = t.cards(game.stock).reverse();
  stock.forEach((card, i) => {
    place(raised(card), i % COLUMNS, roundOf(game, t) + 1 + (i >> 2));
  });
}
