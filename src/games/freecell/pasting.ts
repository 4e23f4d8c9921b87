import { ACE, type Card, cardCode, makeCard, parseCard } from '../../core/engine/card';
import { cardsInWords } from '../../core/engine/card-names';
import { DECK_52 } from '../../core/engine/deck';
import { excerpt, msg, Problem } from '../../core/engine/message';
import { type Pile, Table } from '../../core/engine/table';
import type { Pasting } from '../../core/engine/variant';
import { CARD, countLayouts, HOME, isLayout, layoutIn, RANKS, withT } from './pasted-text';

interface Layout {
  /** How many cards of each suit are home. */
  readonly heights: readonly number[];
  readonly cells: readonly Card[];
  readonly columns: readonly (readonly Card[])[];
}

const SUITS = 'shcd';
const [CELLS, COLUMNS] = [4, 8];
/** Seven cards dealt, the last a king, and then a whole run. */
const LONGEST_COLUMN = 19;
/** The lengths of the lines of a deal that is written as it lies on the table. */
const DEALT_ROWS = '8,8,8,8,8,8,4';
/** Lines that begin so are far likelier to be rows than columns. */
const FULL_ROWS = '8,8,8,';

const cardsOf = (text: string): Card[] =>
  (text.match(CARD) ?? []).map((code) => parseCard(withT(code).toUpperCase()));
const homesOf = ({ heights }: Layout): Card[][] =>
  heights.map((length, suit) => Array.from({ length }, (_, i) => makeCard(ACE + i, suit)));

function checkCards(layout: Layout): void {
  const cards = [...homesOf(layout), layout.cells, ...layout.columns].flat();
  const missing = DECK_52.filter((card) => !cards.includes(card));
  const doubled = DECK_52.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));
  const faults = { missing: cardsInWords(missing), doubled: cardsInWords(doubled) };
  if (missing.length > 0 && doubled.length > 0)
    throw new Problem(msg('freecell.layout.both', faults));
  if (missing.length > 0) throw new Problem(msg('freecell.layout.missing', faults));
  if (doubled.length > 0) throw new Problem(msg('freecell.layout.doubled', faults));
}

function checked(layout: Layout): Layout {
  const { cells, columns } = layout;
  checkCards(layout);
  if (cells.length > CELLS) throw new Problem(msg('freecell.layout.cells'));
  if (columns.length !== COLUMNS)
    throw new Problem(msg('freecell.layout.columns', { count: columns.length }));
  if (columns.some(({ length }) => length > LONGEST_COLUMN))
    throw new Problem(msg('freecell.layout.tooLong', { most: LONGEST_COLUMN }));
  if (cells.length + columns.flat().length === 0) throw new Problem(msg('freecell.layout.won'));
  return layout;
}

/** Reads fc-solve's form: optional lines for the foundations and cells, then one for each column. */
function readText(text: string): Layout {
  const count = countLayouts(text);
  if (count > 1) throw new Problem(msg('freecell.layout.several', { count }));
  const heights = [0, 0, 0, 0];
  const lines = layoutIn(text)
    .replaceAll(HOME, (_, suit: string, rank: string) => {
      heights[SUITS.indexOf(suit)] = RANKS.indexOf(withT(rank));
      return '';
    })
    .replace(/found(ation)?s?\s*:/, '')
    .replace(/(freecells?|fc)\s*:/, '|@')
    .split(/[\n|]|(?=:)/)
    .map((line) => line.trim())
    .filter(Boolean);
  const stray = lines
    .flatMap((line) => line.replace(/^[@:]/, '').split(/\s+/))
    .find((word) => word.replaceAll(CARD, '').replaceAll(/[-*]/g, '') !== '');
  if (stray)
    throw new Problem(msg('freecell.layout.notCard', { text: excerpt(stray.toUpperCase()) }));

  const cells = lines.filter((line) => line.startsWith('@')).flatMap(cardsOf);
  const columns = lines.filter((line) => !line.startsWith('@')).map(cardsOf);
  const layout = { heights, cells, columns };
  const isOneLine = columns.length === 0 ? cells.length > CELLS : columns.length === 1;
  checkCards(layout);
  const hasColons = lines.some((line) => line.startsWith(':'));
  const shape = hasColons ? '' : columns.map(({ length }) => length).join();
  if (shape.startsWith(FULL_ROWS)) {
    // Once cards have moved, a short row does not show which columns it belongs to.
    if (shape !== DEALT_ROWS) throw new Problem(msg('freecell.layout.rows'));
    const turned = Array.from({ length: COLUMNS }, (_, i) =>
      columns.flatMap((row) => row[i] ?? []),
    );
    return { ...layout, columns: turned };
  }
  if (!isOneLine || hasColons) {
    // A game under way may leave its empty columns out.
    const isUnderWay = columns.flat().length < DECK_52.length;
    while (isUnderWay && columns.length < COLUMNS) columns.push([]);
    return layout;
  }
  // Without line breaks or colons, only a fresh deal shows where its columns end.
  const rest = [...(columns[0] ?? cells)];
  if (rest.length < DECK_52.length) throw new Problem(msg('freecell.layout.oneLine'));
  return { heights, cells: [], columns: [7, 7, 7, 7, 6, 6, 6, 6].map((n) => rest.splice(0, n)) };
}

// A code is the four heights, the cards in the cells, and a "z" and the cards for each column.
const CODE = /^[0a2-9tjqk]{4}(?:[a2-9tjqk][shcd]|z)*$/;

const writeCode = ({ heights, cells, columns }: Layout): string =>
  heights.map((height) => RANKS.charAt(height)).join('') +
  [cells, ...columns].map((cards) => cards.map(cardCode).join('').toLowerCase()).join('z');

function readCode(code: string): Layout {
  if (!CODE.test(code)) throw new Problem(msg('freecell.layout.damaged'));
  const [cells = [], ...columns] = code.slice(SUITS.length).split('z').map(cardsOf);
  return { heights: [0, 1, 2, 3].map((suit) => RANKS.indexOf(code.charAt(suit))), cells, columns };
}

export const pastingInto = (cells: Pile[], homes: Pile[], columns: Pile[]): Pasting => ({
  says: msg('freecell.layout.says'),
  isLayout,
  codeOf: (text) => writeCode(checked(readText(text))),
  tableOf(code): Table {
    const layout = checked(readCode(code));
    const started = homesOf(layout).filter((cards) => cards.length > 0);
    const held = new Map<Pile, readonly Card[] | undefined>([
      ...cells.map((pile, i) => [pile, layout.cells.slice(i, i + 1)] as const),
      ...homes.map((pile, i) => [pile, started[i]] as const),
      ...columns.map((pile, i) => [pile, layout.columns[i]] as const),
    ]);
    // The stock is the one other pile.
    return Table.of(
      Array.from({ length: held.size + 1 }, (_, pile) => held.get(pile) ?? []),
      [],
    );
  },
});
