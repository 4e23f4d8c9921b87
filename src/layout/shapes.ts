import type { Fan, Shape } from '../engine/shape';
import type { Pile } from '../engine/table';

/** A shape, a squared pile, or a list of either. */
type Part = Shape | Pile | readonly Part[];

function shapesOf(part: Part): Shape[] {
  if (typeof part === 'number') return [{ kind: 'pile', pile: part }];
  return 'kind' in part ? [part] : part.flatMap(shapesOf);
}

export const row = (...parts: Part[]): Shape => ({ kind: 'row', parts: shapesOf(parts) });
export const column = (...parts: Part[]): Shape => ({ kind: 'column', parts: shapesOf(parts) });

/** Room for `size` cards. */
export const gap = (size = 1): Shape => ({ kind: 'gap', least: size, most: size });

/** Breathing room between groups of piles, which widens where the screen allows. */
export const space: Shape = { kind: 'gap', least: 0.1, most: 0.5 };

/** Pushes its neighbours apart, to the ends of their row or column. */
export const spring: Shape = { kind: 'spring' };

/** Keeps a shape as it is written, for rules that speak of left, right or reading order. */
export const directed = (shape: Shape): Shape => ({ ...shape, directed: true });

export const fan = (piles: Pile | readonly Pile[], spread: Fan): Shape[] =>
  [piles].flat().map((pile) => ({ kind: 'pile', pile, fan: spread }));

/** Rows of `across`, in reading order. */
export function grid(parts: Part, across: number): Shape {
  const shapes = shapesOf(parts);
  const rows = Array.from({ length: Math.ceil(shapes.length / across) }, (_, i) =>
    row(shapes.slice(i * across, (i + 1) * across)),
  );
  return column(rows);
}
