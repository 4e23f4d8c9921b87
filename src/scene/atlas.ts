import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import {
  GLOW_REACH,
  paintGlow,
  paintShadow,
  paintSpark,
  SPARK_KINDS,
  type Tone,
  TONES,
} from '../art/effects';
import { hasPicture } from '../art/face';
import type { Look } from '../art/look';
import { paintCard } from '../art/paint';
import { newPen, type Pen, placed, WIDTH } from '../art/pen';
import { type Card, FACE_DOWN, isFaceUp, JOKER, rankOf } from '../engine/card';
import { DECK_52 } from '../engine/deck';
import type { IndexEdge, Size } from '../layout/geometry';

/** The longest side that every phone allows a canvas. */
const LARGEST = 4096;
/** Milliseconds of painting between chances for the page to answer a touch. */
const SLICE = 6;

interface Cell {
  readonly texture: Texture;
  readonly paint: (draft: boolean) => void;
  readonly hasPicture: boolean;
  /** The first upload that holds it, or Infinity while it is blank. */
  upload: number;
  finished: boolean;
}

/**
 * Every picture that the scene draws, on one canvas. What a frame needs is painted there and then,
 * and the rest a little at a time, so that neither starting nor turning the phone stalls.
 */
export class Atlas {
  private readonly pen = newPen(1, 1);
  private readonly source = new CanvasSource({ resource: this.pen.canvas });
  private cells = new Map<string, Cell>();
  private slices = new Map<Tone, Texture[]>();
  private uploads = 0;
  private stale = false;
  private timer: number | undefined;
  /** A card's size here, which is its size on the screen unless that many would not fit. */
  card: Size = { width: 1, height: 1 };

  constructor(
    private readonly onFinished: () => void,
    onWiped: () => void,
  ) {
    this.pen.canvas.addEventListener('contextrestored', onWiped);
  }

  /** Starts afresh, for cards of a size in device pixels. */
  arrange(size: Size, edges: readonly IndexEdge[], look: Look): void {
    const { pen } = this;
    const tall = (WIDTH * size.height) / size.width;
    const effect = (paint: (pen: Pen, height: number) => void) => (): void => {
      placed(pen, 0, 0, size.width / WIDTH, 0, () => {
        paint(pen, tall);
      });
    };
    const cardAt =
      (card: Card, edge: IndexEdge) =>
      (draft: boolean): void => {
        paintCard(pen, card, { x: 0, y: 0, ...size }, look, edge, draft);
      };
    const faces = [...DECK_52, JOKER].flatMap((card) => edges.map((edge) => ({ card, edge })));
    const pictures: (readonly [key: string, paint: Cell['paint'], hasPicture?: boolean])[] = [
      ['back', cardAt(FACE_DOWN, 'top')],
      ['shadow', effect(paintShadow)],
      ...TONES.map(
        (tone) =>
          [
            tone,
            effect((on, height) => {
              paintGlow(on, height, tone, look);
            }),
          ] as const,
      ),
      ...Array.from(
        { length: SPARK_KINDS },
        (_, kind) =>
          [
            `spark${kind}`,
            effect((on, height) => {
              paintSpark(on, height, kind);
            }),
          ] as const,
      ),
      ...faces.map(
        ({ card, edge }) => [`${edge}${card}`, cardAt(card, edge), hasPicture(card)] as const,
      ),
    ];

    const margin = Math.ceil(size.width * 0.04) + 2;
    const [width, height] = [size.width + 2 * margin, size.height + 2 * margin];
    const across = Math.ceil(Math.sqrt((pictures.length * height) / width));
    const down = Math.ceil(pictures.length / across);
    if (Math.max(across * width, down * height) > LARGEST) {
      this.arrange(
        { width: Math.round(size.width * 0.95), height: Math.round(size.height * 0.95) },
        edges,
        look,
      );
      return;
    }

    for (const { texture } of this.cells.values()) texture.destroy();
    for (const texture of [...this.slices.values()].flat()) texture.destroy();
    this.slices.clear();
    this.source.resize(across * width, down * height);
    this.card = size;
    this.cells = new Map(
      pictures.map(([key, paint, hasPicture = false], i) => {
        const frame = new Rectangle(
          (i % across) * width,
          Math.floor(i / across) * height,
          width,
          height,
        );
        const paintCell = (draft: boolean): void => {
          pen.clearRect(frame.x, frame.y, width, height);
          placed(pen, frame.x + margin, frame.y + margin, 1, 0, () => {
            paint(draft);
          });
        };
        const texture = new Texture({ source: this.source, frame });
        return [key, { texture, paint: paintCell, hasPicture, upload: Infinity, finished: false }];
      }),
    );
    this.finishLater();
  }

  /** For when the canvas has been emptied. */
  repaint(): void {
    for (const cell of this.cells.values())
      Object.assign(cell, { upload: Infinity, finished: false });
    this.finishLater();
  }

  /** For when the court figures have arrived. */
  repaintCourts(): void {
    for (const cell of this.cells.values()) if (cell.hasPicture) cell.finished = false;
    this.finishLater();
  }

  face(card: Card, edge: IndexEdge): Texture {
    if (!isFaceUp(card)) return this.texture('back');
    const face = rankOf(card) === JOKER ? JOKER : card;
    // The last game's cards may be drawn once more, after the atlas is arranged for the next.
    return this.texture(this.cells.has(`${edge}${face}`) ? `${edge}${face}` : `top${face}`);
  }

  shadow(): Texture {
    return this.texture('shadow');
  }

  spark(kind: number): Texture {
    return this.texture(`spark${kind % SPARK_KINDS}`);
  }

  /** A glow in nine parts, row by row, so that it can be stretched to any size. */
  glow(tone: Tone): readonly Texture[] {
    const { frame } = this.texture(tone);
    const { width, height } = this.card;
    const corner = Math.ceil(width * (GLOW_REACH + 0.11));
    const thirds = (start: number, length: number): [number, number][] => [
      [start, corner],
      [start + corner, length - 2 * corner],
      [start + length - corner, corner],
    ];
    const margin = (frame.width - width) / 2;
    const parts =
      this.slices.get(tone) ??
      thirds(frame.y + margin, height).flatMap(([y, down]) =>
        thirds(frame.x + margin, width).map(
          ([x, across]) =>
            new Texture({ source: this.source, frame: new Rectangle(x, y, across, down) }),
        ),
      );
    this.slices.set(tone, parts);
    return parts;
  }

  /** Sends the canvas to the renderer, if the coming frame needs anything new from it. */
  flush(): void {
    if (!this.stale) return;
    this.stale = false;
    this.uploads++;
    this.source.update();
  }

  private texture(key: string): Texture {
    const cell = this.cells.get(key);
    if (!cell) return Texture.EMPTY;
    if (cell.upload === Infinity) this.paint(cell, cell.hasPicture);
    if (cell.upload > this.uploads) this.stale = true;
    return cell.texture;
  }

  private paint(cell: Cell, draft: boolean): void {
    cell.paint(draft);
    cell.finished = !draft;
    cell.upload = Math.min(cell.upload, this.uploads + 1);
  }

  private finishLater(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      const deadline = performance.now() + SLICE;
      for (const cell of this.cells.values()) {
        if (cell.finished) continue;
        if (performance.now() > deadline) {
          this.finishLater();
          return;
        }
        this.paint(cell, false);
      }
      this.stale = true;
      this.onFinished();
    });
  }
}
