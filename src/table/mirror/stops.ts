import { isFaceUp } from '../../core/engine/card';
import type { Message } from '../../core/engine/message';
import type { Pile, Table } from '../../core/engine/table';
import type { Rect } from '../../core/layout/geometry';
import { outlineOf } from '../../core/layout/outline';
import { centreOf, cheapest, type SeenTable } from '../../core/play/aim';
import { cardLabel, pileLabel } from '../../core/play/labels';

/** A button of the layer that mirrors the table. */
export interface Stop {
  readonly key: string;
  readonly pile: Pile;
  /** The card's place in its pile; a whole pile has none. */
  readonly index?: number;
  readonly rect: Rect;
  readonly label: Message;
  /** Arrow keys pass over a pile that its cards stand for. */
  readonly takesArrows: boolean;
}

/** Each pile, followed by those of its face-up cards that are in view. */
export function stopsOf({ game, arrangement, cards }: SeenTable, t: Table): Stop[] {
  const byPile = game.piles.map((): (typeof cards)[number][] => []);
  for (const card of cards) byPile[card.pile]?.push(card);
  return byPile.flatMap((lying, pile): Stop[] => {
    const rect = outlineOf(arrangement, lying, pile);
    if (!rect) return [];
    const faces = lying.flatMap(({ card, index, visible }) =>
      visible && isFaceUp(card)
        ? [
            {
              key: `${pile}.${index}`,
              pile,
              index,
              rect: visible,
              label: cardLabel(game, t, pile, index),
              takesArrows: true,
            },
          ]
        : [],
    );
    const takesArrows = faces.length === 0 || !isFaceUp(t.top(pile));
    return [{ key: `${pile}`, pile, rect, label: pileLabel(game, t, pile), takesArrows }, ...faces];
  });
}

/** Where focus rests on a pile: its exposed card if that is face up, or else the pile. */
export const restingStop = (stops: readonly Stop[], t: Table, pile: Pile): Stop | undefined =>
  stops.find(({ key }) => key === `${pile}.${t.size(pile) - 1}`) ??
  stops.find(({ key }) => key === `${pile}`);

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const isMovingKey = (key: string): boolean =>
  key in ARROWS || key === 'Home' || key === 'End';

/** The stop that a key leads to, going by how the cards lie. */
export function stopAfterKey(stops: readonly Stop[], from: Stop, key: string): Stop | undefined {
  const reachable = stops.filter((stop) => stop.takesArrows && stop !== from);
  if (key === 'Home' || key === 'End')
    return stops.filter((stop) => stop.takesArrows).at(key === 'Home' ? 0 : -1);
  const [dx, dy] = ARROWS[key] ?? [];
  if (dx === undefined || dy === undefined) return undefined;
  const origin = centreOf(from.rect);
  const own = stops.find(({ pile }) => pile === from.pile)?.rect ?? from.rect;
  return cheapest(reachable, (stop) => {
    const { x, y } = centreOf(stop.rect);
    const ahead = (x - origin.x) * dx + (y - origin.y) * dy;
    // Sideways distance counts to the whole pile, so that a short column is not jumped over.
    const whole = stops.find((each) => each.pile === stop.pile)?.rect ?? stop.rect;
    const [low, length, at] =
      dx === 0 ? [whole.x, whole.width, origin.x] : [whole.y, whole.height, origin.y];
    const offPile = Math.max(0, low - at, at - low - length);
    const offCard = Math.abs((x - origin.x) * dy + (y - origin.y) * dx);
    const isLevel = own[dx === 0 ? 'x' : 'y'] === low;
    // The next column's cards lie a little higher or lower, but they are not above or below.
    const isBeside = dx === 0 && !isLevel && whole.y === own.y;
    return ahead < 2 || isBeside ? Infinity : ahead + (isLevel ? 0 : 3 * offPile) + offCard / 50;
  });
}
