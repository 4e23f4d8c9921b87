import { ACE, FACE_DOWN, KING, rankOf } from '../../core/engine/card';
import { type Game, pilesOf } from '../../core/engine/variant';
import type { Link } from '../../core/rules/links';
import type { Distance } from '../guide';
import { bitCount } from '../guides/bits';
import { pairOf, pairTable } from '../guides/pairs';

/** What counts against a position in Spider. Like the other outlooks, it was fitted by playing many deals. */
export const SEVERAL_SUITS = {
  card: 0.8,
  hidden: 16,
  /** What a hidden card adds for each one under it. */
  deep: 0,
  waste: 0,
  /** A card on the right rank of another suit, on a card that it does not fit, and on a lower one. */
  mixed: 6,
  broken: 1.4,
  rising: 2,
  /** Taken off for each pair of cards in one run, so that a long run is better than two short ones. */
  together: 0,
  /** A column with hidden cards, and one that does not start with a king in view. */
  unopened: 1.4,
  lowBase: 0.6,
  /** A column that cannot be built on, or that only takes what another does. */
  sameTop: 2.5,
  noSpace: 7.8,
  /** A column that can never be emptied. It costs less by the hope that it will be. */
  column: 12.7,
  /** The hope for a column of one run, and what is left of it after each further run or hidden card. */
  hope: { first: 0.63, hidden: 0.63, broken: 0.63, mixed: 0.72, king: 0.46 },
  /** Each move that is made before a card turns up, and so without knowing it. */
  haste: 0.05,
  /** How much worse the table may look for the sake of turning up a card before the next deal. */
  curiosity: 6,
  /** Whether it pays to try the best lines with the cards that might show. */
  foresees: true,
};

export type Outlook = typeof SEVERAL_SUITS;

export interface Building {
  /** What a card can be put on, and what it is meant to end up on. */
  readonly on: Link;
  readonly run: Link;
  /** The stock does not deal while a column is empty. */
  readonly fillsFirst?: boolean;
}

/** How poor a position looks to a player, who does not know the face-down cards. */
export function prospects(game: Game, { on, run }: Building, weights: Outlook): Distance {
  const columns = pilesOf(game, 'column');
  const [waste] = pilesOf(game, 'waste');
  const joints = pairTable((card, under) => {
    if (run.fits(card, under)) return 0;
    if (on.fits(card, under)) return weights.mixed;
    return rankOf(card) > rankOf(under) ? weights.rising : weights.broken;
  });
  const hopes = pairTable((card, under) => {
    if (run.fits(card, under)) return 1;
    if (on.fits(card, under)) return weights.hope.mixed;
    return rankOf(card) === KING ? weights.hope.king : weights.hope.broken;
  });
  return (t) => {
    const { bytes } = t;
    let total = waste === undefined ? 0 : weights.waste * t.size(waste);
    let { noSpace } = weights;
    let tops = 0;
    for (const pile of columns) {
      let at = t.start(pile);
      const end = t.start(pile + 1);
      if (at === end) {
        noSpace = 0;
        continue;
      }
      total += weights.column + weights.card * (end - at);
      let hope = weights.hope.first;
      let under = bytes[at] ?? 0;
      if (under >= FACE_DOWN) total += weights.unopened;
      if (under >= FACE_DOWN || rankOf(under) !== KING) total += weights.lowBase;
      for (let runBelow = 0; ++at < end;) {
        const card = bytes[at] ?? 0;
        if (under < FACE_DOWN) {
          const joint = joints[pairOf(card, under)] ?? 0;
          runBelow = joint === 0 ? runBelow + 1 : 0;
          total += joint - weights.together * runBelow;
          hope *= hopes[pairOf(card, under)] ?? 0;
        } else {
          const isKing = card < FACE_DOWN && rankOf(card) === KING;
          total += weights.hidden + weights.deep * (at - 1 - t.start(pile));
          hope *= isKing ? weights.hope.king : weights.hope.hidden;
        }
        under = card;
      }
      total -= weights.column * hope;
      if (rankOf(under) > ACE && rankOf(under) <= KING) tops |= 1 << rankOf(under);
    }
    return total + noSpace + weights.sameTop * (columns.length - bitCount(tops));
  };
}
