import { readFileSync } from 'node:fs';
import { expect, type Page, test } from '@playwright/test';
import { translatorFor } from '../../scripts/messages/read';
import { parseScreen, tableArea } from '../../scripts/sheets/screens';
import { findMove } from '../../src/core/engine/moves';
import { setUpGame } from '../../src/core/engine/variant';
import { finishOf } from '../../src/core/play/automatic';
import { atCursor, withMoves } from '../../src/core/play/history';
import { type Play, tableOf } from '../../src/core/play/play';
import { DEAL_BUDGET, easiestDeal } from '../../src/games/deal-pool';
import { guideFor } from '../../src/games/guides';
import { type Listing, listingsOf } from '../../src/games/listings';
import { LANGUAGE_CODES } from '../../src/i18n/languages';
import { solve } from '../../src/solver/solve';
import { coverings } from '../support/covering';
import { cases, IS_DEEP } from '../support/depth';
import { freshPlay } from '../support/sample-plays';
import { plant, savedGame } from '../support/stored';
import { sampleGames } from '../support/wins';
import { Player } from '../support/player';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const SCREENS = ['360x640', '844x390', '390x844', '1180x820'].map(parseScreen);

/** A preset has no recorded win, so its easiest deal is solved. */
function wonGame({ id, variant, options }: Listing): Play {
  if (id !== variant.id) {
    const number = easiestDeal(setUpGame(variant, options))!;
    const play = freshPlay('won', { variant, options, number });
    const verdict = solve(play.game, guideFor(play.game), tableOf(play), 10 * DEAL_BUDGET);
    if (verdict.kind !== 'winnable') throw new Error(`Deal ${number} of ${id} was not won.`);
    return verdict.line.reduce((before, move) => withMoves(before, [move]).play, play);
  }
  const { deal, moves } = JSON.parse(readFileSync(`src/games/${id}/win.json`, 'utf8'));
  return (moves as string[]).reduce(
    (play, code) => withMoves(play, [findMove(play.game, tableOf(play), code)!]).play,
    freshPlay('won', { variant, number: deal }),
  );
}

const redo = (page: Page, times: number) =>
  page.evaluate((count) => {
    for (let i = 0; i < count; i++) dispatchEvent(new KeyboardEvent('keydown', { key: 'y' }));
  }, times);

/** Picks up one card after another, until one is refused. */
async function beRefused(page: Page) {
  const places = page.locator('.mirror button');
  for (let i = (await places.count()) - 1; i >= 0; i--) {
    await places.nth(i % (await places.count())).dispatchEvent('click');
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    if (await page.locator('.remark .notice').isVisible()) return;
  }
}

for (const [index, listing] of sampleGames('klondike', 'maze').flatMap(listingsOf).entries()) {
  const { id, variant } = listing;
  // The deep tests show every game on every screen, in Russian, which is the longer.
  const screens = cases(SCREENS.slice(index, index + 1), [...SCREENS]);
  const language = IS_DEEP || index === 0 ? 'ru' : 'en';

  test(`nothing covers a card or a tool in ${id}, and no card jumps`, async ({ page }) => {
    const t = translatorFor(language);
    const press = (name: string) =>
      page.getByRole('button', { name, exact: true }).dispatchEvent('click');
    async function check(moment: string, isRoomSteady = true) {
      for (const { width, height } of screens) {
        await page.setViewportSize({ width, height });
        const where = `${moment} at ${width}x${height}`;
        await expect.poll(() => coverings(page), { message: where, timeout: 5000 }).toEqual([]);
        if (!isRoomSteady) continue;
        // This is the room in which the unit tests measure every game's cards and strips.
        const room = await page.locator('[data-cards]').boundingBox();
        expect(room, where).toEqual(tableArea({ width, height }));
      }
    }
    async function open(play: Play, introduced: string[]) {
      const settings = { language, introduced, autoPlay: false, sound: false, deals: 'random' };
      await plant(page, { ...savedGame(play), settings });
      await page.goto('./');
    }
    const won = wonGame(listing);
    let half = Math.floor(won.cursor / 2);
    // Where the rest is mechanical, Finish has taken the place of Hint.
    while (!variant.hasNoChoices && finishOf(atCursor(won, half))) half--;
    await page.setViewportSize(screens[0]!);

    await open(atCursor(won, 0), []);
    await page.locator('.remark .notice').waitFor();
    await check('the deal');

    await redo(page, half);
    await page.locator('.remark:empty').waitFor({ state: 'attached' });
    if (!variant.hasNoChoices) {
      await press(t('tool.hint'));
      await page.locator('.remark .notice-lead').waitFor();
      await check('a hint');
    }
    await page.evaluate(() => dispatchEvent(new Event('vite:preloadError')));
    await page.locator('.notices .notice').waitFor();
    await check('a notice');

    await press(t('tool.more'));
    await press(t('status.lesson'));
    await page.getByRole('region', { name: t('status.lesson') }).waitFor();
    await check('a lesson', false);
    await press(t('lesson.end'));

    await redo(page, won.cursor - half);
    await page.locator('.table:not(.celebrating) .won').waitFor();
    await check('the summary');
    await page.keyboard.press('Escape');
    await page.locator('.ending').waitFor();
    await check('the ending');

    await open({ ...atCursor(won, half), id: 'again', steps: won.steps.slice(0, half) }, [id]);
    await page.locator('.mirror button').first().waitFor();
    await beRefused(page);
    await expect(page.locator('.remark .notice')).toBeVisible({ timeout: 1000 });
    await check('a refusal');

    await page.locator('.strip').evaluate((strip) => (strip.style.gridArea = 'room'));
    await page.locator('.strip').evaluate((strip) => (strip.style.height = '100%'));
    expect(await coverings(page), 'the check sees words that do cover cards').not.toEqual([]);
  });
}

test.describe('at 320 px', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const easyToSee of [false, true]) {
    test(`a long aim is whole beside Redo (Easy to see: ${easyToSee})`, async ({ page }) => {
      const player = new Player(page);
      await player.prefer({ easyToSee });
      await player.open('#/challenge/2027-01-15');
      await page.keyboard.press('d');
      await page.keyboard.press('u');
      await expect(player.button('Redo')).toBeVisible();
      const line = page.locator('.task-line');
      expect(await line.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    });
  }

  test('a lesson’s long rule needs no scrolling', async ({ page }) => {
    const player = new Player(page);
    await player.open('#/play/yukon');
    await player.menu('Lesson');
    const words = page.locator('.caption-words');
    expect(await words.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });
});

for (const language of LANGUAGE_CODES) {
  test.describe(`on a small phone in “${language}”`, () => {
    test.use({ locale: language, viewport: { width: 360, height: 640 } });

    test('the first step of FreeCell’s lesson needs no scrolling', async ({ page }) => {
      const t = translatorFor(language);
      const player = new Player(page);
      await page.goto('./#/play/freecell');
      await page.locator('.mirror button').first().waitFor();
      await player.tap(t('tool.more'));
      await player.tap(t('status.lesson'));
      const words = page.locator('.caption-words');
      await expect(words).toContainText(t('freecell.columns'));
      await page.evaluate(() => document.fonts.ready);
      expect(await words.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    });
  });
}

for (const language of ['en', 'de', 'ru'] as const) {
  test.describe(`with Easy to see in “${language}”`, () => {
    test.use({ locale: language });
    const t = translatorFor(language);
    async function openAt(page: Page, width: number, height: number, address: string) {
      const player = new Player(page);
      await page.setViewportSize({ width, height });
      await player.prefer({ easyToSee: true });
      await page.goto(`./#/play/${address}`);
      await page.locator('.mirror button').first().waitFor();
      return player;
    }

    for (const [id, width, height] of [
      ['gaps', 360, 640],
      ['freecell', 360, 640],
      ['freecell', 844, 390],
    ] as const) {
      test(`a lesson of ${id} keeps its caption and its cards’ size at ${width} by ${height}`, async ({
        page,
      }) => {
        const player = await openAt(page, width, height, id);
        await player.tap(t('tool.more'));
        await player.tap(t('status.lesson'));
        const words = page.locator('.caption-words');
        await words.waitFor();
        await expect.poll(() => coverings(page)).toEqual([]);
        const boxes = () =>
          Promise.all(['.caption', '.room.touch'].map((name) => page.locator(name).boundingBox()));
        const before = await boxes();
        const cards = await page
          .locator('.mirror button')
          .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().width));
        expect(Math.min(...cards)).toBeGreaterThanOrEqual(32);

        // Stand-ins for the shortest and the longest of steps.
        for (const count of [1, 200]) {
          await words
            .locator('.notice-detail')
            .evaluate((line, text) => (line.textContent = text), 'rule '.repeat(count));
          expect(await boxes()).toEqual(before);
        }

        // The arrow shows until the end of the words is in view.
        const { x, y, ...size } = (await words.boundingBox())!;
        const clip = { x: x + size.width - 11, y: y + size.height - 17, width: 4, height: 3 };
        const corner = async (top: number) => {
          await words.evaluate((box, to) => (box.scrollTop = to), top);
          return (await page.screenshot({ clip })).toString('base64');
        };
        expect(await corner(0)).not.toBe(await corner(10_000));
      });
    }

    test('a review’s three tools leave the graph a third of 320 px', async ({ page }) => {
      const player = await openAt(page, 320, 568, 'spider?deal=7&suits=4');
      // After these the solver cannot tell.
      for (const moves of ['1', '2', '3', '4']) {
        await page.keyboard.press('d');
        await expect(page.locator('.move-count')).toContainText(moves);
      }
      await player.tap(t('tool.more'));
      await player.tap(t('review.title'));
      await expect(player.button(t('analysis.lookLonger'))).toBeVisible({ timeout: 30_000 });
      const width = async () => (await page.locator('.timeline').boundingBox())!.width;
      expect(await width()).toBeGreaterThan(320 / 3);
      await player.tap(t('replay.peek'));
      await player.button(t('replay.hide')).waitFor();
      expect(await width()).toBeGreaterThan(320 / 3);
    });
  });
}

test('cards that are out of the game stay off the screen while a replay takes up room', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const player = new Player(page);
  await player.open('#/play/gaps?deal=14');
  await player.menu('Show solution');
  await player.tap('Pause');
  const { y } = (await page.getByRole('region', { name: 'Solution' }).boundingBox())!;
  const isPaintedBelow = (top: number) =>
    page.locator('.canvas canvas').evaluate((canvas: HTMLCanvasElement, top) => {
      const from = Math.round(top * devicePixelRatio);
      const pen = canvas.getContext('2d')!;
      return pen.getImageData(0, from, canvas.width, canvas.height - from).data.some(Boolean);
    }, top);
  expect(await isPaintedBelow(0)).toBe(true);
  await expect.poll(() => isPaintedBelow(y)).toBe(false);
});
