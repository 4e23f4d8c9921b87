import { ACE, FACE_DOWN, isFaceUp, KING, rankOf } from '../../core/engine/card';
import type { Table } from '../../core/engine/table';
import { type Game, pilesOf } from '../../core/engine/variant';
import type { Link } from '../../core/rules/links';
import { hiddenCount } from '../advice/known-position';
import type { Distance } from '../guide';
import { bitCount } from '../guides/bits';
import { FITTING, LEVEL, lieTable, pairOf, SNUG } from '../guides/pairs';
import { type Outlook, type Weights, weightsAt } from './outlook';

export interface Building {
  /** What a card can be put on, and what it is meant to end up on. */
  readonly on: Link;
  readonly run: Link;
  /** The stock does not deal while a column is empty. */
  readonly fillsFirst?: boolean;
}

const MIDDLE_RANK = 7;

/** By rank: the weight of a column that ends in it, which grows with the cards that wait for it. */
function topsOf(game: Game, t: Table, { top, wanted }: Weights): number[] {
  const inView = pilesOf(game, 'column').flatMap((pile) => t.cards(pile).filter(isFaceUp));
  const count = (rank: number): number => inView.filter((card) => rankOf(card) === rank).length;
  return Array.from({ length: KING + 1 }, (_, rank) =>
    rank > ACE ? top + wanted * (count(rank - 1) - count(rank)) : 0,
  );
}

/**
 * How poor the positions near a table look to a player, who does not know the face-down cards. What
 * matters changes as the game goes on, so each table gets a measure of its own.
 */
export function prospects(
  game: Game,
  { on, run }: Building,
  outlook: Outlook,
): (near: Table, isBeforeDeal: boolean) => Distance {
  const columns = pilesOf(game, 'column');
  const [waste] = pilesOf(game, 'waste');
  const { hope: left } = outlook;
  const lies = lieTable(on.fits, run.fits);

  return (near, isBeforeDeal) => {
    const weights = weightsAt(outlook, hiddenCount(near, game.stock), isBeforeDeal);
    const worth = topsOf(game, near, weights);
    return (t) => {
      const { bytes } = t;
      let total = waste === undefined ? 0 : weights.waste * t.size(waste);
      let { noSpace } = weights;
      // A bit for each rank that ends a column, and for each that a whole run could move to.
      let tops = 0;
      let needed = 0;
      for (const pile of columns) {
        const first = t.start(pile);
        const size = t.start(pile + 1) - first;
        if (size === 0) {
          noSpace = 0;
          continue;
        }
        let under = bytes[first] ?? 0;
        let hope = left.first;
        let mendable = 0;
        let runBelow = 0;
        if (under >= FACE_DOWN) total += weights.unopened;
        if (under < FACE_DOWN && rankOf(under) === KING) hope *= left.king;
        else total += weights.lowBase;
        for (let i = 1; i < size; i++) {
          const card = bytes[first + i] ?? 0;
          const lie = under < FACE_DOWN ? lies[pairOf(card, under)] : undefined;
          under = card;
          if (lie === SNUG) {
            total += weights.together * ++runBelow;
            continue;
          }
          let kept = card < FACE_DOWN && rankOf(card) === KING ? left.king : undefined;
          if (lie === undefined) {
            total += weights.hidden + weights.deep * (i - 1);
            kept ??= left.hidden;
          } else if (lie === FITTING) {
            total += weights.mixed + weights.mixedRank * (rankOf(card) - MIDDLE_RANK);
            kept = left.mixed;
          } else {
            total += weights.broken;
            if (lie >= LEVEL) total += lie === LEVEL ? weights.level : weights.rising;
            mendable++;
            kept ??= left.broken;
          }
          hope *= kept;
          mendable *= kept;
          runBelow = 0;
        }
        total += size * (weights.card + weights.tall * size);
        total += weights.column * (1 - hope) + weights.mendable * mendable;
        const rank = rankOf(under);
        if (rank > KING) continue;
        if (!(tops & (1 << rank))) total += worth[rank] ?? 0;
        tops |= 1 << rank;
        needed |= 2 << (rank + runBelow);
      }
      total += weights.neighbours * bitCount(tops & (tops >> 1));
      return total + weights.ready * bitCount(tops & needed) + noSpace;
    };
  };
}
