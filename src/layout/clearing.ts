import type { Rect } from './geometry';

/** Something on the table, and how much it matters that it stays in view. */
export interface Obstacle {
  readonly rect: Rect;
  readonly weight: number;
}

const STEP = 8;
/** Words across the middle of the cards cut the table in two, so they must cover far less there. */
const MIDWAY_WEIGHT = 3;

const shared = (from: number, length: number, otherFrom: number, otherLength: number): number =>
  Math.max(0, Math.min(from + length, otherFrom + otherLength) - Math.max(from, otherFrom));

/** How far to raise a box from its resting place, at most `limit`, so that it covers least. */
export function clearestLift(box: Rect, limit: number, obstacles: readonly Obstacle[]): number {
  const covered = (lift: number): number =>
    obstacles.reduce(
      (sum, { rect, weight }) =>
        sum +
        weight *
          shared(box.x, box.width, rect.x, rect.width) *
          shared(box.y - lift, box.height, rect.y, rect.height),
      0,
    );
  const cost = (lift: number): number =>
    covered(lift) * (lift === 0 || lift === limit ? 1 : MIDWAY_WEIGHT);
  // The lowest of equals wins, as it is nearest the thumb.
  return Array.from({ length: Math.ceil(limit / STEP) }, (_, i) =>
    Math.min(limit, (i + 1) * STEP),
  ).reduce((best, lift) => (cost(lift) < cost(best) ? lift : best), 0);
}
