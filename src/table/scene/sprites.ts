import type { ArrowPart } from '../art/arrow';
import { GLYPHS, placeIndex } from '../art/card-index';
import { GLOW_REACH, SHADOW_SCALE } from '../art/effects';
import { WIDTH } from '../art/pen';
import { isFaceUp } from '../../core/engine/card';
import type { Point, Size } from '../../core/layout/geometry';
import { stripDepth } from '../../core/layout/strips';
import type { Atlas } from './atlas';
import type { DrawnCard, Picture, Spark } from './motion/picture';
import { type Patch, SpriteList } from './painter';

/** How the table's CSS pixels map to the canvas. */
export interface Viewport {
  readonly origin: Point;
  readonly ratio: number;
  /** In device pixels. */
  readonly card: Size;
  readonly atlas: Atlas;
}

/** What is drawn besides the cards' motion. */
export interface Marks {
  /** The ids of the cards that cannot move. */
  readonly dimmed: ReadonlySet<number>;
  readonly arrow: readonly ArrowPart[];
}

const LIFTED_GROWTH = 0.07;
const FLIP_GROWTH = 0.07;

// Corners fall on whole device pixels, so that a card at rest is exactly as it was painted.
const centreX = ({ x }: DrawnCard, { origin, ratio, card }: Viewport): number =>
  Math.round((origin.x + x) * ratio) + card.width / 2;
const centreY = ({ y }: DrawnCard, { origin, ratio, card }: Viewport): number =>
  Math.round((origin.y + y) * ratio) + card.height / 2;

/** How much of a card's width shows as it turns over. */
const narrowing = ({ flip }: DrawnCard): number => Math.cos((flip * Math.PI) / 2);
const growth = ({ scale, lift, flip }: DrawnCard): number =>
  scale * (1 + LIFTED_GROWTH * lift + FLIP_GROWTH * Math.sin((flip * Math.PI) / 2));

// From a card's size in the atlas to its size on the canvas.
const scaleAcross = (card: DrawnCard, view: Viewport): number =>
  (growth(card) * narrowing(card) * view.card.width) / view.atlas.card.width;
const scaleDown = (card: DrawnCard, view: Viewport): number =>
  (growth(card) * view.card.height) / view.atlas.card.height;

/** Lays out a picture as patches of the atlas, for either painter. */
export class Sprites {
  private readonly sprites = new SpriteList();
  private laid:
    { lying: Picture['lying']; view: Viewport; dimmed: Marks['dimmed']; count: number } | undefined;

  lay(picture: Picture, view: Viewport, { dimmed, arrow }: Marks): SpriteList {
    const { lying, glows, raised, sparks, isCelebration } = picture;
    const { laid } = this;
    // Under a drag the table stays as it is, and so do its sprites.
    const isSame = lying === laid?.lying && view === laid.view && dimmed === laid.dimmed;
    // Patches left over from a fuller table would keep an old atlas's tiles in memory.
    if (view !== laid?.view) this.sprites.patches.length = 0;
    this.sprites.count = isSame ? laid.count : 0;
    if (!isSame) this.cards(lying, view, dimmed, isCelebration);
    const { count } = this.sprites;
    for (const glow of glows) this.glow(glow, view);
    for (const part of arrow) this.arrowPart(part, view);
    // Shadows go under all the raised cards, or each card of a run would darken the one before.
    raised.forEach((card, i) => {
      this.shadow(card, raised[i + 1], view);
    });
    this.cards(raised, view, dimmed, isCelebration);
    for (const spark of sparks) this.spark(spark, view);
    this.laid = { lying, view, dimmed, count };
    return this.sprites;
  }

  private putOver(
    patch: Patch,
    card: DrawnCard,
    view: Viewport,
    size: number,
    drop: number,
    alpha: number,
  ): void {
    this.sprites.add(
      patch,
      centreX(card, view),
      centreY(card, view) + drop * view.card.width,
      size * scaleAcross(card, view),
      size * scaleDown(card, view),
      card.tilt,
      alpha,
    );
  }

  /** A card's picture shows only while no other in its layer lies across it. */
  private cards(
    layer: readonly DrawnCard[],
    view: Viewport,
    dimmed: Marks['dimmed'],
    isCelebration: boolean,
  ): void {
    const size = { width: view.card.width / view.ratio, height: view.card.height / view.ratio };
    layer.forEach((card, i) => {
      const depth = isFaceUp(card.card) && !isCelebration ? stripDepth(layer, i, size) : undefined;
      if (depth === undefined)
        this.putOver(view.atlas.face(card.card), card, view, 1, 0, card.alpha);
      else this.coveredCard(card, (WIDTH * depth) / size.width, dimmed.has(card.id), view);
    });
  }

  private coveredCard(card: DrawnCard, depth: number, isDim: boolean, view: Viewport): void {
    const { atlas } = view;
    const { tilt } = card;
    const x = centreX(card, view);
    const y = centreY(card, view);
    const scaleX = scaleAcross(card, view);
    const scaleY = scaleDown(card, view);
    this.sprites.add(atlas.blank(isDim), x, y, scaleX, scaleY, tilt, card.alpha);
    const placings = placeIndex(atlas.indexSize(card.card), card.edge, depth);
    const unit = atlas.card.width / WIDTH;
    const cos = Math.cos(tilt);
    const sin = Math.sin(tilt);
    for (const glyph of GLYPHS) {
      const at = placings[glyph];
      const across = (at.x * unit - atlas.card.width / 2) * scaleX;
      const down = (at.y * unit - atlas.card.height / 2) * scaleY;
      this.sprites.add(
        atlas.glyph(card.card, glyph, isDim),
        Math.round(x + across * cos - down * sin),
        Math.round(y + across * sin + down * cos),
        at.scaleX * scaleX,
        at.scaleY * scaleY,
        tilt,
        card.alpha,
      );
    }
  }

  private arrowPart(
    { part, x, y, heading }: ArrowPart,
    { origin, ratio, card, atlas }: Viewport,
  ): void {
    const scale = card.width / atlas.card.width;
    this.sprites.add(
      atlas.arrow(part),
      (origin.x + x) * ratio,
      (origin.y + y) * ratio,
      scale,
      scale,
      heading,
      1,
    );
  }

  private shadow(card: DrawnCard, next: DrawnCard | undefined, view: Viewport): void {
    // Cards that overlap share their shadow between them.
    const apart = next
      ? (Math.sqrt((next.x - card.x) ** 2 + (next.y - card.y) ** 2) * view.ratio) / view.card.height
      : 1;
    const alpha = card.lift * card.alpha * Math.min(1, apart);
    if (alpha > 0.04)
      this.putOver(view.atlas.shadow(), card, view, SHADOW_SCALE, 0.13 * card.lift, alpha);
  }

  private glow(
    { rect, tone, alpha }: Picture['glows'][number],
    { origin, ratio, card, atlas }: Viewport,
  ): void {
    const parts = atlas.glow(tone);
    const reach = Math.round(card.width * GLOW_REACH);
    const corner = Math.round(((parts[0]?.width ?? 0) * card.width) / atlas.card.width);
    const cuts = (start: number, length: number): number[] => {
      const from = Math.round(start * ratio) - reach;
      const span = Math.round(length * ratio) + 2 * reach;
      const end = Math.min(corner, Math.floor(span / 2));
      return [from, from + end, from + span - end, from + span];
    };
    const [xs, ys] = [cuts(origin.x + rect.x, rect.width), cuts(origin.y + rect.y, rect.height)];
    parts.forEach((part, i) => {
      const left = xs[i % 3] ?? 0;
      const top = ys[Math.floor(i / 3)] ?? 0;
      const width = (xs[(i % 3) + 1] ?? 0) - left;
      const height = (ys[Math.floor(i / 3) + 1] ?? 0) - top;
      this.sprites.add(
        part,
        left + width / 2,
        top + height / 2,
        width / part.width,
        height / part.height,
        0,
        alpha,
      );
    });
  }

  private spark(
    { kind, x, y, size, squeeze, tilt, alpha }: Spark,
    { origin, ratio, card, atlas }: Viewport,
  ): void {
    const scale = (size * card.width) / atlas.card.width;
    this.sprites.add(
      atlas.spark(kind),
      (origin.x + x) * ratio,
      (origin.y + y) * ratio,
      scale * squeeze,
      scale,
      tilt,
      alpha,
    );
  }
}
