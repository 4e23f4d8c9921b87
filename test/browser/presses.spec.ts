import { expect, type Page, test } from '@playwright/test';
import { base } from '../../src/games/base/rules';
import { clocks } from '../../src/games/clocks/rules';
import { crossroads } from '../../src/games/crossroads/rules';
import { freecell } from '../../src/games/freecell/rules';
import { memory } from '../../src/games/memory/rules';
import { pyramid } from '../../src/games/pyramid/rules';
import { spider } from '../../src/games/spider/rules';
import { endingPanel, finishable, lostByDrawing, resume, stepsBack } from '../support/endings';
import { Player } from '../support/player';
import { deadEnd, freshPlay, wandered } from '../support/sample-plays';
import { storedUnder } from '../support/stored';

const sheet = (page: Page, name?: string | RegExp) => page.getByRole('dialog', { name });
const begunFreeCell = () => wandered(freshPlay('begun', { variant: freecell, number: 1 }), 3);

/** Long enough for a stray tap to have done its harm. */
const aftermath = (page: Page) => page.waitForTimeout(300);

async function doubleTap(player: Player, target: Parameters<Player['aim']>[0], times = 2) {
  await player.drum(await player.aim(target), times);
  await aftermath(player.page);
}

test.describe('taps that run on past an ending', () => {
  test('leave Clocks on the table', async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    const lost = wandered(freshPlay('lost', { variant: clocks, number: 1517 }), 60);
    const player = await resume(page, stepsBack(lost, 2));
    await player.drum(await player.aim(player.button(/ of .*hand$/)), 10, 250);
    await expect(endingPanel(page)).toBeVisible();
    await expect(page).toHaveURL(/deal=1517$/);
  });

  for (const [variant, number] of [
    [pyramid, 411],
    [crossroads, 2925],
    [base, 17],
  ] as const) {
    test(`leave ${variant.id} on the table`, async ({ page }) => {
      const lost = lostByDrawing(freshPlay('lost', { variant, number }));
      const player = await resume(page, stepsBack(lost, 1));
      await player.drum(await player.aim(player.button(/^Stock/)), 8, 250);
      await expect(page.locator('.remark')).toBeEmpty({ timeout: 1000 });
      await expect(endingPanel(page)).toBeVisible();
      await expect(page).toHaveURL(new RegExp(`deal=${number}$`));
    });
  }

  test('press none of the panel’s buttons, which work after a pause', async ({ page }) => {
    const lost = deadEnd('lost');
    const player = await resume(page, lost);
    const shown = await player.names();
    for (const name of ['Read in full', 'New deal']) {
      const place = await player.aim(name);
      await page.keyboard.press('u');
      await expect(endingPanel(page)).toBeHidden();
      const drumming = player.drum(place, 7);
      await page.waitForTimeout(100);
      await page.keyboard.press('y');
      await drumming;
      await expect(endingPanel(page), name).toBeVisible();
      await expect(sheet(page), name).toHaveCount(0);
      expect(await player.names(), name).toEqual(shown);
    }
    await player.tap('New deal');
    await player.expectMoves(0);
  });

  test('on Finish as it appears are told to pause, and it answers then', async ({ page }) => {
    const player = await resume(page, stepsBack(finishable(), 1));
    const drumming = player.drum(await player.aim('Hint'), 6);
    await page.waitForTimeout(50);
    await page.keyboard.press('y');
    await drumming;
    await expect(page.getByText('Pause for a moment, then tap again.')).toBeVisible();
    await player.tap('Finish');
    await expect(sheet(page, 'You won')).toBeVisible();
  });

  for (const reducedMotion of ['no-preference', 'reduce'] as const) {
    test(`after Finish leave the summary open (motion: ${reducedMotion})`, async ({ page }) => {
      await page.emulateMedia({ reducedMotion });
      const player = await resume(page, finishable());
      await doubleTap(player, 'Finish', 4);
      if (reducedMotion !== 'reduce') {
        await expect(player.button('Skip to the summary')).toBeVisible();
        await player.drum(await player.centre('Hint'), 4);
        await aftermath(page);
      }
      await expect(sheet(page, 'You won')).toBeVisible();
      await expect(page).toHaveURL(/deal=6&/);

      await doubleTap(player, sheet(page).getByRole('button', { name: 'New deal' }), 3);
      await player.expectMoves(0);
      await expect(sheet(page)).toHaveCount(0);
    });
  }
});

test('a double tap on New deal or This deal again plays no card, and Undo brings the game back', async ({
  page,
}) => {
  const player = await resume(page, begunFreeCell());
  const before = await player.names();
  for (const name of ['New deal', 'This deal again', 'Winnable deal']) {
    await player.tap('New');
    const { x } = await player.aim(name);
    await player.drum({ x, y: (await player.button(name).boundingBox())!.y + 3 }, 3);
    await aftermath(page);
    await player.expectMoves(0, name);
    await expect(page.locator('.remark')).toContainText(/Undo (brings back|returns to)/);
    await player.tap('Undo');
    await expect.poll(() => player.names()).toEqual(before);
  }
  await expect.poll(() => storedUnder(page, 'results:')).toEqual([]);
});

test('a double tap on Hint shows the move, and a later tap plays it', async ({ page }) => {
  const player = await resume(page, begunFreeCell());
  const before = await player.names();
  await player.drum(await player.aim('Hint'), 2, 250);
  await expect(player.button('Play it')).toBeVisible();
  await aftermath(page);
  expect(await player.names()).toEqual(before);
  await player.tap('Play it');
  await expect.poll(() => player.names()).not.toEqual(before);
});

test('a double tap opens or closes one sheet or screen, and touches nothing behind it', async ({
  page,
}) => {
  const player = await resume(page, begunFreeCell());
  const [address, before] = [page.url(), await player.names()];
  const expectTable = async () => {
    await expect(sheet(page)).toHaveCount(0);
    await expect(page).toHaveURL(address);
    expect(await player.names()).toEqual(before);
  };
  for (const item of ['Game options', 'Share', 'Accessibility']) {
    await doubleTap(player, 'More');
    await expect(sheet(page, /FreeCell/)).toBeVisible();
    await doubleTap(player, sheet(page).getByText(new RegExp(`^${item}$`, 'i')), 3);
    await expect(sheet(page)).toBeVisible();
    await expect(player.button('Lesson')).toHaveCount(0);
    await doubleTap(player, 'Close');
    await expectTable();
  }
  await doubleTap(player, 'Games', 3);
  await expect(page).toHaveURL(/#\/games$/);
  await doubleTap(player, 'Back');
  await expectTable();
});

test('a double tap beside a sheet, on a notice or on a bar reaches nothing under it', async ({
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const player = new Player(page);
  await player.prefer({ autoPlay: false });
  await player.open('#/play/klondike?deal=617');
  const stock = await player.aim(player.button(/^Stock/));
  await doubleTap(player, 'Take a lesson');
  await doubleTap(player, 'End lesson', 3);
  await expect(page.locator('.status')).toContainText('Deal 617');
  await expect(page).toHaveURL(/deal=617$/);

  await player.tap('More');
  await player.aim('Close');
  await player.drum(stock, 3);
  await expect(sheet(page)).toHaveCount(0);
  await player.expectMoves(0);

  await page.evaluate(() => dispatchEvent(new Event('vite:preloadError')));
  await doubleTap(player, page.locator('.notices').getByRole('button', { name: 'Dismiss' }), 3);
  await expect(page.locator('.notices')).toBeEmpty();
  await player.expectMoves(0);

  await player.trace([stock]);
  await player.menu('Review');
  await doubleTap(player, 'Close', 3);
  await expect(page).toHaveURL(/deal=617$/);
  await player.expectMoves(1);
});

test('Undo that is tapped on past the start of a new deal stops there', async ({ page }) => {
  const player = await resume(page, wandered(freshPlay('begun'), 5));
  await player.menu('New deal');
  await player.expectMoves(0);
  await player.drum(await player.aim(player.button(/^Stock/)), 2);
  await player.expectMoves(2);
  await doubleTap(player, 'Undo', 6);
  await player.expectMoves(0);
  await expect(page).not.toHaveURL(/deal=617$/);
  await doubleTap(player, 'Undo', 3);
  await expect(page).toHaveURL(/deal=617$/);
  await player.expectMoves(5);
});

test('a double tap on Spider’s stock deals one row', async ({ page }) => {
  const player = await resume(page, freshPlay('fresh', { variant: spider }));
  await doubleTap(player, player.button(/^Stock/), 3);
  await expect(player.button(/^Stock, 40 cards/)).toBeVisible();
});

test('a double tap on the second card of a Memory turn starts no other, and Undo is help', async ({
  page,
}) => {
  const options = { size: '16' };
  const player = await resume(page, freshPlay('fresh', { variant: memory, number: 1, options }));
  const places = page.locator('.mirror button');
  const [first, second] = [await player.aim(places.nth(0)), await player.aim(places.nth(1))];
  await player.trace([first]);
  await player.drum(second, 3);
  await aftermath(page);
  await expect(page.locator('.move-count')).toHaveText('1 turn');
  await expect.poll(() => storedUnder(page, 'play:')).toMatchObject([{ cursor: 2, rewinds: 0 }]);
  await player.tap('Undo');
  await expect.poll(() => storedUnder(page, 'play:')).toMatchObject([{ cursor: 1, rewinds: 1 }]);
});

test('fast play loses no tap: draws, moves, Undo and Redo at twelve a second', async ({ page }) => {
  const player = await resume(page, freshPlay('fresh', { options: { draw: '1' } }));
  await player.drum(await player.aim(player.button(/^Stock/)), 12, 80);
  await player.expectMoves(12);
  await player.drum(await player.aim('Undo'), 12, 80);
  await player.expectMoves(0);
  await player.drum(await player.aim('Redo'), 3, 80);
  await player.expectMoves(3);

  // The six of hearts cannot move, so a remark comes and goes among these.
  const names = ['Ace of spades', 'Six of hearts', 'Four of hearts', 'Stock', 'Undo', 'Stock'];
  const places = await Promise.all(
    names.map((name) => player.aim(player.button(new RegExp(`^${name}`)))),
  );
  for (const place of places) {
    await player.trace([place], { afterMs: 60 });
    await page.waitForTimeout(60);
  }
  await player.expectMoves(6);
});

test('a click that comes late presses nothing that has appeared under the finger since', async ({
  page,
}) => {
  const player = await resume(page, begunFreeCell());
  // As on a busy page, the control changes after the finger has lifted and before its click.
  const tapThenChange = async (change: 'nothing' | 'covered' | 'removed') => {
    const clicked = await page.evaluateHandle((how) => {
      const names: string[] = [];
      const add = (name: string) => {
        const button = document.createElement('button');
        button.className = 'trial';
        button.style.cssText =
          'position: fixed; inset: 40% 20%; z-index: 99; width: 60%; height: 20%';
        button.onclick = () => names.push(name);
        return document.body.appendChild(button);
      };
      for (const old of document.querySelectorAll('.trial')) old.remove();
      add('beneath');
      const pressed = add('pressed');
      pressed.onpointerup = () => {
        if (how === 'covered') add('newcomer');
        if (how === 'removed') pressed.remove();
      };
      const arrived = new Promise((resolve) => {
        addEventListener('click', resolve, { capture: true, once: true });
      });
      return { names, arrived };
    }, change);
    await player.tap(page.locator('.trial').last());
    return clicked.evaluate(({ names, arrived }) =>
      arrived.then(() => new Promise((resolve) => setTimeout(resolve, 0, names))),
    );
  };
  expect(await tapThenChange('nothing')).toEqual(['pressed']);
  expect(await tapThenChange('covered')).toEqual([]);
  expect(await tapThenChange('removed')).toEqual([]);
});
