import { ACE, type Card, KING, rankOf } from '../../core/engine/card';
import { rankingOf } from '../../core/rules/family/ranking';
import type { FamilySetup } from '../../core/rules/family/set-up';
import type { Distance } from '../guide';
import { columnFaults, type FaultWeights } from './column-faults';

export interface Weights extends Required<FaultWeights> {
  /** A column that starts below the highest rank. */
  readonly lowBase: number;
  /** A card on one that it does not fit, and what it adds if it is the higher of the two. */
  readonly loose: number;
  readonly rising: number;
  /** A card on one of another suit that it fits. */
  readonly mixed: number;
  /** A card in each of these places. */
  readonly cell: number;
  readonly reserve: number;
  readonly stock: number;
  readonly waste: number;
}

/** The faces renumbered as if `base` were the ace. */
const facesFrom = (base: number): Uint8Array =>
  Uint8Array.from(
    { length: 64 },
    (_, card) => (card & 48) | (((rankOf(card) - base + KING) % KING) + 1),
  );

const FROM_ACE = facesFrom(ACE);
const FROM_BASE = Array.from({ length: KING + 1 }, (_, base) => facesFrom(base));

/** The distance for any described game. */
export function familyDistance({ description, parts }: FamilySetup, weights: Weights): Distance {
  const { columns, homes, cells, reserve, stock, waste, base } = parts;
  const { onColumn, inSuit } = rankingOf(description);
  const joint = (card: Card, under: Card): number => {
    if (onColumn.fits(card, under)) return inSuit.fits(card, under) ? 0 : weights.mixed;
    return weights.loose + (rankOf(card) > rankOf(under) ? weights.rising : 0);
  };
  const start = (rank: number): number => (rank === KING ? 0 : weights.lowBase);
  const faults = columnFaults(columns, { run: onColumn, joint, start }, weights);
  const wanted = new Int32Array(4);

  return (t) => {
    let total = weights.stock * t.size(stock);
    if (waste !== undefined) total += weights.waste * t.size(waste);
    if (reserve !== undefined) total += weights.reserve * t.size(reserve);
    for (const cell of cells) total += weights.cell * t.size(cell);
    wanted[0] = wanted[1] = wanted[2] = wanted[3] = 2;
    for (const home of homes) {
      const suit = t.top(home) >> 4;
      wanted[suit] = (wanted[suit] ?? 0) | (2 << t.size(home));
    }
    const faces = base === undefined ? undefined : FROM_BASE[t.counter(base)];
    return total + faults(t, faces ?? FROM_ACE, wanted);
  };
}
