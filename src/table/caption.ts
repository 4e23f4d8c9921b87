import type { Caption } from '../core/engine/board';
import type { Translator } from '../i18n/translator';
import { cardSign, type Letters, rankIndex } from './art/letters';

/** A mark or a badge as it is printed, with ranks lettered as on the cards. */
export function captionText(
  t: Translator,
  letters: Letters,
  { rank, cards, text }: Caption,
): string {
  if (cards) return cards.map((card) => cardSign(card, letters)).join('\n');
  const letter = (each: number): string => rankIndex(each, letters);
  if (rank !== undefined) return letter(rank);
  const given = typeof text === 'function' ? text(letter) : (text ?? '');
  return typeof given === 'string' ? given : t(given);
}
