import { cardCodes } from '../../src/core/engine/card';
import { dealtTable } from '../../src/core/engine/deal';
import { findMove, legalMoves, moveCode, playMove } from '../../src/core/engine/moves';
import type { Options } from '../../src/core/engine/options';
import { tableFrom } from '../../src/core/engine/snapshot';
import type { Table } from '../../src/core/engine/table';
import { type Game, pilesOf, setUpGame, type Variant } from '../../src/core/engine/variant';
import type { PileKind } from '../../src/core/engine/board';
import { badgeOf, markOf } from '../../src/core/play/labels';
import { captionText } from '../../src/table/caption';
import { english, say } from './words';

/** A table that tests speak to by pile names and move codes. */
export class Position {
  constructor(
    readonly game: Game,
    readonly table: Table,
  ) {}

  get moves() {
    return legalMoves(this.game, this.table).map((move) => moveCode(this.game, move));
  }

  get safeMoves() {
    return legalMoves(this.game, this.table)
      .filter((move) => this.game.safe?.(this.table, move))
      .map((move) => moveCode(this.game, move));
  }

  get isWon() {
    return this.game.won(this.table);
  }

  /** The position after these moves. An illegal one fails the test. */
  after(...codes: string[]) {
    const table = this.table.clone();
    for (const code of codes) {
      const move = findMove(this.game, table, code);
      if (!move) throw new Error(`“${code}” is not legal.`);
      playMove(this.game, table, move);
    }
    return new Position(this.game, table);
  }

  cards(name: string) {
    return cardCodes(this.table.cards(this.pile(name)));
  }

  sizes(kind: PileKind) {
    return pilesOf(this.game, kind).map((pile) => this.table.size(pile));
  }

  /** Why a drop, or a tap if there is no `to`, is refused. A legal one fails the test. */
  refusal(from: string, to?: string, count = 1) {
    const attempt = { from: this.pile(from), to: to ? this.pile(to) : undefined, count };
    const isLegal = legalMoves(this.game, this.table).some(
      (move) =>
        move.from === attempt.from && move.count === count && move.to === (attempt.to ?? move.to),
    );
    if (isLegal) throw new Error(`The move from ${from} is legal.`);
    const reason = this.game.rules.map((rule) => rule.refusal?.(this.table, attempt)).find(Boolean);
    return reason && say(reason);
  }

  /** As printed, and as read out in the middle of the pile's label. */
  badge(name: string) {
    const badge = badgeOf(this.game, this.table, this.pile(name));
    const words = say(badge?.words).replace(/^./, (first) => first.toLowerCase());
    return badge && { text: captionText(english, 'latin', badge), words };
  }

  mark(name: string) {
    const mark = markOf(this.game, this.table, this.pile(name));
    const text = mark && captionText(english, 'latin', mark).replaceAll('\uFE0E', '');
    return mark && { text: text === '' ? undefined : text, icon: mark.icon };
  }

  private pile(name: string) {
    const pile = this.game.piles.findIndex((info) => info.name === name);
    if (pile < 0) throw new Error(`There is no pile called “${name}”.`);
    return pile;
  }
}

/** Piles list their cards from the bottom up, and those left out are empty. */
export function position(
  variant: Variant,
  piles: Record<string, string>,
  options?: Options,
  counters?: Record<string, number>,
) {
  const game = setUpGame(variant, options);
  return new Position(game, tableFrom(game, { piles, counters }));
}

export function dealt(variant: Variant, dealNumber: number, options?: Options) {
  const game = setUpGame(variant, options);
  return new Position(game, dealtTable(game, dealNumber));
}

/** `numbered('column', 'AS', '2S')` is `{ column1: 'AS', column2: '2S' }`. */
export const numbered = (kind: PileKind, ...piles: string[]) =>
  Object.fromEntries(piles.map((cards, i) => [`${kind}${i + 1}`, cards]));
