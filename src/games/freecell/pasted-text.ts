// A layout comes out of a chat or a forum, with whatever was written round it.

import { DECK_52 } from '../../core/engine/deck';
import { inUsualNotation, WITH_OTHER_SUIT } from './notations';

export const RANKS = '0a23456789tjqk';
export const CARD = /(?:10|[a2-9tjqk])[shcd]/g;
/** A foundation's suit and its top rank. */
export const HOME = /([shcd])-(10|[0a2-9tjqk])/g;
const CARDS = /^(?:(?:10|[a2-9tjqk])[shcd])+$/;
/** A card, or one with a character wrong, missing or extra. */
const LIKE_A_CARD =
  /^(?:\d\d?\D\D?|10|[a2-9tjqk]{1,2}[shcd]{0,2}|[a2-9tjqk].|.[shcd♠-♧]|[♠-♧]\w+)$/;
const HEADER = /^\s*(?:found\w*|freecells?|fc)\s*:/;
/** After a rank, or before a foundation's height. Any other stays, to be named as it was typed. */
const SUIT_SIGN = /(?<=[0a2-9tjqk])(?:[♠-♧]| [♠-♧](?![\w-]))|[♠-♧](?=-\w)/g;
const COLUMN_NUMBER = /(?<=^|[\n|]) *(?:col[a-z]* *)?[1-8] *[:.)]/g;

export const withT = (text: string): string => text.replace('10', 't');
const wordsOf = (text: string): string[] => text.match(/[^\s|:!?*-]+/g) ?? [];

/** A one-line field shows a line break as a bar. */
export const LINE_BREAK = /[\n|]/;

/** Without invisible characters, and with one kind of line ending. */
export const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .replaceAll(/[\p{Cf}\p{VS}]/gu, '')
    .replaceAll(/\r\n?/g, '\n');

/** With letters for suits and spaces for punctuation. */
const plain = (text: string): string =>
  text
    .replaceAll(SUIT_SIGN, (sign) => 'shdc'.charAt(sign.trim().charCodeAt(0) % 4))
    .replaceAll(/:-?[()]|-{3,}|[,;、>`~_•[\]\p{QMark}]/gu, ' ')
    .replaceAll(COLUMN_NUMBER, ':')
    .replaceAll(/[.()]/g, ' ');

/** A sentence may have "as" or "QS" in it. A line of mistyped cards is no sentence. */
function isTalk(piece: string): boolean {
  const words = wordsOf(piece);
  if (words.length === 0) return !/[:*-]/.test(piece);
  const others = words.filter((word) => !CARDS.test(word));
  return (
    !HEADER.test(piece) &&
    !/\b[shcd]-[\dajqkt]/.test(piece) &&
    2 * others.length > words.length &&
    others.some((word) => !LIKE_A_CARD.test(word) && !WITH_OTHER_SUIT.test(word))
  );
}

const split = (text: string): string[] => plain(text).split(/(?<=[\n|!?]|\S:)|(?=--)/);

/** How many cards it lists or puts on the foundations. */
function cardsIn(piece: string): number {
  if (isTalk(piece)) return 0;
  let count = wordsOf(piece).flatMap((word) => (CARDS.test(word) && word.match(CARD)) || []).length;
  for (const [, , rank = ''] of piece.matchAll(HOME)) count += RANKS.indexOf(withT(rank));
  return count;
}

const decksIn = (pieces: readonly string[]): number =>
  pieces.reduce((count, piece) => count + cardsIn(piece), 0) / DECK_52.length;

/** Other notations are tried only while cards are missing, as they make cards of "Ha" and "Dr". */
function piecesOf(text: string): string[] {
  const lower = tidy(text).toLowerCase();
  const pieces = split(lower);
  return decksIn(pieces) >= 1 ? pieces : split(inUsualNotation(lower));
}

export const countLayouts = (text: string): number => Math.round(decksIn(piecesOf(text)));

/** Such as "Al" or "Jo", which is a mistyped card only if a card is missing. */
const isName = (piece: string): boolean =>
  !/\d/.test(piece) && /\p{L}/u.test(piece) && !HEADER.test(piece) && cardsIn(piece) === 0;

/** A signature may hold anything, even initials that spell a card. "--" can also be an empty pile. */
function withoutSignature(pieces: readonly string[]): readonly string[] {
  const counts = pieces.map(cardsIn);
  const lastOfLayout = pieces.findLastIndex(
    (piece, i) => counts[i] !== 0 || /\d/.test(piece) || HEADER.test(piece),
  );
  const lastName = pieces.findLastIndex(isName);
  let before = 0;
  const end = pieces.findIndex((piece, i) => {
    const isWhole = before >= DECK_52.length;
    before += counts[i] ?? 0;
    if (!piece.startsWith('--')) return isWhole && isName(piece);
    return isWhole || (i > lastOfLayout && i <= lastName);
  });
  return end < 0 ? pieces : pieces.slice(0, end);
}

/**
 * The layout alone, on the lines that it had. Only what comes before and after it is left out,
 * never a line within it.
 */
export function layoutIn(text: string): string {
  const pieces = withoutSignature(piecesOf(text));
  const isWhole = decksIn(pieces) >= 1;
  const isKept = pieces.map((piece) => !isTalk(piece) && !(isWhole && isName(piece)));
  const first = Math.max(0, isKept.indexOf(true));
  const linesBefore = pieces.slice(0, first).join('').split(LINE_BREAK).length - 1;
  return '\n'.repeat(linesBefore) + pieces.slice(first, isKept.lastIndexOf(true) + 1).join('');
}

/** One of the app's links is none, though it may spell a layout. */
export function isLayout(text: string): boolean {
  if (/#\s*\/|%2f/i.test(text)) return false;
  const layout = layoutIn(text);
  const cards = wordsOf(layout).filter((word) =>
    [CARDS, /[♠-♧]/, WITH_OTHER_SUIT].some((kind) => kind.test(word)),
  );
  return HEADER.test(layout) || cards.join('').length > 5;
}
