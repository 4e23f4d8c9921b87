import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { Player } from '../../test/support/player';
import { startServer, type TestServer } from '../../test/support/server';
import { launchOptions } from '../chromium';

export const UPRIGHT = { width: 390, height: 844 };
export const SIDEWAYS = { width: UPRIGHT.height, height: UPRIGHT.width };
/** Time for a newly opened page to load its features and screens, and paint its atlas. */
export const SETTLING_MS = 5000;
/** The targets are for this. */
export const USUAL_SLOWDOWN = 4;
export const SLOWDOWN = Number(process.env.SLOWDOWN ?? USUAL_SLOWDOWN);

export const RASTERISES = Boolean(process.env.RASTERISE);

const GPU_COMPOSITING = [
  '--use-angle=swiftshader',
  '--enable-gpu',
  '--ignore-gpu-blocklist',
  ...(RASTERISES ? [] : ['--disable-gl-drawing-for-tests']),
];

/** Runs in the page. Chromium's flag drops plain draws only, and the cards are an instanced one. */
function discardPixels(): void {
  const canvas = HTMLCanvasElement.prototype;
  const getContext = Reflect.get(canvas, 'getContext') as (...args: unknown[]) => unknown;
  Reflect.set(canvas, 'getContext', function (this: unknown, ...args: unknown[]) {
    const context = getContext.apply(this, args);
    if (context instanceof WebGL2RenderingContext) context.enable(context.RASTERIZER_DISCARD);
    return context;
  });
}

interface Counts {
  frames: number;
  mostDrawCalls: number;
  textures: number;
  /** The state of each audio context that the page has made. */
  audio: AudioContextState[];
  /** Once it is set, this takes the milliseconds of each animation frame's callback. */
  scripts?: number[];
}
type Probed = typeof globalThis & { counts: Counts };

/** Runs in the page before the app does. */
function probe(): void {
  const counts: Counts = { frames: 0, mostDrawCalls: 0, textures: 0, audio: [] };
  (globalThis as Probed).counts = counts;
  let drawCalls = 0;
  const gl = WebGL2RenderingContext.prototype;
  for (const name of Object.keys(gl)) {
    const isDraw = /^draw(Range)?(Arrays|Elements)/.test(name);
    if (!isDraw && name !== 'createTexture' && name !== 'deleteTexture') continue;
    const original = Reflect.get(gl, name) as (...args: unknown[]) => unknown;
    Reflect.set(gl, name, function (this: unknown, ...args: unknown[]) {
      if (isDraw) counts.mostDrawCalls = Math.max(counts.mostDrawCalls, ++drawCalls);
      else counts.textures += name === 'createTexture' ? 1 : -1;
      return original.apply(this, args);
    });
  }
  globalThis.AudioContext = class extends AudioContext {
    constructor(options?: AudioContextOptions) {
      super(options);
      const index = counts.audio.push(this.state) - 1;
      this.addEventListener('statechange', () => (counts.audio[index] = this.state));
    }
  };
  addEventListener('pointerup', () => performance.mark('pointerup'), true);
  addEventListener(
    'focusin',
    ({ target }) => {
      if (target instanceof Element && target.closest('.won')) performance.mark('summary');
    },
    true,
  );
  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (run): number =>
    request((now) => {
      drawCalls = 0;
      counts.frames++;
      const start = performance.now();
      run(now);
      counts.scripts?.push(performance.now() - start);
    });
}

export const countsOf = (page: Page): Promise<Counts> =>
  page.evaluate(() => (globalThis as Probed).counts);

export const timeScripts = (page: Page): Promise<void> =>
  page.evaluate(() => void ((globalThis as Probed).counts.scripts = []));

/** Waits until no frame has been drawn for a while. Asking from outside would cost the page more. */
export const atRest = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    const { counts } = globalThis as Probed;
    for (let before = -1; counts.frames !== before;) {
      before = counts.frames;
      await new Promise((resolve) => setTimeout(resolve, 600));
    }
  });

/** Waits until PixiJS has taken the drawing over. */
export async function drawnWithWebGl(page: Page): Promise<void> {
  await page.waitForFunction(() => (globalThis as Probed).counts.mostDrawCalls > 0, null, {
    polling: 250,
  });
  await atRest(page);
}

/** Milliseconds of processor time that the graphics process has used so far. */
export async function graphicsTime(page: Page): Promise<number> {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send('SystemInfo.getProcessInfo')) ?? {};
  await session?.detach();
  const graphics = processInfo.find(({ type }) => type === 'GPU');
  if (!graphics) throw new Error('There is no graphics process.');
  return 1000 * graphics.cpuTime;
}

export async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}

interface Phone {
  readonly pixelRatio?: number;
  /**
   * As on a phone, drawing takes nothing from the processor: the page sends every command as usual,
   * and the graphics process drops the drawing. RASTERISE=1 draws.
   */
  readonly hasGraphicsChip?: boolean;
  readonly flags?: string[];
  /** The build to serve. */
  readonly folder?: string;
  /** Counting slows the page's start. */
  readonly isProbed?: boolean;
}

/** A new browser with an empty profile on disk, and a server for it. */
export async function onPhone<Result>(
  { pixelRatio = 1, hasGraphicsChip = false, flags = [], folder, isProbed = true }: Phone,
  use: (player: Player, server: TestServer) => Promise<Result>,
): Promise<Result> {
  const profile = mkdtempSync(join(tmpdir(), 'patience-'));
  const server = await startServer({ folder });
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    args: [...launchOptions.args, ...(hasGraphicsChip ? GPU_COMPOSITING : []), ...flags],
    baseURL: server.url,
    viewport: UPRIGHT,
    deviceScaleFactor: pixelRatio,
    hasTouch: true,
    isMobile: true,
    locale: 'en-GB',
  });
  try {
    context.setDefaultTimeout(60_000);
    // tsx wraps named functions in this helper, even those that are sent to the page.
    await context.addInitScript('globalThis.__name = (named) => named');
    if (hasGraphicsChip && !RASTERISES) await context.addInitScript(discardPixels);
    if (isProbed) await context.addInitScript(probe);
    return await use(new Player(context.pages()[0] ?? (await context.newPage())), server);
  } finally {
    await Promise.all([context.close(), server.stop()]);
    rmSync(profile, { recursive: true });
  }
}
