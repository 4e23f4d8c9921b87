import type { Board } from '../engine/board';
import { msg, type Text } from '../engine/message';
import type { Pile, Table } from '../engine/table';

/** Which cards are out of reach. `says` is the reason given when one is tried. */
export interface Cover {
  blocks(t: Table, pile: Pile): boolean;
  readonly says: Text;
}

/** A grid of places in reading order, named by row and column. */
export const gridPlaces = (board: Board, rows: number, across: number): Pile[] =>
  board.piles('place', rows * across, (i) =>
    msg('places.grid', { row: Math.floor(i / across) + 1, column: (i % across) + 1 }),
  );

/** Slides every pile back in order until no empty place lies before a full one. */
export function closeGaps(t: Table, places: readonly Pile[]): void {
  let filled = 0;
  for (const place of places) {
    if (t.isEmpty(place)) continue;
    const target = places[filled++] ?? place;
    if (target !== place) t.move(place, target, t.size(place));
  }
}

export const hasGap = (t: Table, places: readonly Pile[]): boolean =>
  places.some((place, i) => i > 0 && !t.isEmpty(place) && t.isEmpty(places[i - 1] ?? place));
