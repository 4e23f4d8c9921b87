import type { Mark } from '../engine/board';
import { ACE, type Card, isRed, KING, rankOf, suitOf } from '../engine/card';
import { msg, type Text } from '../engine/message';

/** Which card may lie on which. `says` is the reason given when one may not. */
export interface Link {
  readonly fits: (card: Card, onto: Card) => boolean;
  readonly says: Text;
}

/** What an empty pile takes. */
export interface EmptyPileRule {
  takes(card: Card): boolean;
  readonly says: Text;
  readonly mark?: Mark;
}

export const upInSuit: Link = {
  fits: (card, onto) => suitOf(card) === suitOf(onto) && rankOf(card) === rankOf(onto) + 1,
  says: msg('link.upInSuit'),
};

export const downAlternating: Link = {
  fits: (card, onto) => isRed(card) !== isRed(onto) && rankOf(card) === rankOf(onto) - 1,
  says: msg('link.downAlternating'),
};

export const alternatingRun: Link = {
  ...downAlternating,
  says: msg('link.alternatingRun'),
};

export const downAnySuit: Link = {
  fits: (card, onto) => rankOf(card) === rankOf(onto) - 1,
  says: msg('link.downAnySuit'),
};

export const oneSuitRun: Link = {
  fits: (card, onto) => suitOf(card) === suitOf(onto) && rankOf(card) === rankOf(onto) - 1,
  says: msg('link.oneSuitRun'),
};

export const upOrDown: Link = {
  fits: (card, onto) => Math.abs(rankOf(card) - rankOf(onto)) === 1,
  says: msg('link.upOrDown'),
};

/** The rank after this one when the ranks go round: the king, the ace, then `lowest`. */
export function rankAfter(rank: number, lowest = 2): number {
  if (rank === ACE) return lowest;
  return rank === KING ? ACE : rank + 1;
}

export const acesOnly: EmptyPileRule = {
  takes: (card) => rankOf(card) === ACE,
  says: msg('link.acesOnly'),
  mark: { rank: ACE },
};

export const kingsOnly: EmptyPileRule = {
  takes: (card) => rankOf(card) === KING,
  says: msg('link.kingsOnly'),
  mark: { rank: KING },
};

export const anyCard: EmptyPileRule = { takes: () => true, says: msg('link.anyCard') };
