import { ACE, type Card, cardCode, makeCard, parseCard, rankOf } from '../../core/engine/card';
import { cardsInWords } from '../../core/engine/card-names';
import { DECK_52 } from '../../core/engine/deck';
import { excerpt, type Message, msg, Problem } from '../../core/engine/message';
import { type Pile, Table } from '../../core/engine/table';
import type { Pasting } from '../../core/engine/variant';
import { WITH_OTHER_SUIT } from './notations';
import {
  CARD,
  countLayouts,
  HOME,
  isLayout,
  layoutIn,
  LINE_BREAK,
  RANKS,
  tidy,
  withT,
} from './pasted-text';

type Cards = readonly Card[];

interface Layout {
  /** How many cards of each suit are home. */
  readonly heights: readonly number[];
  readonly cells: Cards;
  readonly columns: readonly Cards[];
  /** The line of a pasted text that each pile was read from. */
  readonly lines?: ReadonlyMap<Cards, Message | undefined>;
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

/** A card that is doubled is on two lines. More would bury the message. */
const MOST_LINES = 2;
const TEN = 10;

function refusal(problem: Message, places: readonly (Message | undefined)[]): Problem {
  const lines = [...new Set(places)].filter((line) => line !== undefined).slice(0, MOST_LINES);
  return new Problem(lines.length > 0 ? msg('freecell.layout.where', { problem, lines }) : problem);
}

const refusalOf = ({ lines }: Layout, problem: Message, piles: readonly Cards[]): Problem =>
  refusal(
    problem,
    piles.map((pile) => lines?.get(pile)),
  );

/** `hasT` says that the text spells a rank with the letter that is a ten in English and an ace in Russian. */
function checkCards(layout: Layout, hasT = false): void {
  const piles = [layout.cells, ...layout.columns];
  const cards = [...homesOf(layout), ...piles].flat();
  const missing = DECK_52.filter((card) => !cards.includes(card));
  const doubled = DECK_52.filter((card) => cards.indexOf(card) !== cards.lastIndexOf(card));
  const faults = { missing: cardsInWords(missing), doubled: cardsInWords(doubled) };
  if (doubled.length === 0) {
    if (missing.length > 0) throw new Problem(msg('freecell.layout.missing', faults));
    return;
  }
  const ranks = [missing, doubled].map((each) => [...new Set(each.map(rankOf))].join());
  if (hasT && doubled.length > 1 && ranks.includes(`${ACE}`) && ranks.includes(`${TEN}`))
    throw new Problem(msg('freecell.layout.tenOrAce'));
  throw refusalOf(
    layout,
    msg(missing.length > 0 ? 'freecell.layout.both' : 'freecell.layout.doubled', faults),
    piles.filter((pile) => pile.some((card) => card === doubled[0])),
  );
}

/** Likeliest to be two columns that ran together or, if there are too many, the end of a wrapped one. */
function oddColumns(columns: readonly Cards[]): Cards[] {
  const oddness = columns.map(({ length }, i) =>
    columns.length < COLUMNS ? length : -length - (columns[i - 1]?.length ?? Infinity),
  );
  const oddest = oddness.indexOf(oddness.reduce((a, b) => Math.max(a, b), -Infinity));
  return columns.slice(oddest, oddest + 1);
}

function checked(layout: Layout): Layout {
  const { cells, columns } = layout;
  checkCards(layout);
  if (cells.length > CELLS) throw refusalOf(layout, msg('freecell.layout.cells'), [cells]);
  if (columns.length !== COLUMNS) {
    const problem = msg('freecell.layout.columns', { count: columns.length });
    throw refusalOf(layout, problem, oddColumns(columns));
  }
  const tooLong = columns.filter(({ length }) => length > LONGEST_COLUMN);
  if (tooLong.length > 0)
    throw refusalOf(layout, msg('freecell.layout.tooLong', { most: LONGEST_COLUMN }), tooLong);
  if (cells.length + columns.flat().length === 0) throw new Problem(msg('freecell.layout.won'));
  return layout;
}

/** Each line by its number and its first words. A text of one line needs no such help. */
function lineNames(text: string): Message[] {
  const lines = tidy(text).split(LINE_BREAK);
  if (lines.length === 1) return [];
  return lines.map((line, i) =>
    msg('freecell.layout.line', { number: i + 1, start: excerpt(line.trim()) }),
  );
}

function checkWords(pile: string, line: Message | undefined): void {
  const stray = pile
    .replace(/^[@:]/, '')
    .split(/\s+/)
    .find((word) => word.replaceAll(CARD, '').replaceAll(/[-*]/g, '') !== '');
  if (!stray) return;
  const id = WITH_OTHER_SUIT.test(stray) ? 'freecell.layout.otherSuit' : 'freecell.layout.notCard';
  throw refusal(msg(id, { text: excerpt(stray.toUpperCase()) }), [line]);
}

/** Reads fc-solve's form: optional lines for the foundations and cells, then one for each column. */
function readText(text: string): Layout {
  const count = countLayouts(text);
  if (count > 1) throw new Problem(msg('freecell.layout.several', { count }));
  const heights = [0, 0, 0, 0];
  const names = lineNames(text);
  const piles = layoutIn(text)
    .replaceAll(HOME, (_, suit: string, rank: string) => {
      heights[SUITS.indexOf(suit)] = RANKS.indexOf(withT(rank));
      return '';
    })
    .replace(/found(ation)?s?\s*:/, '')
    .replace(/(freecells?|fc)\s*:/, ' @')
    .split(LINE_BREAK)
    .flatMap((line, i) =>
      line
        .split(/(?=:| @)/)
        .map((pile) => ({ words: pile.trim(), cards: cardsOf(pile), line: names[i] })),
    )
    .filter(({ words }) => words !== '');
  for (const { words, line } of piles) checkWords(words, line);

  const ofCells = piles.filter(({ words }) => words.startsWith('@'));
  const ofColumns = piles.filter(({ words }) => !words.startsWith('@'));
  const cells = ofCells.flatMap(({ cards }) => cards);
  const columns = ofColumns.map(({ cards }) => cards);
  const lines = new Map(ofColumns.map(({ cards, line }) => [cards, line]));
  const layout = { heights, cells, columns, lines: lines.set(cells, ofCells[0]?.line) };
  const isOneLine = columns.length === 0 ? cells.length > CELLS : columns.length === 1;
  checkCards(layout, /[tт]/i.test(text));
  const hasColons = ofColumns.some(({ words }) => words.startsWith(':'));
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
    // Where the other lines begin with a colon, the end of a wrapped column is the one without.
    const bare = ofColumns.slice(1).find(({ words }) => !words.startsWith(':'));
    if (hasColons && bare && columns.length > COLUMNS)
      throw refusal(msg('freecell.layout.columns', { count: columns.length }), [bare.line]);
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
