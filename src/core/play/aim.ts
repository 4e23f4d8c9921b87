import { memoizeLast } from '../engine/memoize-last';
import type { Move } from '../engine/rule';
import type { Pile } from '../engine/table';
import type { Game } from '../engine/variant';
import {
  type Arrangement,
  overlap,
  type PlacedCard,
  type Point,
  type Rect,
} from '../layout/geometry';
import { outlineOf } from '../layout/outline';
import { gestureOf, type Grip } from './grip';

/** The table as the player sees it. */
export interface SeenTable {
  readonly game: Game;
  readonly arrangement: Arrangement;
  readonly cards: readonly PlacedCard[];
  readonly moves: readonly Move[];
}

/** Pixels by which a finger may miss a pile. */
const NEAR_MISS = 18;
/** Pixels a millisecond. */
const FLICK_SPEED = 0.45;
/** A finger that lifts this fast was not aiming at the card under it. */
const THROW_SPEED = 1;
const FLICK_ANGLE = Math.PI / 7;

export const centreOf = ({ x, y, width, height }: Rect): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

const distanceTo = (rect: Rect, { x, y }: Point): number =>
  Math.hypot(
    Math.max(rect.x - x, 0, x - rect.x - rect.width),
    Math.max(rect.y - y, 0, y - rect.y - rect.height),
  );

/** The first item with the lowest cost, if that cost is under the limit. */
export function cheapest<T>(
  items: readonly T[],
  cost: (item: T) => number,
  limit = Infinity,
): T | undefined {
  let best: T | undefined;
  let lowest = limit;
  for (const item of items) {
    const itemCost = cost(item);
    if (itemCost < lowest) {
      best = item;
      lowest = itemCost;
    }
  }
  return best;
}

/** Only a column is picked up from the middle. Anywhere on another pile means what can be carried off it. */
export function gripOn({ game, cards, moves }: SeenTable, pile: Pile, index = Infinity): Grip {
  const size = cards.filter((card) => card.pile === pile).length;
  const carried =
    moves.find((move) => move.from === pile && gestureOf(move) === 'carry')?.count ?? 1;
  const count = game.piles[pile]?.kind === 'column' ? Math.max(1, size - index) : carried;
  return { pile, count: Math.min(size, count) };
}

/** The card or empty place under a point, or else the nearest one within a finger's miss. */
export function gripAt(view: SeenTable, point: Point): Grip | undefined {
  const { card, slots } = view.arrangement;
  const { width, height } = card;
  const cards = view.cards
    .filter(({ visible }) => visible)
    .map(({ x, y, pile, index }) => ({ x, y, width, height, pile, index }));
  const places = slots.flatMap((slot, pile) => (slot ? [{ ...slot, pile, index: Infinity }] : []));
  const hit = cheapest(
    [...cards.reverse(), ...places],
    (rect) => distanceTo(rect, point),
    NEAR_MISS,
  );
  return hit && gripOn(view, hit.pile, hit.index);
}

export interface Release {
  readonly from: Pile;
  /** Where the carried card started, and where it is now. */
  readonly start: Rect;
  readonly now: Rect;
  readonly velocity: Point;
}

/** A drag asks for these at every step. */
const outlinesOf = memoizeLast(({ game, arrangement, cards }: SeenTable) => ({
  piles: game.piles.map((_, pile) => pile),
  whole: game.piles.map((_, pile) => outlineOf(arrangement, cards, pile)),
  top: game.piles.map((_, pile) => outlineOf(arrangement, cards, pile, 1)),
}));

function flickedTo(
  view: SeenTable,
  legal: readonly Pile[],
  { start, velocity }: Release,
): Pile | undefined {
  if (Math.hypot(velocity.x, velocity.y) < FLICK_SPEED) return undefined;
  const origin = centreOf(start);
  const angleTo = (pile: Pile): number => {
    const { x, y } = centreOf(outlinesOf(view).top[pile] ?? start);
    const [dx, dy] = [x - origin.x, y - origin.y];
    return Math.abs(
      Math.atan2(dx * velocity.y - dy * velocity.x, dx * velocity.x + dy * velocity.y),
    );
  };
  return cheapest(legal, angleTo, FLICK_ANGLE);
}

/**
 * The pile that a drop is meant for: the legal one that it overlaps most, is flicked toward or
 * falls just short of. Failing that, the illegal one that it covers, so that it can be refused.
 */
export function dropTargetOf(
  view: SeenTable,
  legal: readonly Pile[],
  release: Release,
): Pile | undefined {
  const { game } = view;
  const { from, start, now, velocity } = release;
  const cardArea = now.width * now.height;
  const outlines = outlinesOf(view);
  const cover = (outline?: Rect): number => (outline ? overlap(outline, now) / cardArea : 0);
  const mostCovered = (piles: readonly Pile[]): Pile | undefined =>
    cheapest(piles, (pile) => -cover(outlines.whole[pile]), 0);
  const flicked = flickedTo(view, legal, release);
  if (overlap(start, now) / cardArea > 0.6) return flicked;

  const touched = mostCovered(legal);
  if (touched !== undefined) return touched;
  const under = mostCovered(outlines.piles.filter((pile) => pile !== from));
  const isFoundation = (pile?: Pile): boolean =>
    game.piles[pile ?? game.stock]?.kind === 'foundation';
  // Any foundation stands for the right one.
  const homes = legal.filter(isFoundation);
  if (isFoundation(under) && homes.length > 0)
    return cheapest(homes, (pile) => Math.abs(pile - (under ?? 0)));
  const isThrown = Math.hypot(velocity.x, velocity.y) >= THROW_SPEED;
  if (under !== undefined && cover(outlines.top[under]) > 0.7 && !isThrown) return under;

  const gap = (pile: Pile, card = now): number =>
    distanceTo(outlines.whole[pile] ?? start, centreOf(card));
  // A neighbour is near from the start, so the card must have been carried towards it.
  const approached = legal.filter((pile) => gap(pile) < 0.75 * gap(pile, start));
  return flicked ?? under ?? cheapest(approached, gap, now.height * 1.2);
}
