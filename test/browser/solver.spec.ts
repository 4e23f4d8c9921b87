import { expect, type Page, test } from '@playwright/test';
import { dealtTable } from '../../src/core/engine/deal';
import { afterMove, legalMoves, moveCode } from '../../src/core/engine/moves';
import { setUpGame } from '../../src/core/engine/variant';
import { solve } from '../../src/solver/solve';
import { guideFor } from '../../src/games/guides';
import { kerchief } from '../../src/games/kerchief/rules';
import { klondike } from '../../src/games/klondike/rules';
import { dealPoolOf } from '../../src/games/deal-pool';
import { cases } from '../support/depth';
import { Player } from '../support/player';
import { Sitting } from '../support/sitting';
import { storedUnder } from '../support/stored';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const QUIET = { introduced: ['klondike', 'kerchief', 'base', 'clocks', 'spider'], sound: false };
const remark = (page: Page) => page.locator('.remark');

/** A winnable deal of Kerchief, and a first move that loses it. */
function blunder() {
  const game = setUpGame(kerchief);
  const verdict = (table: ReturnType<typeof dealtTable>) =>
    solve(game, guideFor(game), table, 100_000).kind;
  for (let deal = 1; ; deal++) {
    const dealt = dealtTable(game, deal);
    const move =
      verdict(dealt) === 'winnable' &&
      legalMoves(game, dealt).find((each) => {
        const after = afterMove(game, dealt, each);
        return verdict(after) === 'unwinnable' && legalMoves(game, after).length > 0;
      });
    if (move) return { game, deal, code: moveCode(game, move) };
  }
}

/** A deal of Klondike in which no card can ever be played. */
function deadDeal() {
  const game = setUpGame(klondike);
  for (let deal = 1; ; deal++) {
    let t = dealtTable(game, deal);
    let draws = 0;
    for (; draws < 9 && legalMoves(game, t).length === 1; draws++)
      t = afterMove(game, t, legalMoves(game, t)[0]!);
    if (draws === 9) return deal;
  }
}

test('a first visit deals a graded winnable game, and random deals are a tap away', async ({
  page,
}) => {
  const player = new Player(page);
  await player.open();
  await expect(page.locator('.status')).toContainText(/Easy|Medium|Hard/);
  await player.menu('Game options');
  await page.getByRole('radio', { name: 'Hard' }).check();
  await player.tap('Deal a new game');
  await expect(page.locator('.status')).toContainText('Hard');
  await player.menu('Random deal');
  await expect(page.locator('.status')).toContainText('Random deal');
  await player.open('#/play/clocks');
  await expect(page.locator('.status')).toContainText(/^Clocks.*Random deal/);
});

test('the next deal is prepared in the background, and is not a bundled one', async ({ page }) => {
  const player = new Player(page);
  await player.open('#/play/kerchief');
  const bundled = Object.values(dealPoolOf(setUpGame(kerchief))!).flat();
  const dealNumber = () => Number(/deal=(\d+)/.exec(page.url())?.[1]);
  expect(bundled).toContain(dealNumber());
  await expect(async () => {
    await page.waitForTimeout(2500);
    const before = page.url();
    await player.menu('New deal');
    await page.waitForURL((url) => url.href !== before);
    expect(bundled).not.toContain(dealNumber());
  }).toPass();
  await expect(page.locator('.status')).toContainText(/Easy|Medium|Hard/);
});

const HINTS = cases(15, Infinity);

test(`hints give a reason, and play at a second press ${cases('15 times', 'until they win')}`, async ({
  page,
}) => {
  const player = new Player(page);
  await player.prefer(QUIET);
  await player.open('#/play/klondike?deal=458');
  const seen = new Set<string>();
  while (
    !(await player.button('Finish').isVisible()) &&
    (await player.button('Hint').isEnabled())
  ) {
    const position = (await player.names()).join();
    expect(seen.has(position)).toBe(false);
    seen.add(position);
    await page.keyboard.press('h');
    await remark(page)
      .getByText(/^\s*It .*\.$/)
      .waitFor();
    await page.keyboard.press('h');
    await page.locator('.remark:empty').waitFor({ state: 'attached' });
    if (seen.size === HINTS) return;
  }
  await player.tap('Finish');
  await expect(page.getByRole('dialog', { name: 'You won' })).toBeVisible();
});

test('a fair hint says that it goes by the cards that have been seen', async ({ page }) => {
  const player = new Player(page);
  await player.prefer({ ...QUIET, fairHints: true });
  await player.open('#/play/klondike?deal=617');
  await player.tap('Hint');
  await expect(remark(page)).toContainText('This looks best from the cards that you have seen.');
});

test('a four-suit Spider deal is winnable, and the phone finds the win', async ({ page }) => {
  const player = new Player(page);
  await player.prefer(QUIET);
  await player.open('#/play/spider?suits=4');
  await player.menu('Can I still win?');
  await expect(remark(page)).toContainText('Yes, you can still win.');
});

test('a losing move is noticed, named in the review, and can be taken back', async ({ page }) => {
  const { game, deal, code } = blunder();
  const player = new Player(page);
  const sitting = new Sitting(player, game, deal);
  await player.prefer({ ...QUIET, liveVerdict: true });
  await player.open(sitting.address);
  const prospect = page.locator('.prospect');
  await expect(prospect).toHaveText('Can be won');
  const room = await prospect.boundingBox();
  await sitting.play([code]);
  await expect(prospect).toHaveText('Cannot be won');
  expect(await prospect.boundingBox()).toEqual(room);

  await player.menu('Review');
  const review = page.getByRole('region', { name: 'Review' });
  await expect(review).toContainText('Move 1 lost the game: a mistake.');
  await expect(review).toContainText(
    /uses up the \w+ of \w+, which the winning line pairs with the/,
  );
  await expect(review.getByRole('img')).toHaveAccessibleName(
    /After 1 move. The game cannot be won from here/,
  );
  await page.getByRole('slider', { name: 'Timeline' }).fill('1');
  await expect(review).toContainText('move 1 of 1');
  await page.goBack();

  await player.menu('Can I still win?');
  await expect(remark(page)).toContainText('No, the game cannot be won from here.');
  await player.tap('Back to the last chance');
  await player.expectMoves(0);
  await expect(page.locator('.status')).toContainText('Can be won');
});

test('a solution can be paused, stepped and taken over', async ({ page }) => {
  const player = new Player(page);
  await player.prefer(QUIET);
  await player.open('#/play/base');
  await player.menu('Show solution');
  await player.expectMoves(1);
  await player.tap('Pause');
  await page.getByRole('slider', { name: 'Timeline' }).fill('5');
  await player.tap('Next');
  await player.expectMoves(6);
  const shown = await player.names();
  await player.tap('Play from here');
  await expect(player.button('Undo')).toBeEnabled();
  expect(await player.names()).toEqual(shown);
});

test('a stock that can only go round is stuck once it has been seen, and not before', async ({
  page,
}) => {
  const player = new Player(page);
  await player.prefer(QUIET);
  await player.open(`#/play/klondike?deal=${deadDeal()}`);
  for (let draw = 1; draw < 8; draw++) await page.keyboard.press('d');
  await player.menu('Can I still win?');
  await expect(remark(page)).toContainText('No, the game');
  const ending = page.getByRole('group', { name: 'The game is over' });
  await expect(ending).toBeHidden();
  await page.keyboard.press('d');
  await expect(ending).toContainText('You are stuck.');
  await player.tap('Read in full');
  const offers = page.getByRole('dialog').locator('.button');
  await expect(offers).toHaveText(['New deal', 'This deal again', 'Review']);

  await player.tap(offers.first());
  await expect
    .poll(() => storedUnder(page, 'results:'))
    .toMatchObject([{ outcome: 'lost', isImpossible: true }]);
  await page.goto('./#/stats');
  await expect(page.getByText('1 impossible deal')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Your day' })).toBeHidden();
});

for (const death of ['throw new Error("out of memory")', 'close()']) {
  test(`play and hints go on when the solver's worker meets ${death}`, async ({ page }) => {
    const player = new Player(page);
    await player.prefer({ ...QUIET, deals: 'random' });
    await player.open('#/play/klondike?deal=617');
    const starting = page.waitForEvent('worker');
    await player.tap('Stock, 24 cards');
    const worker = await starting;
    await worker.evaluate(`setTimeout(() => { ${death} })`);
    await player.tap('Stock, 21 cards');
    await player.tap('Hint');
    await expect(remark(page).locator('.notice-detail')).toContainText(/^\s*It /);
    expect(page.workers()).not.toContain(worker);
  });
}

test('a game of pure luck plays itself out', async ({ page }) => {
  const player = new Player(page);
  await player.prefer({ ...QUIET, speed: 'fast' });
  await player.open('#/play/prisoner?deal=1');
  await player.tap('Play out');
  await expect(page.getByRole('group', { name: 'The game is over' })).toContainText(
    'This one did not come out.',
  );
});

test('a reload keeps a lesson, and Back then ends it for good', async ({ page }) => {
  const player = new Player(page);
  await player.open('#/play/klondike?deal=617');
  await player.menu('Lesson');
  const step = page.getByText(/^Step 1 of/);
  await expect(step).toBeVisible();
  await page.reload();
  await expect(step).toBeVisible();
  await page.goBack();
  await expect(page.locator('.status')).toContainText('Deal 617');
  await player.sheetGone();
  await expect.poll(() => storedUnder(page, 'cache:lesson')).toEqual([null]);
});
