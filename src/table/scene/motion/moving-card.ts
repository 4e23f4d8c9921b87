import type { Card } from '../../../core/engine/card';
import type { PlacedCard } from '../../../core/layout/geometry';
import { DrawnCard, type Pose } from './picture';
import { arch, endOf, glide, mix, progress, type Span } from './timing';

export interface Flight extends Span {
  readonly from: Pose;
  /** When it rises above the other cards. A card that only slides along its pile never does. */
  readonly takeOff: number;
  /** The lift and tilt that it gains on the way. */
  readonly hop: number;
  readonly lean: number;
  /** Its place in the painting order while it waits to leave. */
  readonly formerOrder: number;
}

/** One physical card: where it belongs, and how it is getting there. */
export class MovingCard {
  flight: Flight | undefined;
  private turning: (Span & { readonly from: Card }) | undefined;

  constructor(
    public place: PlacedCard,
    public order: number,
  ) {}

  get restsAt(): number {
    return Math.max(endOf(this.flight), endOf(this.turning));
  }

  isWaiting(time: number): boolean {
    const takeOff = this.flight?.takeOff ?? Infinity;
    return takeOff !== Infinity && time < takeOff;
  }

  isAirborne(time: number): boolean {
    return time >= (this.flight?.takeOff ?? Infinity) && time < endOf(this.flight);
  }

  /** Starts turning away from the face in its present place. Call it before the place changes. */
  turnTo(card: Card, now: number, span: Span): void {
    const { turning, place } = this;
    if (card === place.card) return;
    const share = turning ? progress(turning, now) : 1;
    if (!turning || share === 1) {
      this.turning = { ...span, from: place.card };
    } else if (share >= 0.5 || card === turning.from) {
      // Caught half turned, it goes back from the angle that it has reached.
      const { length } = turning;
      this.turning = { start: now - (1 - share) * length, length, from: place.card };
    }
  }

  at(time: number): DrawnCard {
    const { place, flight, turning } = this;
    const drawn = new DrawnCard(place);
    const turned = turning ? progress(turning, time) : 1;
    if (turning && turned < 0.5) drawn.card = turning.from;
    drawn.flip = 1 - Math.abs(2 * turned - 1);
    const way = flight ? glide(progress(flight, time)) : 1;
    if (!flight || way === 1) return drawn;
    drawn.x = mix(flight.from.x, place.x, way);
    drawn.y = mix(flight.from.y, place.y, way);
    drawn.lift = Math.min(1, flight.from.lift * (1 - way) + flight.hop * arch(way));
    drawn.tilt = flight.from.tilt * (1 - way) + flight.lean * arch(way);
    return drawn;
  }
}
