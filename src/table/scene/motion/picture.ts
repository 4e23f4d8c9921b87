import type { Tone } from '../../art/effects';
import type { Card } from '../../../core/engine/card';
import type { IndexEdge, PlacedCard, Point, Rect } from '../../../core/layout/geometry';

/** The point is the top left corner that the card would have without its scale and tilt. */
export interface Pose extends Point {
  /** From 0 on the table to 1 in the hand. */
  readonly lift: number;
  /** Clockwise, in radians. */
  readonly tilt: number;
}

/**
 * It starts flat on the table, and whoever makes it then poses it. Plain objects would change shape
 * when a whole number first became a fraction, and the engine would drop its compiled drawing code.
 */
export class DrawnCard implements Pose {
  readonly id: number;
  card: Card;
  readonly edge: IndexEdge;
  x: number;
  y: number;
  lift: number;
  tilt: number;
  /** From 0 when flat to 1 when edge on, half way through turning over. */
  flip: number;
  scale: number;
  alpha: number;

  constructor({ id, card, edge, x, y }: PlacedCard | DrawnCard) {
    this.id = id;
    this.card = card;
    this.edge = edge;
    this.x = x;
    this.y = y;
    this.lift = this.tilt = this.flip = 0;
    this.scale = this.alpha = 1;
  }

  /** A copy with these changes. */
  with(changes: Partial<Pose & Pick<DrawnCard, 'scale' | 'alpha'>>): DrawnCard {
    return Object.assign(new DrawnCard(this), this, changes);
  }
}

export interface Glow {
  readonly rect: Rect;
  readonly tone: Tone;
}

/** The point is its centre, and the size is in card widths. */
export interface Spark extends Point {
  readonly kind: number;
  readonly size: number;
  readonly tilt: number;
  readonly squeeze: number;
  readonly alpha: number;
}

/** Everything on the canvas at one moment, from the table upward. */
export interface Picture {
  readonly lying: readonly DrawnCard[];
  readonly glows: readonly (Glow & { readonly alpha: number })[];
  readonly raised: readonly DrawnCard[];
  readonly sparks: readonly Spark[];
  /** The cards are not in their piles, so each shows its whole face. */
  readonly isCelebration: boolean;
}

/** Leaves out each card that has another lying squarely on it. */
export function withoutBuried(cards: readonly DrawnCard[]): DrawnCard[] {
  const covered = new Set<number>();
  const showing = cards.toReversed().filter(({ x, y, flip, lift, tilt }) => {
    const spot = x * 1e5 + y;
    if (covered.has(spot)) return flip > 0;
    if (flip === 0 && lift === 0 && tilt === 0) covered.add(spot);
    return true;
  });
  return showing.reverse();
}
