// A layout comes out of a chat or a forum, with whatever was written round it.

const CARDS = /^(?:(?:10|[a2-9tjqk])[shcd])+$/;
/** A card, or one with a character wrong, missing or extra. */
const LIKE_A_CARD =
  /^(?:\d\d?\D\D?|10|[a2-9tjqk]{1,2}[shcd]{0,2}|[a2-9tjqk].|.[shcd♠-♧]|[♠-♧]\w+)$/;
const HEADER = /^\s*(?:found\w*|freecells?|fc)\s*:/;
/** After a rank, or before a foundation's height. Any other stays, to be named as it was typed. */
const SUIT_SIGN = /(?<=[0a2-9tjqk])(?:[♠-♧]| [♠-♧](?![\w-]))|[♠-♧](?=-\w)/g;
const COLUMN_NUMBER = /(?<=^|[\n|]) *(?:col[a-z]* *)?[1-8] *[:.)]/g;

const wordsOf = (text: string): string[] => text.match(/[^\s|:!?*-]+/g) ?? [];

/** In lower case, with letters for suits and spaces for punctuation. */
const plain = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll(/[\p{Cf}\p{VS}]/gu, '')
    .replaceAll('\r', '\n')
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
    others.some((word) => !LIKE_A_CARD.test(word))
  );
}

/** The layout alone. Only what comes before and after it is left out, never a line within it. */
export function layoutIn(text: string): string {
  const pieces = plain(text).split(/(?<=[\n|!?]|\S:)/);
  const isKept = pieces.map((piece) => !isTalk(piece));
  return pieces.slice(isKept.indexOf(true), isKept.lastIndexOf(true) + 1).join('');
}

/** One of the app's links is none, though it may spell a layout. */
export function isLayout(text: string): boolean {
  if (/#\s*\/|%2f/i.test(text)) return false;
  const layout = layoutIn(text);
  const cards = wordsOf(layout).filter((word) => CARDS.test(word) || /[♠-♧]/.test(word));
  return HEADER.test(layout) || cards.join('').length > 5;
}
