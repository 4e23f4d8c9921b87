// What a player types, as words that can be compared in any language.

const HIRAGANA_TO_KATAKANA = 0x60;

/** Lower-case words and numbers without punctuation or marks, so that "ё" is "е" and "ß" is "ss". */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA))
    .replaceAll('ł', 'l')
    .replaceAll('&', ' and ')
    .match(/\p{L}+|\p{N}+/gu) ?? [];

/** Alone, each of these means the game that is also called Solitaire. */
export const SOLITAIRE = wordsOf(
  'solitaire,patience,solitär,solitaer,solitario,paciencia,réussite,pazienza,pasjans,пасьянс,ソリティア',
);

/** People add these to any game's name, as in "Spider Solitaire". */
export const GENERAL_WORDS = new Set([
  ...SOLITAIRE,
  ...Object.values({
    en: 'the,game,games,card,cards',
    de: 'patiencen,spiel,kartenspiel,karten',
    es: 'juego,cartas,naipes',
    fr: 'jeu,cartes',
    it: 'gioco,carte',
    pl: 'gra,karty,karciana',
    pt: 'jogo,baralho',
    ru: 'игра,игры,карты,карточная,карточный',
    ja: 'トランプ,カード,ゲーム',
  }).flatMap(wordsOf),
]);

/** The numbers that names and options have, in every language. */
const NUMBERS = new Map(
  Object.entries({
    1: 'one,single,ein,eine,un,uno,una,une,jeden,jedna,um,uma,один,одна,одной',
    2: 'two,double,zwei,dos,deux,due,dwa,dwie,dois,duas,два,две',
    3: 'three,drei,tres,trois,tre,trzy,три',
    4: 'four,vier,cuatro,quatre,quattro,cztery,quatro,четыре',
    8: 'eight,acht,ocho,huit,otto,osiem,oito,восемь',
  }).flatMap(([digit, words]) => wordsOf(words).map((word) => [word, digit] as const)),
);

export const inDigits = (word: string): string => NUMBERS.get(word) ?? word;
export const isNumber = (word: string): boolean => /^\d/.test(word);

/** Japanese has no spaces, so its words may start anywhere. */
const UNSPACED = /[ァ-鿿]/;

/**
 * How many of the words start a word of the phrase, or 0 if one that is not general does not.
 * A number has to be whole, in digits or spelt out.
 */
export function countSaid(phrase: string, words: readonly string[]): number {
  const said = wordsOf(phrase);
  const fits = (word: string, other: string): boolean =>
    isNumber(inDigits(word))
      ? inDigits(word) === inDigits(other)
      : other[UNSPACED.test(word) ? 'includes' : 'startsWith'](word);
  const missed = words.filter((word) => !said.some((other) => fits(word, other)));
  return missed.every((word) => GENERAL_WORDS.has(word)) ? words.length - missed.length : 0;
}

/** Each telling word of the query starts a word of the phrase. */
export function isSaidIn(phrase: string, query: string): boolean {
  const typed = wordsOf(query);
  const isGeneral = typed.every((word) => GENERAL_WORDS.has(word));
  const count = countSaid(phrase, typed);
  return count > 0 && (!isGeneral || count === typed.length);
}
