import { type Card, FACE_DOWN, isFaceUp } from '../engine/card';
import type { Pile, Table } from '../engine/table';
import type { TrackedTable } from '../engine/tracked-table';
import { fanOffsets, indexEdge, readableStep } from './fan';
import type { Arrangement, Berth, IndexEdge, PlacedCard, Point } from './geometry';
import { spreadPoints } from './spread';
import { uncovered } from './uncovered';

/** A squared pile rises by a pixel for every few cards, up to a limit that the gutters allow. */
const CARDS_PER_PIXEL = 8;
const THICKEST = 3;
/** A long press on a squared pile shows no more of it than this. */
const DEEPEST_LOOK = 13;
/** Pixels from the table's edge to past the screen's, even with a replay's words between them. */
const BELOW_TOOLS = 480;

interface Lying extends Point {
  readonly pile: Pile;
  readonly index: number;
  readonly edge: IndexEdge;
  readonly buried: boolean;
}

const offsetsIn = ({ fan, slot, travel }: Berth, cards: readonly Card[]): number[] =>
  fan ? fanOffsets(fan, slot, travel, cards) : cards.map(() => 0);

function lyingIn(berth: Berth, cards: readonly Card[]): Lying[] {
  const { pile, fan, slot } = berth;
  return offsetsIn(berth, cards).map((offset, index, offsets) => {
    const rise = fan ? 0 : Math.min(THICKEST, Math.floor((index + 4) / CARDS_PER_PIXEL));
    const across = { down: 0, right: offset, left: -offset }[fan?.direction ?? 'down'];
    return {
      pile,
      index,
      x: slot.x + across,
      y: slot.y + offset - Math.abs(across) - rise,
      edge: indexEdge(fan),
      buried: offsets[index + 1] === offset,
    };
  });
}

/** The index of the lowest card that a long press lifts. */
function firstLifted({ fan }: Berth, cards: readonly Card[]): number {
  const squared = !fan || fan.topOnly === true || fan.packet !== undefined;
  const deepest = squared ? cards.length - DEEPEST_LOOK : 0;
  const first = cards.findIndex((card, index) => index >= deepest && isFaceUp(card));
  return first < 0 ? cards.length : first;
}

/** Every card of the game, in painting order. `spreadPile` is held open above the rest. */
export function placeCards(
  arrangement: Arrangement,
  table: TrackedTable,
  spreadPile?: Pile,
): PlacedCard[] {
  const { area, card: size, slots, berths } = arrangement;
  // Piles that are not shown are in the player's hands, well below the toolbar.
  const away = {
    x: Math.round((area.width - size.width) / 2),
    y: Math.round(area.height + BELOW_TOOLS),
  };
  const lying = slots.flatMap((slot, pile): Lying[] =>
    slot
      ? []
      : table.cards(pile).map((_, index) => ({ ...away, pile, index, edge: 'top', buried: true })),
  );
  const lifted: Lying[] = [];
  for (const berth of berths) {
    const cards = table.cards(berth.pile);
    const pile = lyingIn(berth, cards);
    if (berth.pile === spreadPile) {
      const held = pile.splice(firstLifted(berth, cards));
      const points = spreadPoints(arrangement, berth, held.length);
      lifted.push(...held.map((each, i) => ({ ...each, ...points[i], buried: false })));
      pile.push(...pile.splice(-1).map((each) => ({ ...each, buried: false })));
    }
    lying.push(...pile);
  }
  lying.push(...lifted);

  const rects = lying.map(({ x, y }) => ({ x, y, ...size }));
  return lying.map(({ x, y, pile, index, edge, buried }, order) => {
    const card = table.at(pile, index);
    return {
      id: table.idAt(pile, index),
      card: isFaceUp(card) ? card : FACE_DOWN,
      pile,
      index,
      x,
      y,
      edge,
      visible: buried ? undefined : uncovered({ x, y, ...size }, edge, rects.slice(order + 1)),
    };
  });
}

/** Whether the pile hides some of a face-up card's index, so that spreading it would show more. */
export function isSqueezed(arrangement: Arrangement, table: Table, pile: Pile): boolean {
  const berth = arrangement.berths.find((each) => each.pile === pile);
  if (!berth) return false;
  const cards = table.cards(pile);
  const step = readableStep(arrangement.card.width);
  return offsetsIn(berth, cards).some(
    (offset, index, offsets) =>
      isFaceUp(table.at(pile, index)) && (offsets[index + 1] ?? Infinity) - offset < step,
  );
}
