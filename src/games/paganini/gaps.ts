import type { Board, Mark } from '../../core/engine/board';
import { ACE, type Card, isFaceUp, KING, NO_CARD, rankOf } from '../../core/engine/card';
import { msg, type Text } from '../../core/engine/message';
import { rowsOf } from '../../core/engine/rows-of';
import type { Move, Rule } from '../../core/engine/rule';
import type { Counter, Pile, Table } from '../../core/engine/table';
import { carry } from '../../core/rules/build';
import { redeal, reshuffleRows } from '../../core/rules/redeal';

export const ACROSS = 10;

/** The card that follows in suit, in the order A, 6, 7 to K. */
export function following(card: Card): Card {
  if (card === NO_CARD || rankOf(card) === KING) return NO_CARD;
  return card + (rankOf(card) === ACE ? 5 : 1);
}

/** The card that comes before in suit. A six has none, because aces never move, and neither has an ace. */
export const preceding = (card: Card): Card => (rankOf(card) > 6 ? card - 1 : NO_CARD);

/** How many cards at the head of a row are in order, counting its ace. */
export const sortedLength = (t: Table, cells: readonly Pile[]): number =>
  cells.findIndex(
    (cell, i) => i > 0 && (t.isEmpty(cell) || t.top(cell) !== following(t.top(cell - 1))),
  );

/** Four rows, each headed by an ace, that are sorted by moving cards into the gaps. */
export class Gaps {
  /** Every place but the aces'. */
  readonly movable: readonly Pile[];
  private readonly rows: readonly (readonly Pile[])[];
  private readonly stock: Pile;
  private readonly redealsUsed: Counter;

  constructor(
    board: Board,
    private readonly places: readonly Pile[],
    private readonly redeals: number,
  ) {
    this.rows = rowsOf(places, ACROSS);
    this.movable = this.rows.flatMap((cells) => cells.slice(1));
    this.stock = board.stock;
    this.redealsUsed = board.counter('redeals');
  }

  fill(bothSides: boolean): Rule {
    const { stock, places, movable, redeals } = this;
    const takes = msg('paganini.gapTakes', { bothSides });
    const byLeft = (t: Table, gap: Pile): Card => following(t.top(gap - 1));
    const byRight = (t: Table, gap: Pile): Card =>
      bothSides && gap !== places.at(-1) ? preceding(t.top(gap + 1)) : NO_CARD;
    return {
      verb: 'build',
      says: msg('paganini.rule.fill', { bothSides }),
      asks: true,
      offer(t, offer): void {
        for (const gap of movable) {
          if (!t.isEmpty(gap)) continue;
          const after = byLeft(t, gap);
          const before = byRight(t, gap);
          for (const from of movable) {
            const card = t.top(from);
            if (card !== NO_CARD && (card === after || card === before)) offer(from, gap, 1);
          }
        }
      },
      play: carry,
      neighbour: (t, { from, to }) => (t.top(from) === byLeft(t, to) ? to - 1 : to + 1),
      refusal(t, { from, to }): Text | undefined {
        if (from === stock) return redeals === 0 ? msg('paganini.noRedeals') : undefined;
        if (!movable.includes(from)) return msg('paganini.acesStay');
        if (t.isEmpty(from)) return [msg('paganini.noCardFits'), takes];
        if (to === undefined) return [msg('paganini.noGapTakes'), takes];
        return movable.includes(to) && t.isEmpty(to)
          ? msg('paganini.gapTakesOnly', { bothSides })
          : msg('paganini.onlyIntoGap');
      },
      mark(t, pile): Mark | undefined {
        if (!movable.includes(pile)) return undefined;
        if (!t.isEmpty(pile)) return {};
        const cards = [...new Set([byLeft(t, pile), byRight(t, pile)])].filter(isFaceUp);
        return cards.length > 0 ? { cards } : { icon: 'closed' };
      },
    };
  }

  redeal(): Rule {
    const { stock, rows, redeals, redealsUsed } = this;
    return redeal({
      stock,
      redeals,
      used: redealsUsed,
      says: msg('paganini.rule.redeal', { redeals: String(redeals) }),
      dealAgain: reshuffleRows(stock, rows, sortedLength),
    });
  }

  cardsOutOfOrder(t: Table): number {
    return this.rows.reduce((left, cells) => left + ACROSS - 1 - sortedLength(t, cells), 0);
  }

  /** The move adds the next card to the correct sequence at the head of a row. */
  extendsRow(t: Table, { from, to }: Move): boolean {
    return this.rows.some(
      (cells) => cells[sortedLength(t, cells)] === to && t.top(from) === following(t.top(to - 1)),
    );
  }
}
