import { ACE, type Card, KING, NO_CARD, rankOf } from '../engine/card';
import { DECK_36 } from '../engine/deck';
import { counted } from '../engine/names';
import { option, toggle } from '../engine/options';
import { seededRandom } from '../engine/random';
import type { Rule } from '../engine/rule';
import type { Pile, Table } from '../engine/table';
import { type Setup, variant } from '../engine/variant';
import { overTalon } from '../layout/plans';
import { lines } from '../layout/shapes';
import { gridPlaces } from '../rules/places';
import { dealAcross } from '../rules/stock';

const ACROSS = 10;

/** The card that follows in suit, in the order A, 6, 7 to K. */
function following(card: Card): Card {
  if (card === NO_CARD || rankOf(card) === KING) return NO_CARD;
  return card + (rankOf(card) === ACE ? 5 : 1);
}

/** Aces never move, so a six offers nothing. Nor does the ace that heads the next row. */
const preceding = (card: Card): Card => (rankOf(card) > 6 ? card - 1 : NO_CARD);

/** A row's ace and the unbroken sequence after it. */
const keptLength = (t: Table, cells: readonly Pile[]): number =>
  cells.findIndex(
    (cell, i) => i > 0 && (t.isEmpty(cell) || t.top(cell) !== following(t.top(cell - 1))),
  );

/** The same position always shuffles the same way, so undo, saves and the solver agree. */
const seedOf = (cards: readonly Card[]): number =>
  cards.reduce((seed, card) => (Math.imul(seed, 31) + card) | 0, 0);

export const paganini = variant({
  id: 'paganini',
  revision: 1,
  title: 'Paganini',
  otherNames: ['Long Trip', 'Паганини'],
  family: 'placement',
  skill: 'skill',
  minutes: 8,
  tips: [
    'Work backwards: to move the card that is in the way, find the gap that would take it.',
    'A gap to the right of a king or to the left of a six has lost a side. Avoid making them.',
  ],
  options: {
    traditional: toggle(
      'Traditional',
      'A gap takes only the card that follows its left neighbour.',
    ),
    redeals: option(
      'Redeals',
      'This sets how often the cards that are out of place may be shuffled and dealt again.',
      ['1', '1'],
      ['0', 'None'],
      ['2', '2'],
    ),
  },

  setUp(board, options): Setup {
    const { stock } = board;
    const places = gridPlaces(board, 4, ACROSS);
    const rows = [0, 1, 2, 3].map((r) => places.slice(r * ACROSS, (r + 1) * ACROSS));
    const open = rows.flatMap((cells) => cells.slice(1));
    const used = board.counter('redeals');
    const redeals = Number(options.redeals);
    const left = (t: Table): number => redeals - t.counter(used);
    const bothSides = options.traditional === 'off';
    const takes = bothSides
      ? 'the card that follows its left neighbour in suit, or the one that comes before its right neighbour'
      : 'the card that follows its left neighbour in suit';

    const fill: Rule = {
      verb: 'build',
      says: `A gap takes ${takes}, from anywhere on the table. Tap a gap to see which cards fit.`,
      asks: true,
      offer(t, offer) {
        for (const gap of open) {
          if (!t.isEmpty(gap)) continue;
          const after = following(t.top(gap - 1));
          const before = bothSides && gap !== places.at(-1) ? preceding(t.top(gap + 1)) : NO_CARD;
          for (const from of open) {
            const card = t.top(from);
            if (card !== NO_CARD && (card === after || card === before)) offer(from, gap, 1);
          }
        }
      },
      play(t, from, to) {
        t.move(from, to);
      },
      refusal(t, { from, to }) {
        if (from === stock) return redeals === 0 ? 'This game has no redeal.' : undefined;
        if (!open.includes(from)) return 'The aces never move.';
        if (t.isEmpty(from)) return `No card fits here. A gap takes ${takes}.`;
        if (to === undefined) return `No gap takes that card. A gap takes ${takes}.`;
        return open.includes(to) && t.isEmpty(to)
          ? `A gap takes only ${takes}.`
          : 'A card can move only into a gap.';
      },
      mark: (_, pile) => (open.includes(pile) ? {} : undefined),
    };

    const redeal: Rule = {
      verb: 'redeal',
      says: `${redeals === 1 ? 'Once' : 'Twice'} in a game, you may tap the stock to redeal. Each row keeps its ace and the correct sequence after it, and the other cards are shuffled and dealt back, leaving a gap after each sequence.`,
      offer(t, offer) {
        if (left(t) > 0) offer(stock, stock, 1);
      },
      play(t) {
        const random = seededRandom(seedOf(places.map((place) => t.top(place))));
        const loose = rows.map((cells) => cells.slice(keptLength(t, cells)));
        for (const place of loose.flat()) t.deal(place, stock, 1, 'down');
        t.pause?.('beat');
        for (const place of loose.flatMap((cells) => cells.slice(1))) {
          t.transfer(stock, random(t.size(stock)), 1, place);
          t.turnUp(place);
        }
        t.setCounter(used, t.counter(used) + 1);
      },
      refusal: (_, { from }) => (from === stock ? 'You have no redeal left.' : undefined),
      mark: (t, pile) =>
        pile === stock ? { icon: left(t) > 0 ? 'recycle' : 'closed' } : undefined,
      badge(t, pile) {
        if (pile !== stock || left(t) === 0) return undefined;
        const text = counted(left(t), '# redeal', '# redeals');
        return { text, words: `${text} left` };
      },
    };

    return {
      deck: DECK_36,
      deal(t): void {
        dealAcross(t, stock, open);
        t.pause?.('beat');
        const aces = open.filter((place) => rankOf(t.top(place)) === ACE);
        aces.forEach((place, r) => {
          t.move(place, places[r * ACROSS] ?? place);
        });
      },
      rules: redeals > 0 ? [fill, redeal] : [fill],
      won: (t) => rows.every((cells) => keptLength(t, cells) === ACROSS - 1),
      finish: [fill],
      mechanical: (t, { from, to }) =>
        rows.some(
          (cells) => cells[keptLength(t, cells)] === to && t.top(from) === following(t.top(to - 1)),
        ),
      layouts: overTalon(lines(places, ACROSS), { talon: redeals > 0 ? stock : [] }),
      text: {
        aim: 'Sort each row into one suit, in the order ace, 6, 7, 8, 9, 10, jack, queen, king.',
        deal: 'The 36 cards are dealt face up in four rows of nine. The aces then move to the head of the rows, leaving four gaps.',
        notes: [
          bothSides
            ? 'Only neighbours in the same row count. Nothing follows a king, and nothing but the ace comes before a six.'
            : 'Nothing follows a king or another gap.',
        ],
        lost: 'No gap takes a card, and no redeal is left.',
      },
    };
  },
});
