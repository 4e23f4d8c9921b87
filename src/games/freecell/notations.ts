// Other ways to write a card: with the suit first, or with another language's letter for the rank.

/** German, French, Polish and Russian letters. The Russian "т" is an ace, and a Latin "t" a ten. */
const LETTERS: Partial<Record<string, string>> = {
  ...{ b: 'j', d: 'q', v: 'j', r: 'k', w: 'j' },
  ...{ в: 'j', д: 'q', к: 'k', т: 'a', а: 'a' },
};
const RANK = `(?:10|[a2-9tjqk${Object.keys(LETTERS).join('')}])`;
// "d" is a rank and a suit, but no other letter is both, so "ds", "sd" and "dd" each have one reading.
const SUIT = '[shcd♠-♧]';
const IN_A_WORD = '[\\p{L}\\p{N}♠-♧]';

const words = (pattern: string): RegExp =>
  new RegExp(`(?<!${IN_A_WORD})(?:${pattern})(?!${IN_A_WORD}|-[\\p{L}\\p{N}])`, 'gu');

const WHOLE_CARDS = words(`(?:${RANK}${SUIT})+|(?:${SUIT}${RANK})+|${RANK} [♠-♧]|[♠-♧] ${RANK}`);
const RANK_FIRST = new RegExp(`^(?:${RANK} ?${SUIT})+$`);
const HEIGHT = new RegExp(`(?<=(?<!${IN_A_WORD})${SUIT}-)${RANK}(?!${IN_A_WORD})`, 'gu');

/** Pik, Karo or Kreuz, трефы or крести: these initials mean different suits to different people. */
const OTHER_SUIT = '[pkпчбтк]';
export const WITH_OTHER_SUIT = new RegExp(`^(?:${RANK}${OTHER_SUIT}|${OTHER_SUIT}${RANK})$`);

const english = (rank: string): string => LETTERS[rank] ?? rank;

function rewritten(cards: string): string {
  const isRankFirst = RANK_FIRST.test(cards);
  return cards.replaceAll(/(10|\S) ?(10|\S)/g, (_, first: string, second: string) =>
    isRankFirst ? english(first) + second : english(second) + first,
  );
}

/** Lower-case text, with each card's English rank before its suit. */
export const inUsualNotation = (text: string): string =>
  text.replaceAll(WHOLE_CARDS, rewritten).replaceAll(HEIGHT, english);
