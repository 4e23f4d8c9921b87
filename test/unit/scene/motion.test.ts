import { describe, expect, it, vi } from 'vitest';
import { FACE_DOWN, parseCard } from '../../../src/core/engine/card';
import type { Pause } from '../../../src/core/engine/table';
import { seededRandom } from '../../../src/core/engine/random';
import { type Frame, Motion } from '../../../src/table/scene/motion/motion';
import { celebrations } from '../../../src/table/scene/motion/celebrations/celebrations';
import { DECK_104 } from '../../../src/core/engine/deck';

const CARD = { width: 50, height: 70 };
const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);

/** Piles of ids. The first is squared and face down; the others are fanned and face up. */
function frame(piles: number[][], pause: Pause = 'beat', across = 55): Frame {
  const cards = piles.flatMap((ids, pile) =>
    ids.map((id, index) => ({
      id,
      card: pile === 0 ? FACE_DOWN : DECK_104[id]!,
      pile,
      index,
      x: pile * across,
      y: pile === 0 ? 0 : 100 + index * 18,
      edge: 'top' as const,
      visible: undefined,
    })),
  );
  return { cards, pause };
}

function showing(first: Frame, speed = 1) {
  const motion = new Motion();
  motion.setting = { card: CARD, screen: { x: 0, y: 0, width: 390, height: 844 }, speed };
  motion.celebrations = celebrations;
  motion.show([first], 'jump');
  return motion;
}

function drawn(motion: Motion, alpha = 1) {
  const { lying, raised } = motion.picture(alpha);
  return [...lying, ...raised];
}
const find = (motion: Motion, id: number, alpha = 1) =>
  drawn(motion, alpha).find((card) => card.id === id)!;

function run(motion: Motion, ticks: number) {
  for (let i = 0; i < ticks; i++) motion.tick();
}

/** Seconds until the loop may sleep. */
function settle(motion: Motion, eachTick?: () => void) {
  let ticks = 1;
  for (; motion.tick(); ticks++) {
    eachTick?.();
    if (ticks > 3000) throw new Error('The table never came to rest.');
  }
  return ticks / 60;
}

/** Even a frame drawn a whole tick late shows the table at rest. */
function expectAtRest(motion: Motion, { cards }: Frame) {
  const unburied = cards.filter((card, i) => card.pile > 0 || cards[i + 1]?.pile !== 0);
  const still = { lift: 0, tilt: 0, flip: 0, scale: 1, alpha: 1 };
  expect(motion.picture(0)).toMatchObject({
    lying: unburied.map(({ id, card, x, y }) => ({ id, card, x, y, ...still })),
    raised: [],
    sparks: [],
  });
  expect(motion.isBusy()).toBe(false);
}

describe('a move', () => {
  const before = frame([[], [0, 1, 2], [], [], [3]]);
  const after = frame([[], [0], [], [], [3, 1, 2]]);

  it('is busy until its cards are drawn at rest', () => {
    const motion = showing(before);
    motion.show([after], 'move');
    while (motion.isBusy()) motion.tick();
    expectAtRest(motion, after);
  });

  it('carries a run above the table in order, its tail trailing', () => {
    const motion = showing(before);
    motion.show([after], 'move');
    run(motion, 5);
    const { raised } = motion.picture(1);
    expect(raised.map(({ id }) => id)).toEqual([1, 2]);
    expect(raised[1]!.x).toBeGreaterThan(55);
    expect(raised[0]!.x).toBeGreaterThan(raised[1]!.x);
    expect(settle(motion)).toBeLessThan(0.4);
    expectAtRest(motion, after);
  });

  it('is drawn between ticks', () => {
    const motion = showing(before);
    motion.show([after], 'move');
    run(motion, 3);
    const earlier = find(motion, 1).x;
    motion.tick();
    expect(find(motion, 1, 0).x).toBeCloseTo(earlier);
    expect(find(motion, 1, 0.5).x).toBeGreaterThan(earlier);
    expect(find(motion, 1, 0.5).x).toBeLessThan(find(motion, 1).x);
  });

  it('turns back from where it has got to', () => {
    const motion = showing(before);
    motion.show([after], 'move');
    run(motion, 6);
    const midway = motion.picture(1);
    motion.show([before], 'move');
    expect(motion.picture(1).raised).toEqual(midway.raised);
    settle(motion);
    expectAtRest(motion, before);
  });

  it('shows a face only once the card is edge on', () => {
    const motion = showing(frame([[0], []]));
    motion.show([frame([[], [0]])], 'move');
    const seen = [find(motion, 0)];
    settle(motion, () => seen.push(find(motion, 0)));
    const turned = seen.findIndex(({ card }) => card === parseCard('AS'));
    expect(seen[turned - 1]!.card).toBe(FACE_DOWN);
    expect(Math.min(seen[turned - 1]!.flip, seen[turned]!.flip)).toBeGreaterThan(0.8);
  });

  it('takes twice as long at half speed, and no time with reduced motion', () => {
    const [slow, normal, reduced] = [0.5, 1, Infinity].map((speed) => {
      const motion = showing(before, speed);
      motion.show([after], 'move');
      return settle(motion);
    });
    expect(slow! / normal!).toBeCloseTo(2, 0);
    expect(reduced).toBeLessThan(0.05);
  });
});

describe('a chain of frames', () => {
  it.each([1, 2, Infinity])('holds a lingering frame long enough to read at speed %d', (speed) => {
    const hidden = frame([[0], []]);
    const motion = showing(hidden, speed);
    motion.show([frame([[], [0]], 'linger'), hidden], 'move');
    let readable = 0;
    settle(motion, () => (readable += Number(find(motion, 0).x === 55) / 60));
    expect(readable).toBeGreaterThan(1.25);
    expect(readable).toBeLessThan(1.45);
  });

  it('speeds up, so that a whole pack goes home in under five seconds', () => {
    const frames = upTo(53).map((gone) =>
      frame([[], upTo(52 - gone), upTo(52).reverse().slice(0, gone)]),
    );
    const motion = showing(frames[0]!);
    motion.show(frames.slice(1), 'move');
    const seconds = settle(motion);
    expect(seconds).toBeGreaterThan(3);
    expect(seconds).toBeLessThan(5);
  });

  it('deals two packs one card after another, in a little over a second', () => {
    const dealt = frame([[], ...upTo(8).map((pile) => upTo(13).map((i) => pile * 13 + i))]);
    const motion = showing(frame([[0]]));
    motion.show([frame([upTo(104)]), dealt], 'deal');
    run(motion, 6);
    expect(drawn(motion).length).toBeGreaterThan(5);
    expect(drawn(motion).length).toBeLessThan(25);
    expect(settle(motion)).toBeLessThan(1.1);
    expectAtRest(motion, dealt);
  });
});

describe('the hand', () => {
  it('follows the pointer without a tick, lets the loop sleep, and falls from where it is', () => {
    const motion = showing(frame([[], [0], [1]]));
    motion.drag([0], { x: 40, y: 9 });
    expect(motion.picture(0).raised).toMatchObject([{ id: 0, x: 95, y: 109 }]);
    expect(settle(motion)).toBeLessThan(0.5);
    const dropped = frame([[], [], [1, 0]]);
    motion.show([dropped], 'move');
    motion.release();
    expect(find(motion, 0)).toMatchObject({ x: 95, y: 109, lift: 1 });
    settle(motion);
    expectAtRest(motion, dropped);
  });

  it('bends a run behind a moving finger, and lets it hang straight again', () => {
    const motion = showing(frame([[], [0, 1, 2]]));
    for (const step of upTo(6)) {
      motion.drag([0, 1, 2], { x: 12 * step, y: 0 });
      motion.tick();
    }
    expect(find(motion, 0).tilt).toBeGreaterThan(0.1);
    expect(find(motion, 2).x).toBeLessThan(find(motion, 0).x - 3);
    settle(motion);
    expect(find(motion, 2)).toMatchObject({ x: 115, tilt: 0, lift: 1 });
  });

  it('uncovers the next card of a squared pile', () => {
    const motion = showing(frame([[0, 1, 2]]));
    motion.drag([2], { x: 0, y: 0 });
    expect(drawn(motion).map(({ id }) => id)).toEqual([1, 2]);
  });
});

it.each([1, Infinity])('a flourish at speed %d surrounds the top card, and ends', (speed) => {
  const after = frame([[], [], [], [0, 1]]);
  const motion = showing(frame([[], [1], [], [0]]), speed);
  motion.show([after], 'move');
  motion.flourish([3]);
  run(motion, 30);
  const across = () => motion.picture(1).sparks.map(({ x }) => x);
  const before = across();
  expect((Math.min(...before) + Math.max(...before)) / 2).toBeCloseTo(165 + 25);
  run(motion, 5);
  expect(across()[1] === before[1]).toBe(speed === Infinity);
  expect(settle(motion)).toBeLessThan(1);
  expectAtRest(motion, after);
});

describe('a celebration', () => {
  const piles = [[], upTo(52)];
  function celebrating(speed = 1) {
    const [motion, done] = [showing(frame(piles), speed), vi.fn()];
    motion.celebrate(done);
    return { motion, done };
  }

  it('lasts five to six seconds, through a rotation, and leaves the cards in place', () => {
    const { motion, done } = celebrating();
    run(motion, 120);
    const rotated = frame(piles, 'beat', 90);
    motion.show([rotated], 'jump');
    expect(motion.picture(1).raised).toHaveLength(26);
    expect(2 + settle(motion)).toSatisfy((seconds: number) => seconds > 5 && seconds < 6);
    expect(done).toHaveBeenCalledOnce();
    expectAtRest(motion, rotated);
  });

  it.each([16, 52, 104])(
    'comes in four kinds with %i cards, in the upper part of the table',
    (count) => {
      const won = frame([[], ...upTo(4).map((pile) => upTo(count / 4).map((i) => pile + 4 * i))]);
      const middles = upTo(5).map((turn) => {
        const [motion, done] = [showing(won), vi.fn()];
        motion.celebrate(done, turn);
        run(motion, 160);
        const middle = drawn(motion).filter(
          ({ id, x }) => x !== won.cards.find((card) => card.id === id)!.x,
        );
        expect(middle.length).toBeGreaterThanOrEqual(16);
        // The cascade's cards start from wherever their piles are.
        if (turn !== 1)
          for (const { x, y, scale } of middle) {
            expect(Math.abs(x + CARD.width / 2 - 195)).toBeLessThan(195);
            expect(y + (CARD.height * (1 + scale)) / 2).toBeLessThan(0.55 * 844);
          }
        expect(settle(motion)).toBeLessThan(4);
        expect(done).toHaveBeenCalledOnce();
        expectAtRest(motion, won);
        return JSON.stringify(middle);
      });
      expect(new Set(middles).size).toBe(4);
      expect(middles[4]).toBe(middles[0]);
    },
  );

  it.each([0, 2, 3])('stays above a tall summary, in figure %i', (turn) => {
    const motion = showing(frame(piles));
    motion.avoidSummary(260);
    motion.celebrate(vi.fn(), turn);
    run(motion, 160);
    const feet = motion
      .picture(1)
      .raised.map(({ y, scale }) => y + (CARD.height * (1 + scale)) / 2);
    expect(Math.max(...feet)).toSatisfy((foot: number) => foot > 150 && foot < 260);
  });

  it('leaves a trail behind a card that bounces', () => {
    const motion = showing(frame([[], [0]]));
    motion.celebrate(vi.fn(), 1);
    run(motion, 70);
    const heights = drawn(motion).map(({ y }) => y);
    const lowest = heights.indexOf(Math.max(...heights));
    expect(heights.length).toBeGreaterThan(30);
    expect(Math.min(...heights.slice(lowest))).toBeLessThan(heights[lowest]! - 100);
  });

  it('ends even if the celebrations were never fetched', () => {
    const { motion, done } = celebrating();
    motion.celebrations = undefined;
    expect(settle(motion)).toBeLessThan(2.2);
    expect(done).toHaveBeenCalledOnce();
  });

  it('moves no card with reduced motion', () => {
    const { motion, done } = celebrating(Infinity);
    settle(motion, () => {
      expect(motion.picture(1).raised).toEqual([]);
    });
    expect(done).toHaveBeenCalledOnce();
  });

  it('is done when skipped, but not when a move cancels it', () => {
    const [skipped, cancelled] = [celebrating(), celebrating()];
    skipped.motion.skipCelebration();
    cancelled.motion.show([frame([[51], upTo(51)])], 'move');
    expect(settle(cancelled.motion)).toBeLessThan(1);
    expect(skipped.done).toHaveBeenCalledOnce();
    expect(cancelled.done).not.toHaveBeenCalled();
  });
});

it.each(upTo(40))(
  'settles where the last frame says, whatever is asked of it (seed %i)',
  (seed) => {
    const random = seededRandom(seed);
    let count = 12;
    const anyFrame = () => {
      const piles = upTo(4).map((): number[] => []);
      for (const id of upTo(count)) piles[random(4)]!.splice(random(3), 0, id);
      return frame(piles, random(6) === 0 ? 'linger' : 'beat');
    };
    let last = anyFrame();
    const motion = showing(last);
    const ids = () => upTo(14).filter(() => random(5) === 0);
    const point = () => ({ x: random(300) - 100, y: random(300) - 100 });
    for (let call = 0; call < 80; call++) {
      const action = random(11);
      if (action < 4) {
        const entrance = (['move', 'move', 'jump', 'deal'] as const)[action]!;
        if (entrance === 'deal') count = 1 + random(14);
        const earlier = upTo(random(3)).map(anyFrame);
        motion.show([...earlier, (last = anyFrame())], entrance);
      } else if (action === 4) motion.drag(ids(), point());
      else if (action === 5) motion.release();
      else if (action === 6) motion.shake(ids());
      else if (action === 7) motion.nudge(ids(), point());
      else if (action === 8) motion.celebrate(vi.fn());
      else if (action === 9) motion.highlight([{ rect: { ...point(), ...CARD }, tone: 'hint' }]);
      else motion.setting = { ...motion.setting, speed: [0.6, 1, 2, Infinity][random(4)]! };
      run(motion, random(3) * random(15));
      const numbers = drawn(motion, random(5) / 4).flatMap(({ x, y, lift, tilt, flip }) => [
        x,
        y,
        lift,
        tilt,
        flip,
      ]);
      expect(numbers.every(Number.isFinite)).toBe(true);
    }
    motion.release();
    settle(motion);
    expectAtRest(motion, last);
  },
);
