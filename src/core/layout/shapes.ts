import { rowsOf } from '../engine/rows-of';
import type { Fan, Shape } from '../engine/shape';
import type { Pile } from '../engine/table';

/** A shape, a squared pile, or a list of either. */
export type Part = Shape | Pile | readonly Part[];

export function shapesOf(part: Part): Shape[] {
  if (typeof part === 'number') return [{ kind: 'pile', pile: part }];
  return 'kind' in part ? [part] : part.flatMap(shapesOf);
}

export const row = (...parts: Part[]): Shape => ({ kind: 'row', parts: shapesOf(parts) });
export const column = (...parts: Part[]): Shape => ({ kind: 'column', parts: shapesOf(parts) });

/** Room for `size` cards. */
export const gap = (size = 1): Shape => ({ kind: 'gap', least: size, most: size });

/** Pushes its neighbours apart, to the ends of their row or column. */
export const spring: Shape = { kind: 'spring' };

const SPACE: Shape = { kind: 'gap', least: 0.1, most: 0.35 };

/** Puts breathing room between the parts, which widens where the screen allows. */
export const spaced = (...parts: Part[]): Shape[] =>
  shapesOf(parts)
    .filter((shape) => !('parts' in shape) || shape.parts.length > 0)
    .flatMap((shape) => [SPACE, shape])
    .slice(1);

/** Keeps a shape as it is written, for rules that speak of left, right or reading order. */
export const directed = (shape: Shape): Shape => ({ ...shape, directed: true });

/** Marks a game's traditional look, which is worth somewhat smaller cards. */
export const favoured = (shape: Shape): Shape => ({ ...shape, favoured: true });

/** Leaves a place under each pile for its badge. The stock and the discards have one unasked. */
export const captioned = (piles: Part): Shape[] =>
  shapesOf(piles).map((shape) =>
    'parts' in shape
      ? { ...shape, parts: captioned(shape.parts) }
      : { ...shape, ...(shape.kind === 'pile' && { captionLines: 1 }) },
  );

export const fan = (piles: Pile | readonly Pile[], spread: Fan): Shape[] =>
  [piles].flat().map((pile) => ({ kind: 'pile', pile, fan: spread }));

/** Piles side by side, fanned down, that may grow to this many cards. */
export const columnsOf = (piles: readonly Pile[], faceUp: number, faceDown = 0): Shape =>
  row(fan(piles, { direction: 'down', faceUp, faceDown }));

/** Piles fanned down that only ever shrink from this many cards. */
export const dealtFans = (piles: readonly Pile[], faceUp: number, faceDown = 0): Shape[] =>
  fan(piles, { direction: 'down', faceUp, faceDown, bounded: true });

/** A stock that shows a packet for each deal left. */
export const packets = (stock: Pile, deals: number, packet: number): Shape[] =>
  fan(stock, { direction: 'left', faceUp: 1, faceDown: deals - 1, bounded: true, packet });

/** The parts in reading order, `across` at a time. */
export const chunks = (parts: Part, across: number): Shape[][] => rowsOf(shapesOf(parts), across);

/** Rows of `across`. A short last row is centred. */
export const grid = (parts: Part, across: number): Shape =>
  column(chunks(parts, across).map((shapes) => row(shapes)));

/** A grid whose rows are set apart, so that one fan does not run into the fan below. */
export const tiered = (parts: Part, across: number): Shape =>
  column(spaced(chunks(parts, across).map((shapes) => row(shapes))));

/** Files of fans, `across` of them in reading order, with room between one fan and the next. */
export const spacedGrid = (parts: Part, across: number): Shape =>
  row(
    spaced(
      Array.from({ length: across }, (_, file) =>
        column(shapesOf(parts).filter((_, i) => i % across === file)),
      ),
    ),
  );

/** Rows of `across` that read like lines of text: set apart, and each starting at the left. */
export const lines = (parts: Part, across: number): Shape =>
  directed(column(spaced(chunks(parts, across).map((shapes) => row(shapes, spring)))));
