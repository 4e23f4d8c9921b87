import { chromium, expect, type Page, test } from '@playwright/test';
import sharp from 'sharp';
import { launchOptions } from '../../scripts/chromium';
import { SCORES } from '../../src/platform/sound/scores';
import { setHidden } from '../support/app';
import { Player } from '../support/player';

const DEAL = '#/play/klondike?deal=617&draw=1';
const CANVAS = 'canvas[aria-hidden]';

/** Counts what the page asks of the browser, in `window.counts`. */
function countCalls() {
  const counts = { frames: 0, draws: 0, mostDraws: 0, textures: 0, sounds: 0, contexts: 0 };
  Object.assign(window, { counts });
  const watch = (owner: any, name: string, note: (self?: any) => unknown) => {
    owner[name] = new Proxy(owner[name], {
      apply: (call, self, args) => (note(self), Reflect.apply(call, self, args)),
      construct: (type, args) => (note(), Reflect.construct(type, args)),
    });
  };
  const gl = WebGL2RenderingContext.prototype;
  watch(window, 'requestAnimationFrame', () => counts.frames++);
  watch(window, 'AudioContext', () => counts.contexts++);
  watch(AudioBufferSourceNode.prototype, 'start', ({ context, buffer }: AudioBufferSourceNode) => {
    const isLoud = buffer?.getChannelData(0).some((level) => level > 0.1);
    if (isLoud && !(context instanceof OfflineAudioContext)) counts.sounds++;
  });
  watch(gl, 'createTexture', () => counts.textures++);
  watch(gl, 'deleteTexture', () => counts.textures--);
  const shaders: string[] = [];
  Object.assign(window, { shaders });
  gl.shaderSource = new Proxy(Reflect.get(gl, 'shaderSource'), {
    apply: (call, self, args) => (shaders.push(args[1]), Reflect.apply(call, self, args)),
  });
  watch(gl, 'clear', () => (counts.draws = 0));
  watch(
    gl,
    'drawArraysInstanced',
    () => (counts.mostDraws = Math.max(counts.mostDraws, ++counts.draws)),
  );
}

const count = (page: Page, name: string): Promise<number> =>
  page.evaluate((key) => (window as any).counts[key], name);

/** Waits for a whole second without an animation frame. */
async function expectSleep(page: Page) {
  const framesInASecond = async () => {
    const before = await count(page, 'frames');
    await page.waitForTimeout(1000);
    return (await count(page, 'frames')) - before;
  };
  await expect.poll(framesInASecond).toBe(0);
}

async function sitDown(page: Page) {
  const player = new Player(page);
  await player.prefer({ autoPlay: false });
  await page.addInitScript(countCalls);
  await player.open(DEAL);
  await expectSleep(page);
  return player;
}

/** The stock and the columns, clear of the clock and of any notice. */
async function cardsOn(page: Page) {
  const shot = await page.screenshot({ clip: { x: 0, y: 70, width: 390, height: 280 } });
  return sharp(shot).greyscale().raw().toBuffer();
}

const share = (pixels: Buffer, test: (level: number, i: number) => boolean) =>
  pixels.filter(test).length / pixels.length;

async function expectCards(page: Page, wanted: Buffer) {
  expect(share(wanted, (level) => level > 230)).toBeGreaterThan(0.1);
  const difference = async () =>
    share(await cardsOn(page), (level, i) => Math.abs(level - wanted[i]!) > 48);
  await expect.poll(difference).toBeLessThan(0.001);
}

const drawsWith = (page: Page) =>
  page
    .locator(CANVAS)
    .evaluate((canvas: HTMLCanvasElement) => (canvas.getContext('2d') ? '2d' : 'webgl'));

const expectDrawnWith = (page: Page, kind: string) => expect.poll(() => drawsWith(page)).toBe(kind);

/** Returns the way to give it back. */
async function loseContext(page: Page) {
  const control = await page
    .locator(CANVAS)
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')!.getExtension('WEBGL_lose_context')!,
    );
  await control.evaluate((it) => {
    it.loseContext();
  });
  return () =>
    control.evaluate((it) => {
      it.restoreContext();
    });
}

/** For tests that would disturb the browser that the others share. */
async function inOwnBrowser(args: string[], use: (page: Page) => Promise<void>) {
  const browser = await chromium.launch({
    ...launchOptions,
    args: [...launchOptions.args, ...args],
  });
  try {
    await use(await browser.newPage());
  } finally {
    await browser.close();
  }
}

test('asks for frames only while cards move, and draws each in one call', async ({ page }) => {
  const player = await sitDown(page);
  await expectDrawnWith(page, 'webgl');
  const asleep = await count(page, 'frames');
  await player.tap(player.button(/^Stock/));
  await player.expectMoves(1);
  await expectSleep(page);
  expect(await count(page, 'frames')).toBeGreaterThan(asleep);
  expect(await count(page, 'mostDraws')).toBe(1);
  // A computer has high precision whatever a shader asks for, so only the source can show this.
  const shaders: string[] = await page.evaluate(() => (window as any).shaders);
  expect(shaders.map((source) => /precision (\w+) float/.exec(source)?.[1])).toEqual([
    'highp',
    'highp',
  ]);
});

test('gains no textures as the phone is turned', async ({ page }) => {
  await sitDown(page);
  await expectDrawnWith(page, 'webgl');
  const [cards, textures] = [await cardsOn(page), await count(page, 'textures')];
  for (const [width, height] of [
    [844, 390],
    [360, 640],
    [640, 360],
    [390, 844],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(page.locator(CANVAS)).toHaveJSProperty('width', width);
  }
  await expectCards(page, cards);
  expect(await count(page, 'textures')).toBe(textures);
});

test('draws with Canvas 2D while the WebGL context is lost', async ({ page }) => {
  const player = await sitDown(page);
  await expectDrawnWith(page, 'webgl');
  const cards = await cardsOn(page);
  const restore = await loseContext(page);
  await expectDrawnWith(page, '2d');
  await expectCards(page, cards);
  await player.tap(player.button(/^Stock/));
  await expectSleep(page);
  const afterMove = await cardsOn(page);
  expect(afterMove.equals(cards)).toBe(false);

  await restore();
  await expectDrawnWith(page, 'webgl');
  await expectCards(page, afterMove);
});

test('comes back each time that the graphics process crashes', () =>
  inOwnBrowser([], async (page) => {
    await sitDown(page);
    await expectDrawnWith(page, 'webgl');
    const cards = await cardsOn(page);
    const session = await page.context().browser()!.newBrowserCDPSession();
    for (let crash = 0; crash < 2; crash++) {
      const frames = await count(page, 'frames');
      await session.send('Browser.crashGpuProcess');
      await expect.poll(() => count(page, 'frames')).toBeGreaterThan(frames);
      await expectCards(page, cards);
      await expectSleep(page);
    }
  }));

test.describe('with nothing cached', () => {
  test('plays before PixiJS has come, and hands over unseen in the middle of a drag', async ({
    page,
  }) => {
    let letThrough = (): void => undefined;
    const held = new Promise<void>((resolve) => (letThrough = resolve));
    await page.route(/pixi-painter/, (route) => held.then(() => route.continue()));
    const player = await sitDown(page);
    const dealt = await cardsOn(page);
    await player.tap(player.button(/^Stock/));
    await player.expectMoves(1);
    await expectSleep(page);
    const moved = await cardsOn(page);
    expect(moved.equals(dealt)).toBe(false);

    const from = await player.centre(player.button(/, column 1$/));
    await player.touch('touchStart', [from]);
    for (const way of [20, 40, 60])
      await player.touch('touchMove', [{ x: from.x + way, y: from.y + way }]);
    await expectSleep(page);
    const carried = await cardsOn(page);
    expect(carried.equals(moved)).toBe(false);
    expect(await drawsWith(page)).toBe('2d');

    // Observers run before the frame is shown, so this sees what the new canvas first shows.
    const firstFrame = await page.locator(CANVAS).evaluateHandle((plain) => {
      const seen = { canvases: 0, draws: 0 };
      const host = plain.parentElement!;
      new MutationObserver(() => {
        Object.assign(seen, {
          canvases: host.children.length,
          draws: (window as any).counts.draws,
        });
      }).observe(host, { childList: true });
      return seen;
    });
    letThrough();
    await expectDrawnWith(page, 'webgl');
    expect(await firstFrame.jsonValue()).toEqual({ canvases: 1, draws: 1 });
    const handedOver = await cardsOn(page);
    expect(share(handedOver, (level, i) => Math.abs(level - carried[i]!) > 16)).toBeLessThan(0.001);

    await player.touch('touchMove', [{ x: from.x + 120, y: from.y + 60 }]);
    await expect.poll(async () => (await cardsOn(page)).equals(handedOver)).toBe(false);
    await player.touch('touchCancel');
    await expectCards(page, moved);
  });

  test('has the sounds ready before a gesture opens the speaker, and gets it back after an interruption', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      const peaks: number[] = [];
      Object.assign(window, { peaks });
      window.OfflineAudioContext = class extends OfflineAudioContext {
        override async startRendering() {
          const mixed = await super.startRendering();
          peaks.push(Math.max(...mixed.getChannelData(0).slice(0, 20_000)));
          return mixed;
        }
      };
    });
    const audibleMixes = () =>
      page.evaluate(() => ((window as any).peaks as number[]).filter((peak) => peak > 0.1).length);
    // Stands in for iOS, which can leave a context interrupted for good.
    await page.addInitScript(() => {
      addEventListener('interrupt', () => {
        const dead = (window as any).audio;
        Object.defineProperty(dead, 'state', { value: 'interrupted' });
      });
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          Object.assign(window, { audio: this });
        }
      };
    });
    const player = await sitDown(page);
    await expect.poll(audibleMixes).toBe(Object.keys(SCORES).length);
    expect(await count(page, 'contexts')).toBe(0);

    const tapIsHeard = async () => {
      const before = await count(page, 'sounds');
      const { x, y } = await player.centre(player.button(/^Stock/));
      await player.trace([{ x, y }]);
      await page.waitForTimeout(300);
      return (await count(page, 'sounds')) > before;
    };
    await expect.poll(tapIsHeard).toBe(true);
    expect(await audibleMixes()).toBe(Object.keys(SCORES).length);
    expect(await count(page, 'contexts')).toBe(1);

    await page.evaluate(() => dispatchEvent(new Event('interrupt')));
    await expect.poll(tapIsHeard).toBe(true);
    expect(await count(page, 'contexts')).toBe(2);
  });

  test('rests the speaker when idle, hidden or muted, and keeps one context through drags', async ({
    page,
  }) => {
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          Object.assign(window, { audio: this });
        }
      };
    });
    const player = await sitDown(page);
    const state = () => page.evaluate(() => (window as any).audio?.state);
    const beHeard = async () => {
      const before = await count(page, 'sounds');
      await expect
        .poll(async () => {
          await player.tap(player.button(/^Stock/));
          return count(page, 'sounds');
        })
        .toBeGreaterThan(before);
      expect(await state()).toBe('running');
    };
    await beHeard();
    await expect.poll(state).toBe('suspended');

    // From here the speaker cannot rest merely for being idle.
    await page.evaluate(() => {
      const start = setTimeout;
      (window as any).setTimeout = (run: () => void, ms = 0) => (ms === 5000 ? 0 : start(run, ms));
    });
    await beHeard();
    await setHidden(page, true);
    await expect.poll(state).toBe('suspended');
    await setHidden(page, false);
    await beHeard();

    // As on iOS, where the end of a drag does not let audio start.
    await page.evaluate(async () => {
      await (window as any).audio.suspend();
      (window as any).audio.resume = () => new Promise(() => undefined);
    });
    const stock = await player.centre(player.button(/^Stock/));
    await player.drag(stock, { x: stock.x, y: stock.y + 400 });
    await page.waitForTimeout(1500);
    expect(await count(page, 'contexts')).toBe(1);
    await page.evaluate(() => delete (window as any).audio.resume);
    await beHeard();

    await page.evaluate(() => (location.hash = '#/settings'));
    await page.getByRole('switch', { name: 'Sound' }).click();
    await expect.poll(state).toBe('suspended');
    await page.getByRole('heading', { level: 1, name: 'Settings' }).click();
    expect(await state()).toBe('suspended');
  });

  test('plays on when neither figures, lettering nor sounds can be had', async ({ page }) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.route(/figures.*\.json|\.woff2|\.wav|\/player-/, (route) => route.abort());
    const player = await sitDown(page);
    await player.tap(player.button(/^Stock/));
    await player.expectMoves(1);
    await expectSleep(page);
    expect(share(await cardsOn(page), (level) => level > 230)).toBeGreaterThan(0.1);
    expect(errors).toEqual([]);
  });
});
