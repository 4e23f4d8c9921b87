import type { Card } from '../engine/card';
import type { Pile } from '../engine/table';

// Everything here is in CSS pixels from the table's top left corner.

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** The edge of a face that stays in view when the card is covered, where its index must be. */
export type IndexEdge = 'top' | 'left' | 'right';

/** A card where it lies; the point is its top left corner. Lists of these are in painting order. */
export interface PlacedCard extends Point {
  /** Follows the physical card from move to move. */
  readonly id: number;
  /** A face-down card is the bare FACE_DOWN flag. */
  readonly card: Card;
  readonly pile: Pile;
  /** From the bottom of the pile. */
  readonly index: number;
  readonly edge: IndexEdge;
  /** The part that no other card covers; undefined if the card is buried or its pile is not shown. */
  readonly visible: Rect | undefined;
}
