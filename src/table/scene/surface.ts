import type { Size } from '../../core/layout/geometry';
import type { Painter, SpriteList, Tile } from './painter';
import { plainPainter } from './plain-painter';

interface Listeners {
  /** Another painter is ready, and takes over in the next frame. */
  readonly wake: () => void;
  /** A context was lost or has come back, so all that was painted may be gone. */
  readonly recover: () => void;
}

/** The canvas on the page. It is drawn with WebGL while that is to hand, and else with Canvas 2D. */
export class Surface {
  private readonly plain = plainPainter();
  private webGl: Painter | undefined;
  private shown: Painter | undefined;
  private pixels: Size = { width: 1, height: 1 };
  private ratio = 1;
  private isFitted = false;

  constructor(
    public host: HTMLElement,
    private readonly listeners: Listeners,
  ) {
    this.plain.canvas.addEventListener('contextrestored', listeners.recover);
  }

  /** Fetches PixiJS and hands the drawing over to it, if the device has WebGL. */
  async startWebGl(): Promise<void> {
    // The size that Pixi starts with, so that no buffer is made only to be replaced.
    const canvas = Object.assign(document.createElement('canvas'), { width: 1, height: 1 });
    const attributes: WebGLContextAttributes = { antialias: false, depth: false };
    const context = canvas.getContext('webgl2', attributes);
    if (!context) return;
    const { PixiPainter } = await import('./pixi-painter');
    const painter = await PixiPainter.open(canvas, context);
    // Now, so that its first frame has less to do.
    painter.resize(this.pixels);
    const follow = (): void => {
      this.webGl = context.isContextLost() ? undefined : painter;
    };
    for (const type of ['webglcontextlost', 'webglcontextrestored'])
      canvas.addEventListener(type, () => {
        follow();
        this.listeners.recover();
      });
    follow();
    this.listeners.wake();
  }

  moveTo(host: HTMLElement): void {
    this.host = host;
    if (this.shown) host.prepend(this.shown.canvas);
  }

  resize({ width, height }: Size, ratio: number): void {
    this.pixels = {
      width: Math.round(width * ratio) || 1,
      height: Math.round(height * ratio) || 1,
    };
    this.ratio = ratio;
    this.isFitted = false;
  }

  take(tile: Tile): void {
    this.webGl?.take?.(tile);
  }

  /** A canvas takes another's place in the frame in which it is first drawn, so nothing flickers. */
  draw(sprites: SpriteList): void {
    const { shown, webGl, plain } = this;
    const painter = webGl ?? plain;
    if (painter !== shown || !this.isFitted) this.fit(painter);
    painter.draw(sprites);
    if (painter === shown) return;
    shown?.canvas.remove();
    if (shown === plain) plain.resize({ width: 1, height: 1 });
    this.host.prepend(painter.canvas);
    this.shown = painter;
  }

  private fit(painter: Painter): void {
    const { pixels, ratio } = this;
    painter.resize(pixels);
    painter.canvas.ariaHidden = 'true';
    Object.assign(painter.canvas.style, {
      position: 'absolute',
      left: '0',
      top: '0',
      width: `${pixels.width / ratio}px`,
      height: `${pixels.height / ratio}px`,
      pointerEvents: 'none',
    });
    this.isFitted = true;
  }
}
