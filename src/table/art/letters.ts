import { type Card, rankOf, suitOf } from '../../core/engine/card';

/** What the cards are lettered with. The index fonts hold these characters and no others. */
export const LETTERS = {
  latin: { ranks: 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' '), joker: 'JOKER' },
  german: { ranks: 'A 2 3 4 5 6 7 8 9 10 B D K'.split(' '), joker: 'JOKER' },
  french: { ranks: 'A 2 3 4 5 6 7 8 9 10 V D R'.split(' '), joker: 'JOKER' },
  polish: { ranks: 'A 2 3 4 5 6 7 8 9 10 W D K'.split(' '), joker: 'JOKER' },
  russian: { ranks: 'Т 2 3 4 5 6 7 8 9 10 В Д К'.split(' '), joker: 'ДЖОКЕР' },
} as const;

export type Letters = keyof typeof LETTERS;

/** The rank as printed in a card's corner. A joker has a star there, and no letter. */
export const rankIndex = (rank: number, letters: Letters = 'latin'): string =>
  LETTERS[letters].ranks[rank - 1] ?? '';

const SUIT_SIGNS = '♠♥♣♦';
/** Keeps a phone from drawing the suit as an emoji. */
const AS_TEXT = '\uFE0E';

/** A card as its corner names it: "8♦". */
export const cardSign = (card: Card, letters: Letters): string =>
  rankIndex(rankOf(card), letters) + SUIT_SIGNS.charAt(suitOf(card)) + AS_TEXT;

export const jokerWord = (letters: Letters): string => LETTERS[letters].joker;
