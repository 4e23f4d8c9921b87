import type { Pile } from './table';

/** How a pile spreads out, and the length it needs. */
export interface Fan {
  readonly direction: 'down' | 'left' | 'right';
  /** The most face-up cards that must be readable at once. */
  readonly faceUp: number;
  /** The most face-down cards that lie under those. */
  readonly faceDown?: number;
  /** Only the top `faceUp` cards spread and the rest stay squared, as in a waste. */
  readonly topOnly?: boolean;
}

/** A layout as plain data, in card units. Games build it with `layout/shapes`. */
export type Shape =
  | { readonly kind: 'pile'; readonly pile: Pile; readonly fan?: Fan }
  | { readonly kind: 'gap'; readonly size: number }
  | { readonly kind: 'row' | 'column'; readonly parts: readonly Shape[] };

/** Each list holds candidates; the one that gives the largest cards is used. */
export interface Layouts {
  readonly portrait: readonly Shape[];
  readonly landscape: readonly Shape[];
}
