import { effect, type ReadonlySignal } from '@preact/signals';
import { isFaceUp } from '../core/engine/card';
import type { Table } from '../core/engine/table';
import { overlaps, type PlacedCard, type Point, type Rect } from '../core/layout/geometry';
import { outlineOf } from '../core/layout/outline';
import { gestureOf } from '../core/play/grip';
import type { Translator } from '../i18n/translator';
import type { ArrowPart } from './art/arrow';
import { feltInView } from './felt-in-view';
import type { PrintedPlace } from './print';
import type { TableView } from './table-view';

const STEPS = 200;
/** In card widths. */
const RADIUS = { dot: 0.09, head: 0.2 };
/** What each card of a mark takes from the top of its place. */
const CHIP_DEPTH = 0.48;
const INDEX_DEPTH = { top: 0.42, left: 0.9, right: 0.9 };

function covers({ part, x, y }: ArrowPart, print: readonly Rect[], cardWidth: number): boolean {
  const radius = RADIUS[part] * cardWidth;
  const box = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  return print.some((each) => overlaps(each, box));
}

const indicesOf = (cards: readonly PlacedCard[], cardWidth: number): Rect[] =>
  cards.flatMap(({ card, edge, visible }) =>
    visible && isFaceUp(card)
      ? { ...visible, height: Math.min(visible.height, INDEX_DEPTH[edge] * cardWidth) }
      : [],
  );

/** Where the empty places of a grid say which card they want. */
export const marksOf = (places: readonly PrintedPlace[], t: Table): Rect[] =>
  places.flatMap(({ pile, kind, rect, cards, rank }) => {
    const depth = CHIP_DEPTH * rect.width;
    if (kind !== 'place' || !t.isEmpty(pile)) return [];
    if (cards) return { ...rect, height: cards.length * depth };
    return rank ? { ...rect, y: rect.y + (rect.height - depth) / 2, height: depth } : [];
  });

/**
 * It joins the lower parts of the two cards, and sags, so as to keep off the indices. Its head stops
 * short of `print`.
 */
export function arrowBetween(from: Rect, to: Rect, print: readonly Rect[] = []): ArrowPart[] {
  const foot = ({ x, y, width, height }: Rect): Point => ({
    x: x + width / 2,
    y: y + height * 0.7,
  });
  const [start, end] = [foot(from), foot(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  const bow = dx < 0 ? -0.25 : 0.25;
  const bend = { x: start.x + dx / 2 - dy * bow, y: start.y + dy / 2 + dx * bow };
  const at = (share: number): Point => {
    const mixed = (axis: keyof Point): number =>
      (1 - share) ** 2 * start[axis] +
      2 * share * (1 - share) * bend[axis] +
      share ** 2 * end[axis];
    return { x: mixed('x'), y: mixed('y') };
  };
  const isApart = (a: Point, b: Point, widths: number): boolean =>
    Math.hypot(a.x - b.x, a.y - b.y) >= widths * to.width;

  const parts: ArrowPart[] = [];
  for (let step = STEPS; step > 0; step--) {
    const [point, last] = [at(step / STEPS), parts.at(-1)];
    const spacing = last?.part === 'dot' ? 0.27 : 0.33;
    if (!isApart(point, last ?? end, last ? spacing : 0.3)) continue;
    if (last && !isApart(point, start, 0.4)) break;
    const ahead = at((step + 1) / STEPS);
    const heading = Math.atan2(ahead.y - point.y, ahead.x - point.x);
    const part: ArrowPart = { ...point, part: last ? 'dot' : 'head', heading };
    if (last || !covers(part, print, to.width)) parts.push(part);
  }
  return parts;
}

/** Leaves out the dots that would hide a rank, a suit, a badge or a mark. */
export function clearOfPrint(
  parts: readonly ArrowPart[],
  cards: readonly PlacedCard[],
  onFelt: readonly Rect[],
  cardWidth: number,
): ArrowPart[] {
  const print = [...indicesOf(cards, cardWidth), ...onFelt];
  return parts.filter((each) => each.part === 'head' || !covers(each, print, cardWidth));
}

/** The way from a suggested card to where it goes, until the player takes hold of something. */
function arrowOf(view: TableView, say: Translator): ArrowPart[] {
  const { seen, dragged } = view;
  const { table } = view.session;
  const move = table.suggestion.value?.move;
  if (!seen.value || !move || gestureOf(move) === 'tap' || dragged.value) return [];
  if (table.selection.value && table.modeKind.value === 'play') return [];
  const { arrangement, cards } = seen.value;
  const [from, to] = [move.from, move.to].map((pile) => outlineOf(arrangement, cards, pile, 1));
  const [felt, t] = [feltInView(view, say), table.position.value];
  if (!from || !to || !felt || !t) return [];
  const marks = marksOf(felt.places, t);
  const onFelt = [...marks, ...felt.badges.map(({ rect }) => rect)];
  return clearOfPrint(arrowBetween(from, to, marks), cards, onFelt, arrangement.card.width);
}

export function drawHintArrows(view: TableView, translator: ReadonlySignal<Translator>): void {
  effect(() => {
    const arrow = arrowOf(view, translator.value);
    if (arrow.length > 0 || view.arrow.peek().length > 0) view.arrow.value = arrow;
  });
}
