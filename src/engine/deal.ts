import { type Card, FACE_DOWN } from './card';
import { seededRandom, shuffled } from './random';
import { Table } from './table';
import type { Game } from './variant';

export const LAST_DEAL_NUMBER = 999_999_999;

/** The deck in dealing order. The same number gives the same order for ever. */
export const deckOrder = (game: Game, dealNumber: number): Card[] =>
  game.order?.(dealNumber) ?? shuffled(game.deck, seededRandom(dealNumber));

/** The table before the deal: the whole deck in the stock, its first card on top. */
export function undealtTable(game: Game, order: readonly Card[]): Table {
  const stock = order.map((card) => card | FACE_DOWN).reverse();
  return Table.of(
    game.piles.map((_, pile) => (pile === game.stock ? stock : [])),
    game.counters.map(() => 0),
  );
}

export function dealOut(game: Game, t: Table): void {
  game.deal(t);
  game.settle?.(t);
}

export function dealtTable(game: Game, dealNumber: number): Table {
  const table = undealtTable(game, deckOrder(game, dealNumber));
  dealOut(game, table);
  return table;
}
