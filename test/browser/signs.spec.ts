import { expect, test } from '@playwright/test';
import { Player } from '../support/player';

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

test('a gap’s mark is in its card’s ink, on paper', async ({ page }) => {
  const player = new Player(page);
  await player.prefer({ table: 'wine', fourColour: true });
  await player.open('#/play/gaps?deal=5');
  const mark = (sign: string) => page.locator(`.places [data-text^="${sign}"]`);
  await expect(mark('J♥')).toHaveCSS('color', 'rgb(200, 26, 48)');
  await expect(mark('7♣')).toHaveCSS('color', 'rgb(20, 86, 159)');
  await expect(mark('7♣')).toHaveCSS('background-color', 'rgb(248, 244, 233)');
});

test('Peek keeps the next cards in view, lists the rest in a sheet, and outlasts a reload', async ({
  page,
}) => {
  const player = new Player(page);
  await player.open('#/play/klondike?deal=617');
  await player.tap('Stock, 24 cards');
  await player.menu('Review');
  // A double tap must not hide them again.
  await player.drum(await player.aim('Peek'), 2);
  const next = player.button('Hidden cards').locator('[data-text]').first();
  await expect(next).toBeInViewport({ ratio: 1 });
  await player.saved();
  await page.reload();
  await player.tap('Hidden cards');
  const cards = page.getByRole('dialog', { name: 'Hidden cards' }).getByRole('listitem');
  await expect(cards).toHaveCount(21);
  await expect(cards.first()).toHaveText('Three of clubs');
  await page.goBack();
  await player.tap('Hide');
  await expect(next).toBeHidden();
  await page.goBack();
  await expect(player.button('Undo')).toBeVisible();
});

test('Peek lists a stock that deals to every column by its deals', async ({ page }) => {
  const player = new Player(page);
  await player.open('#/play/spiderette?deal=7');
  await page.keyboard.press('d');
  await player.expectMoves(1);
  await player.menu('Review');
  await player.tap('Peek');
  await page.getByRole('slider', { name: 'Timeline' }).fill('0');
  await player.tap('Hidden cards');
  const deals = page.getByRole('dialog', { name: 'Hidden cards' }).getByRole('list');
  await expect(deals).toHaveCount(4);
  const sizes = await deals.evaluateAll((lists) => lists.map((list) => list.childElementCount));
  expect(sizes).toEqual([7, 7, 7, 3]);
});

test('Peek takes no room from a review’s words, and has its place beside Look longer', async ({
  page,
}) => {
  const player = new Player(page);
  await player.open('#/play/spider?deal=7&suits=4');
  // After these the solver cannot tell.
  for (const moves of [1, 2, 3, 4]) {
    await page.keyboard.press('d');
    await player.expectMoves(moves);
  }
  await player.menu('Review');
  await expect(player.button('Look longer')).toBeVisible({ timeout: 30_000 });
  const room = () => page.locator('.caption-words').evaluate((words) => words.clientHeight);
  const before = await room();
  await player.tap('Peek');
  await expect(player.button('Hidden cards')).toBeVisible();
  expect(await room()).toBeGreaterThanOrEqual(before);
  for (const name of ['Look longer', 'Key move', 'Hide'])
    await expect(player.button(name)).toBeInViewport({ ratio: 1 });
});

test('the focus ring keeps off the stock’s caption', async ({ page }) => {
  const player = new Player(page);
  await player.open('#/play/klondike?deal=617');
  const stock = player.button('Stock, 24 cards');
  const box = (await page.locator('.badges [data-text="24"]').boundingBox())!;
  // The first row of pixels may be shared with the card.
  const caption = () => page.screenshot({ clip: { ...box, y: Math.ceil(box.y) + 1 } });
  const [before, unfocused] = [await caption(), await stock.screenshot()];
  await page.keyboard.press('ArrowRight');
  await expect(stock).toBeFocused();
  expect((await stock.screenshot()).equals(unfocused)).toBe(false);
  expect((await caption()).equals(before)).toBe(true);
});
