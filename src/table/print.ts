import type { Caption, Mark, PileKind } from '../core/engine/board';
import { msg } from '../core/engine/message';
import type { Pile, Table } from '../core/engine/table';
import type { Game } from '../core/engine/variant';
import { captionLine, clearBand } from '../core/layout/captions';
import type { Berth, Rect } from '../core/layout/geometry';
import { outlineOf } from '../core/layout/outline';
import type { SeenTable } from '../core/play/aim';
import { badgeOf, markOf } from '../core/play/labels';

// What is printed on the felt: an emblem in each empty place, and the badges under their piles.

export interface PrintedPlace extends Omit<Mark, 'text'> {
  readonly pile: Pile;
  readonly kind: PileKind;
  readonly rect: Rect;
  readonly text: string;
}

export interface PrintedBadge {
  readonly pile: Pile;
  readonly rect: Rect;
  readonly text: string;
  readonly fontSize: number;
}

type Lying = Omit<SeenTable, 'moves'>;
type Print = (caption: Caption) => string;

/** A generous width for a letter of a badge, as a share of the font's size. */
const LETTER = 0.6;
/** Japanese characters are as wide as they are high. */
const SQUARE = /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}]/gu;

const widthInEms = (line: string): number =>
  line.length * LETTER + (line.match(SQUARE)?.length ?? 0) * (1 - LETTER);

export function printedPlaces(
  { game, arrangement }: Lying,
  t: Table,
  print: Print,
): PrintedPlace[] {
  return game.piles.flatMap(({ kind }, pile) => {
    const [rect, mark] = [arrangement.slots[pile], markOf(game, t, pile)];
    // A place in a picture that no card can return to leaves no trace.
    if (!rect || (kind === 'place' && !mark)) return [];
    return [{ ...mark, pile, kind, rect, text: print(mark ?? {}) }];
  });
}

export function shownBadge(game: Game, t: Table, { pile, hasCaption }: Berth): Caption | undefined {
  const badge = badgeOf(game, t, pile);
  if (badge || t.isEmpty(pile)) return badge;
  if (pile === game.stock) return { text: msg('badge.count', { count: t.size(pile) }) };
  // A discard, or a pile that the rules call by name, would otherwise look like one more card to play.
  const { kind, label } = game.piles[pile] ?? {};
  if (kind === 'discard') return { text: msg('badge.out') };
  const isNamed = kind === 'waste' && label !== undefined && label.id !== 'pile.waste';
  return isNamed && hasCaption ? { text: label } : undefined;
}

/** Each badge on the clear felt under its pile, on one line or two, whichever lets it be larger. */
export function printedBadges(
  { game, arrangement, cards }: Lying,
  t: Table,
  print: Print,
): PrintedBadge[] {
  const { area, card, slots, berths } = arrangement;
  const line = captionLine(card);
  const badges = berths.flatMap((berth) => {
    const { pile } = berth;
    const text = print(shownBadge(game, t, berth) ?? {});
    const above = text && outlineOf(arrangement, cards, pile);
    return above ? [{ pile, text, above }] : [];
  });
  const taken = [
    ...slots.flatMap((slot) => slot ?? []),
    ...cards.flatMap(({ x, y, visible }) => (visible ? [{ x, y, ...card }] : [])),
  ];
  return badges.map(({ pile, text, above }) => {
    // Neighbours share the felt between them.
    const others = badges
      .filter((other) => other.pile !== pile)
      .map(({ above: { x, y, width, height } }) => {
        const apart = Math.abs(x + width / 2 - above.x - above.width / 2);
        return { x: x + (width - apart) / 2, y: y + height, width: apart, height: line };
      });
    const settings = [text.replace('\n', ' · '), text].map((words) => {
      const lines = words.split('\n');
      const band = clearBand(above, lines.length * line, area, [...taken, ...others]);
      const length = Math.max(...lines.map(widthInEms));
      const fontSize = Math.min(Math.max(11, line * 0.78), band.width / length);
      const width = length * fontSize;
      const centred = above.x + (above.width - width) / 2;
      const x = Math.max(band.x, Math.min(centred, band.x + band.width - width));
      return { pile, text: words, fontSize, rect: { ...band, x, width } };
    });
    return settings.reduce((best, next) => (next.fontSize > best.fontSize ? next : best));
  });
}
