import type { Card } from './card';
import { type Message, msg } from './message';
import type { Counter, Pile, Table } from './table';

export type PileKind =
  | 'stock'
  | 'waste'
  | 'foundation'
  | 'column'
  /** Parks one card for later, as in FreeCell. */
  | 'cell'
  /** One position in a grid, a line or a picture. */
  | 'place'
  | 'reserve'
  /** The card being placed. */
  | 'hand'
  /** Cards that are out of play. */
  | 'discard';

/** A few characters on the table. Ranks are lettered as the player's cards are. */
export interface Caption {
  readonly rank?: number;
  /** A line for each. */
  readonly cards?: readonly Card[];
  /** A function spells out ranks with `letter`. It gives a bare string only for signs: "K–A". */
  readonly text?: Message | ((letter: (rank: number) => string) => string | Message);
}

/** Printed in an empty place to show what it takes, or what a tap on it does. `{}` is a bare outline. */
export interface Mark extends Caption {
  readonly icon?: 'recycle' | 'closed';
}

/** A caption under a pile, such as the passes left, and the same in words. Words alone outline the pile. */
export interface Badge extends Caption {
  readonly words: Message;
}

export interface PileInfo {
  /** Names the pile in saved moves, so it cannot change once released: "column5". */
  readonly name: string;
  readonly kind: PileKind;
  /** Names the pile to players: "column 5", "stock". A noun, with the forms in docs/translating.md. */
  readonly label: Message;
}

/** The kinds of pile that have a usual label. */
type SingleKind = 'stock' | 'waste' | 'hand' | 'discard';
type NumberedKind = 'foundation' | 'column' | 'cell' | 'place';

/** "pile 5", for a game whose piles are not columns to the eye. */
export const numberedPile = (i: number): Message => msg('pile.pile', { n: i + 1 });

/** Hands out the piles and counters that a game declares. */
export class Board {
  readonly pileInfo: PileInfo[] = [];
  readonly counterNames: string[] = [];
  /** Every game has one: the shuffled deck starts there, face down. */
  readonly stock: Pile = this.pile('stock');

  pile(kind: SingleKind): Pile;
  pile(kind: PileKind, label: Message): Pile;
  pile(kind: PileKind, label: Message = msg(`pile.${kind as SingleKind}`)): Pile {
    const ordinal = this.pileInfo.filter((info) => info.kind === kind).length + 1;
    return this.pileInfo.push({ name: `${kind}${ordinal}`, kind, label }) - 1;
  }

  piles(kind: NumberedKind, count: number): Pile[];
  piles(kind: PileKind, count: number, label: (i: number) => Message): Pile[];
  piles(
    kind: PileKind,
    count: number,
    label = (i: number): Message => msg(`pile.${kind as NumberedKind}`, { n: i + 1 }),
  ): Pile[] {
    return Array.from({ length: count }, (_, i) => this.pile(kind, label(i)));
  }

  counter(name: string): Counter {
    return this.counterNames.push(name) - 1;
  }
}

export const allEmpty = (t: Table, piles: readonly Pile[]): boolean =>
  piles.every((pile) => t.isEmpty(pile));

export const cardsIn = (t: Table, piles: readonly Pile[]): number =>
  piles.reduce((total, pile) => total + t.size(pile), 0);
