import { effect, type ReadonlySignal } from '@preact/signals';
import { isFaceUp } from '../core/engine/card';
import { overlaps, type PlacedCard, type Point, type Rect } from '../core/layout/geometry';
import { outlineOf } from '../core/layout/outline';
import { gestureOf } from '../core/play/grip';
import type { Translator } from '../i18n/translator';
import type { ArrowPart } from './art/arrow';
import { feltInView } from './felt-in-view';
import type { TableView } from './table-view';

const STEPS = 200;
/** In card widths. */
const DOT_RADIUS = 0.09;
const INDEX_DEPTH = { top: 0.42, left: 0.9, right: 0.9 };

/** It joins the lower parts of the two cards, and sags, so as to keep off the indices. */
export function arrowBetween(from: Rect, to: Rect): ArrowPart[] {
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
    parts.push({ ...point, part: last ? 'dot' : 'head', heading });
  }
  return parts;
}

/** Leaves out the dots that would hide a rank, a suit or a badge. */
export function clearOfPrint(
  parts: readonly ArrowPart[],
  cards: readonly PlacedCard[],
  badges: readonly Rect[],
  cardWidth: number,
): ArrowPart[] {
  const indices = cards.flatMap(({ card, edge, visible }) =>
    visible && isFaceUp(card)
      ? { ...visible, height: Math.min(visible.height, INDEX_DEPTH[edge] * cardWidth) }
      : [],
  );
  const print = [...indices, ...badges];
  const radius = DOT_RADIUS * cardWidth;
  return parts.filter(({ part, x, y }) => {
    const dot = { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
    return part === 'head' || !print.some((each) => overlaps(each, dot));
  });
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
  if (!from || !to) return [];
  const badges = feltInView(view, say)?.badges.map(({ rect }) => rect) ?? [];
  return clearOfPrint(arrowBetween(from, to), cards, badges, arrangement.card.width);
}

export function drawHintArrows(view: TableView, translator: ReadonlySignal<Translator>): void {
  effect(() => {
    const arrow = arrowOf(view, translator.value);
    if (arrow.length > 0 || view.arrow.peek().length > 0) view.arrow.value = arrow;
  });
}
