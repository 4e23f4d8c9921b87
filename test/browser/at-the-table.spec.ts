import { expect, type Page, test } from '@playwright/test';
import { freecell } from '../../src/games/freecell/rules';
import { koko } from '../../src/games/koko/rules';
import { endingPanel, finishable, resume } from '../support/endings';
import { Player } from '../support/player';
import { freshPlay, wandered } from '../support/sample-plays';
import { nearlyWon, storedUnder, winIt } from '../support/stored';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const remark = (page: Page) => page.locator('.remark');
const inSheet = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true });

test('playing on from a win is practice, and adds neither a win nor a loss', async ({ page }) => {
  const player = await resume(page, nearlyWon('won', 60_000));
  await winIt(player);
  await expect.poll(() => storedUnder(page, 'results:')).toMatchObject([{ outcome: 'won' }]);
  const results = await storedUnder(page, 'results:');
  const playFromLastMove = async () => {
    await player.tap(inSheet(page, 'Review'));
    await page.getByRole('slider', { name: 'Timeline' }).press('End');
    await player.tap('Previous');
    await player.tap('Play from here');
    await expect(remark(page)).toContainText('it is practice');
    await expect(page.locator('.deal-kind')).toHaveText('Practice');
  };
  await playFromLastMove();
  await player.tap(player.button(/^King of \w+, (column|waste)/));
  await expect(page.getByRole('dialog', { name: 'Practice won' })).toBeVisible();
  await playFromLastMove();
  await player.menu('New deal');
  await player.expectMoves(0);
  await player.saved();
  // Its par may have been added meanwhile.
  expect(await storedUnder(page, 'results:')).toMatchObject(results);
});

test('New deal with Finish showing is a win, and says so', async ({ page }) => {
  const player = await resume(page, finishable());
  await expect(player.button('Finish')).toBeVisible();
  await player.menu('New deal');
  await expect(remark(page)).toContainText('it counts as a win');
  await expect.poll(() => storedUnder(page, 'results:')).toMatchObject([{ outcome: 'won' }]);
});

test('in FreeCell 127, a tap leaves it to the player where the six of spades goes', async ({
  page,
}) => {
  const player = new Player(page);
  await player.prefer({ introduced: ['freecell'] });
  await player.open('#/play/freecell?deal=127');
  const cell = /^(Free )?cell \d, empty/i;
  const home = /^Foundation 1,/;
  for (const [card, place] of [
    ['Five of spades', cell],
    ['Queen of diamonds', /^Column 7,/],
    ['Three of spades', home],
    ['Five of clubs', cell],
    ['Ten of clubs', /^Column 2,/],
    ['Seven of hearts', cell],
    ['Four of spades', home],
    ['Five of spades', home],
    ['Eight of hearts', cell],
  ] as const) {
    const from = player.button(new RegExp(`^${card},`));
    const name = await from.getAttribute('aria-label');
    const to = place === home ? player.button(/ of spades, foundation/) : player.button(place);
    await player.drag(await player.aim(from), await player.aim(to.first()));
    await expect(from).not.toHaveAttribute('aria-label', name!);
  }
  const six = player.button(/^Six of spades, column/);
  await player.tap(six);
  await expect(six).toHaveAttribute('aria-pressed', 'true');
  await player.tap(player.button(/, column 5$/).last());
  await expect(player.button('Six of spades, column 5')).toBeVisible();
});

test('in FreeCell 27, a tap on the lit card makes the move that the hint names', async ({
  page,
}) => {
  const player = await resume(page, freshPlay('fresh', { variant: freecell, number: 27 }));
  await player.tap('Hint');
  await expect(remark(page).locator('.notice-detail')).toBeVisible();
  await player.tap('Play it');
  await player.expectMoves(1);
  await player.tap('Hint');
  await expect(remark(page)).toContainText('cell 2');
  const [, card] = /the (\w+ of \w+)/.exec(await remark(page).innerText())!;
  await player.tap(player.button(new RegExp(`^${card!}, column`, 'i')));
  await expect(player.button(new RegExp(`^${card!}, (free )?cell 2`, 'i'))).toBeVisible();
});

test('Koko’s ending waits until its cards have turned', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const lost = wandered(freshPlay('lost', { variant: koko, number: 1 }), 60);
  const player = await resume(page, lost);
  await expect(endingPanel(page)).toContainText('did not come out');
  await player.tap('Undo');
  await expect(endingPanel(page)).toBeHidden();
  const pictures = page.evaluate(async () => {
    const picture = () => document.querySelector<HTMLCanvasElement>('.canvas canvas')!.toDataURL();
    await new Promise<void>((go) => {
      const watcher = new MutationObserver(() => {
        if (document.querySelector('.ending')) go();
      });
      watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    const atEnding = picture();
    await new Promise((go) => setTimeout(go, 700));
    return [atEnding, picture()];
  });
  await player.tap(player.button(/ of .*hand$/));
  await player.expectMoves(lost.cursor);
  const [atEnding, later] = await pictures;
  expect(atEnding === later, 'no card moves after the ending shows').toBe(true);
});

test('Show solution and the status line count the same moves', async ({ page }) => {
  const player = new Player(page);
  await player.prefer({ introduced: ['klondike'] });
  await player.open('#/play/klondike?deal=617&draw=1');
  await player.menu('Show solution');
  await player.tap('Pause');
  const caption = page.getByRole('region', { name: 'Solution' });
  await page.getByRole('slider', { name: 'Timeline' }).fill('9');
  const [, move, moves] = /move (\d+) of (\d+)/.exec(await caption.innerText())!;
  await player.expectMoves(Number(move));
  await page.getByRole('slider', { name: 'Timeline' }).press('End');
  await player.expectMoves(Number(moves));
});

test('a challenge shows in a game that is new to the player, and in a deal already begun', async ({
  page,
  browser,
}) => {
  await page.addInitScript(() => {
    navigator.share = (data) => Promise.resolve(void Object.assign(window, { link: data!.url }));
  });
  const winner = await resume(page, nearlyWon('won', 60_000));
  await winIt(winner);
  await winner.tap(inSheet(page, 'Share'));
  await winner.tap('Share link');
  const link = String(await (await page.waitForFunction('window.link')).jsonValue());
  await winner.tap(inSheet(page, 'Close'));
  await expect(page.getByRole('dialog', { name: 'You won' })).toBeVisible();

  for (const isBegun of [false, true]) {
    const other = await browser.newPage();
    const begun = wandered(freshPlay('begun', { number: 6, options: { draw: '1' } }), 3);
    const friend = isBegun ? await resume(other, begun) : new Player(other);
    await friend.open(link);
    await expect(remark(other)).toContainText('shared with you took 116 moves');
    if (isBegun) await friend.expectMoves(3);
    else await expect(friend.button('Take a lesson')).toBeVisible();
    await other.close();
  }
});

test('TalkBack’s double tap picks a card up, and puts it down', async ({ page }) => {
  const player = await resume(page, freshPlay('fresh'));
  // The events of Chromium's simulated_event_util.cc.
  const activate = (name: string) =>
    player.button(name).evaluate((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true };
      const mouse = { ...at, pointerId: 1, pointerType: 'mouse', isPrimary: true };
      button.dispatchEvent(new PointerEvent('pointerdown', { ...mouse, buttons: 1 }));
      button.dispatchEvent(new PointerEvent('pointerup', mouse));
      button.dispatchEvent(new PointerEvent('click', { ...mouse, detail: 1 }));
    });
  await activate('Four of hearts, column 2');
  await expect(player.button('Four of hearts, column 2')).toHaveAttribute('aria-pressed', 'true');
  await player.expectMoves(0);
  await activate('Five of clubs, column 7');
  await expect(player.button('Four of hearts, column 7')).toBeVisible();
});
