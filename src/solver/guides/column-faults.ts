import { type Card, FACE_DOWN, KING } from '../../core/engine/card';
import type { Pile, Table } from '../../core/engine/table';
import type { Link } from '../../core/rules/links';
import { pairOf, pairTable } from './pairs';

/** What each fault of a column adds to a position's distance from a win. */
export interface FaultWeights {
  /** A card in a column, and what a face-down one adds. */
  readonly card: number;
  readonly hidden?: number;
  /** A column that is in use, and one that has hidden cards. */
  readonly column: number;
  readonly unopened?: number;
  /** A card somewhere above a lower one: if it is loose, if it is not, and if that is of its suit. */
  readonly blocker: number;
  readonly blockerInRun: number;
  readonly ownSuit?: number;
  /** Each card that covers one which a foundation is ready for. */
  readonly cover?: number;
}

interface Building {
  readonly run: Pick<Link, 'fits'>;
  /** The cost of one card lying on another, and of a column that starts with a rank. */
  readonly joint: (card: Card, under: Card) => number;
  readonly start: (rank: number) => number;
}

/** `faces` says which card to read each face as, and `wanted` has by suit a bit for each rank that can go up. */
type Faults = (t: Table, faces: Uint8Array, wanted: Int32Array) => number;

export function columnFaults(
  columns: readonly Pile[],
  building: Building,
  weights: FaultWeights,
): Faults {
  const { card: each, column, blocker, blockerInRun } = weights;
  const { hidden = 0, unopened = 0, ownSuit = 0, cover = 0 } = weights;
  const fits = pairTable((card, under) => Number(building.run.fits(card, under)));
  const joints = pairTable(building.joint);
  const starts = Float64Array.from({ length: KING + 1 }, (_, rank) => building.start(rank));
  /** By suit, a bit for each rank that lies lower in the column. */
  const below = new Int32Array(4);

  return (t, faces, wanted) => {
    const { bytes } = t;
    let total = 0;
    for (const pile of columns) {
      const start = t.start(pile);
      const end = t.start(pile + 1);
      if (start === end) continue;
      total += column + each * (end - start);
      if ((bytes[start] ?? 0) >= FACE_DOWN) total += unopened;
      below[0] = below[1] = below[2] = below[3] = 0;
      for (let at = start, under = 0, lowest = KING; at < end; at++) {
        const byte = bytes[at] ?? 0;
        const card = faces[byte & 63] ?? 0;
        const rank = card & 15;
        const suit = card >> 4;
        if (byte >= FACE_DOWN) total += hidden;
        if (at === start) {
          total += starts[rank] ?? 0;
        } else {
          const pair = pairOf(card, under);
          total += joints[pair] ?? 0;
          if (rank > lowest) total += fits[pair] ? blockerInRun : blocker;
          if ((below[suit] ?? 0) & ((1 << rank) - 1)) total += ownSuit;
        }
        if (((wanted[suit] ?? 0) >> rank) & 1) total += cover * (end - at - 1);
        below[suit] = (below[suit] ?? 0) | (1 << rank);
        if (rank < lowest) lowest = rank;
        under = card;
      }
    }
    return total;
  };
}
