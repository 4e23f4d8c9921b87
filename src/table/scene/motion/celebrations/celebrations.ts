// Fetched after the first deal.
import { memoizeLast } from '../../../../core/engine/memoize-last';
import type { Rect, Size } from '../../../../core/layout/geometry';
import type { Layers } from '../pack';
import { type Picture, withoutBuried } from '../picture';
import { swell } from '../timing';
import { cascade } from './cascade';
import { carousel, fans, ring } from './formations';
import { arenaOf, castOf, type Show } from './show';
import { confettiAt, flourishAt } from './sparks';

export const SHOWS = [ring, cascade, fans, carousel];

/** For reduced motion: confetti fades in and out, and nothing moves. */
const stillConfetti: Show = {
  length: 1.4,
  at({ cards }, time, arena) {
    const alpha = swell({ start: 0, length: this.length }, time, 0.4, 0.5);
    const sparks = confettiAt(0.8, alpha, arena);
    return { lying: withoutBuried(cards), glows: [], raised: [], sparks, isCelebration: true };
  },
};

export interface Celebration {
  readonly length: number;
  at(layers: Layers, time: number, screen: Rect, card: Size, summaryAt?: number): Picture;
}

export interface Celebrations {
  /** They take turns. */
  forWin(turn: number, calm: boolean): Celebration;
  readonly flourishAt: typeof flourishAt;
}

export const celebrations: Celebrations = {
  forWin(turn, calm) {
    const show = calm ? stillConfetti : (SHOWS[turn % SHOWS.length] ?? ring);
    const cast = memoizeLast(({ lying, raised }: Layers) => castOf([...lying, ...raised]));
    const arena = memoizeLast(arenaOf);
    return {
      length: show.length,
      at: (layers, time, screen, card, summaryAt) =>
        show.at(cast(layers), time, arena(screen, card, summaryAt)),
    };
  },
  flourishAt,
};
