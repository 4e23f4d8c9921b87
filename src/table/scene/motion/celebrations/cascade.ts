// Cards leap from their piles one by one and bounce off the screen, each drawing a trail of itself.
import { memoizeLast } from '../../../../core/engine/memoize-last';
import { type DrawnCard, withoutBuried } from '../picture';
import { clamp, mix, progress, smooth } from '../timing';
import type { Arena, Cast, Show } from './show';

const LEAPERS = 8;
const BETWEEN_LEAPS = 0.42;
/** Seconds until a card has left the screen, and then until the end of its trail has. */
const CROSSING = 1.9;
const TRAIL = 1.2;
/** Seconds between the prints of a trail. Each is a sprite, so this sets the cost of a frame. */
const BETWEEN_PRINTS = 1 / 44;
/** In radii of the arena, per second squared. */
const GRAVITY = 17;
const SPRING = 0.8;
const RETURN = { start: (LEAPERS - 1) * BETWEEN_LEAPS + CROSSING + TRAIL - 0.3, length: 0.5 };

/** A card as it is some time after its leap. One that lies low leaps up into the arena first. */
function pathOf(from: DrawnCard, turn: number, arena: Arena): (age: number) => DrawnCard {
  const { screen, card, radius } = arena;
  // Multiples of the golden ratio spread evenly, and look like chance.
  const whim = (turn * 0.618) % 1;
  const gravity = GRAVITY * radius;
  // Large cards shrink as they leap, or their trails would run together.
  const smallest = Math.min(1, (0.36 * radius) / card.height);
  const floor = arena.y + radius - (card.height * (1 + smallest)) / 2;
  const peak = Math.min(from.y - 0.05 * whim * radius, mix(arena.y - radius, floor, 0.35 * whim));
  const rising = Math.sqrt((2 * (from.y - peak)) / gravity);
  const falling = Math.sqrt((2 * Math.max(1, floor - peak)) / gravity);
  const across = (from.x + card.width / 2 - screen.x) / screen.width;
  const goesLeft = across + 0.5 * (whim - 0.5) > 0.5;
  const exit = goesLeft ? screen.x - 1.1 * card.width : screen.x + screen.width + 0.1 * card.width;
  return (age) => {
    const x = mix(from.x, exit, age / (CROSSING * (1 - 0.2 * whim)));
    // Time from the top of the present arc, and half the length of that arc.
    let time = age - rising;
    let half = falling;
    for (; time > half && half > 0.02; half *= SPRING) time -= half * (1 + SPRING);
    const y = floor - (gravity * (half ** 2 - Math.min(time, half) ** 2)) / 2;
    return from.with({ x, y, scale: mix(1, smallest, smooth(Math.min(1, age / 0.4))) });
  };
}

/** A print never moves, so each is worked out once, when it is first needed. */
const trailsOf = memoizeLast(({ leaving }: Cast, arena: Arena) =>
  leaving
    .slice(0, LEAPERS)
    .map((card, turn) => ({ path: pathOf(card, turn, arena), prints: [] as DrawnCard[] })),
);

/** What shows of the cards that stay on their piles, and of those that have leapt once they are back. */
const pilesAfter = memoizeLast(({ cards, leaving }: Cast, leaps: number) => {
  const gone = leaving.slice(0, leaps);
  return {
    staying: withoutBuried(cards.filter((card) => !gone.includes(card))),
    back: withoutBuried(cards.filter((card) => gone.includes(card))),
  };
});

export const cascade: Show = {
  length: RETURN.start + RETURN.length,
  at(cast, time, arena) {
    const leaps = clamp(Math.ceil(time / BETWEEN_LEAPS), 0, LEAPERS);
    const { staying, back } = pilesAfter(cast, leaps);
    const alpha = smooth(progress(RETURN, time));
    const lying = staying.concat(alpha > 0 ? back.map((card) => card.with({ alpha })) : []);
    trailsOf(cast, arena)
      .slice(0, leaps)
      .forEach(({ path, prints }, turn) => {
        const age = time - turn * BETWEEN_LEAPS;
        const first = Math.max(1, Math.ceil((age - TRAIL) / BETWEEN_PRINTS));
        for (let print = first; print * BETWEEN_PRINTS < Math.min(age, CROSSING); print++)
          lying.push((prints[print] ??= path(print * BETWEEN_PRINTS)));
        if (age < CROSSING) lying.push(path(age));
      });
    return { lying, glows: [], raised: [], sparks: [], isCelebration: true };
  },
};
