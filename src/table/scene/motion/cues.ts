import type { PlacedCard, Point } from '../../../core/layout/geometry';
import { DrawnCard, type Glow, type Picture } from './picture';
import { arch, endOf, progress, smooth, type Span, swell } from './timing';

const FADE_IN = 0.16;
const SHAKE = 0.36;
const NUDGE = 1.25;

interface Nudge extends Span {
  readonly places: readonly PlacedCard[];
  readonly by: Point;
  readonly calm: boolean;
}

const keyOf = ({ tone, rect }: Glow): string =>
  [tone, rect.x, rect.y, rect.width, rect.height].join();

/** What the table says without changing: outlines, a refusal's shake and a hint's ghost. */
export class Cues {
  private glows = new Map<string, Glow & Span>();
  private shaking: (Span & { readonly ids: readonly number[] }) | undefined;
  private nudging: Nudge | undefined;

  get restsAt(): number {
    return Math.max(...[this.shaking, this.nudging, ...this.glows.values()].map(endOf));
  }

  /** An outline that is already lit does not fade in again. */
  highlight(glows: readonly Glow[], now: number): void {
    const lit = (glow: Glow): Glow & Span =>
      this.glows.get(keyOf(glow)) ?? { ...glow, start: now, length: FADE_IN };
    this.glows = new Map(glows.map((glow) => [keyOf(glow), lit(glow)]));
  }

  shake(ids: readonly number[], now: number, speed: number): void {
    this.shaking = { ids, start: now, length: speed === Infinity ? 0 : SHAKE };
  }

  nudge(places: readonly PlacedCard[], toward: Point, now: number, speed: number): void {
    const [first = toward] = places;
    const by = { x: toward.x - first.x, y: toward.y - first.y };
    this.nudging = { places, by, start: now, length: NUDGE, calm: speed === Infinity };
  }

  stopNudge(): void {
    this.nudging = undefined;
  }

  glowsAt(time: number): Picture['glows'] {
    return Array.from(this.glows.values(), (glow) => ({
      rect: glow.rect,
      tone: glow.tone,
      alpha: progress(glow, time),
    }));
  }

  /** The cards themselves, unless some are being shaken. */
  shaken(cards: readonly DrawnCard[], time: number, cardWidth: number): readonly DrawnCard[] {
    const { shaking } = this;
    const share = shaking ? progress(shaking, time) : 1;
    if (share === 1) return cards;
    const sway = Math.sin(share * 6 * Math.PI) * (1 - share) * cardWidth * 0.13;
    return cards.map((card) =>
      shaking?.ids.includes(card.id) ? card.with({ x: card.x + sway }) : card,
    );
  }

  /** With reduced motion the ghost fades in and out at the target. */
  ghostsAt(time: number): DrawnCard[] {
    const { nudging } = this;
    if (!nudging || time >= endOf(nudging)) return [];
    const way = nudging.calm ? 1 : swell(nudging, time, 0.5, 0.45);
    const alpha = 0.88 * smooth(swell(nudging, time, 0.15, 0.3));
    return nudging.places.map((place) =>
      new DrawnCard(place).with({
        x: place.x + nudging.by.x * way,
        y: place.y + nudging.by.y * way,
        lift: 0.4 * way + 0.5 * arch(way),
        alpha,
      }),
    );
  }
}
