import { expect, test } from '@playwright/test';
import { Player } from '../support/player';

// In deal 617 the red fours fit the five of clubs, which fits the six of hearts.
const FOUR = 'Four of hearts, column 2';
const FIVE = 'Five of clubs, column 7';
const SIX = 'Six of hearts, column 4';
const FOUR_MOVED = 'Four of hearts, column 7';

let player: Player;
const remark = () => player.page.locator('.remark');
const shifted = ({ x, y }: { x: number; y: number }, dx: number, dy = 0) => ({
  x: x + dx,
  y: y + dy,
});

test.beforeEach(async ({ page }) => {
  player = new Player(page);
  await player.prefer({ autoPlay: false, introduced: ['klondike'] });
  await player.open('#/play/klondike?deal=617');
});

test('a tap plays a card to its best place, even if the finger slides a little', async () => {
  await player.tap('Ace of spades, column 3');
  await expect(player.button('Ace of spades, foundation 1')).toBeVisible();
  const at = await player.centre(FOUR);
  await player.trace([at, shifted(at, 6, 4), shifted(at, 10, 8)]);
  await expect(player.button(FOUR_MOVED)).toBeVisible();
});

test('a run is dragged whole, and a drop that only clips its target counts', async () => {
  await player.drag(await player.centre(FOUR), shifted(await player.centre(FIVE), -40, 50));
  await expect(player.button(FOUR_MOVED)).toBeVisible();
  await player.drag(await player.centre(FIVE), await player.centre(SIX));
  await expect(player.button('Five of clubs, column 4')).toBeVisible();
  await expect(player.button('Four of hearts, column 4')).toBeVisible();
});

test('a card that is pulled along its own column goes back', async () => {
  const from = await player.centre(FOUR);
  for (const dy of [50, -60]) await player.drag(from, shifted(from, 0, dy));
  await player.tap('Stock, 24 cards');
  await expect(player.button('Stock, 21 cards')).toBeVisible();
  await expect(player.button(FOUR)).toBeVisible();
});

test('a flick sends a card to the pile that it is aimed at, and a slow pull does not', async () => {
  const from = await player.centre('Ace of spades, column 3');
  const path = [from, shifted(from, 0, -12), shifted(from, 0, -26)];
  await player.trace(path, { stepMs: 200 });
  await player.tap('Stock, 24 cards');
  await player.expectMoves(1);
  await player.trace(path, { stepMs: 8 });
  await expect(player.button('Ace of spades, foundation 3')).toBeVisible();
});

test('a sharp flick passes over a card that does not fit, and a brisk drag stops at it', async () => {
  await player.open('#/play/klondike?deal=617&draw=1');
  await player.tap('Five of clubs, column 7');
  const from = await player.centre('Eight of spades, column 5');
  const to = await player.centre(player.button(/, column 6$/).last());
  const path = [0, 0.25, 0.5, 0.75, 1].map((part) =>
    shifted(from, part * (to.x - from.x), part * (to.y - from.y)),
  );
  await player.trace(path, { stepMs: 20, restMs: 4 });
  await expect(remark()).toHaveText(/one rank higher/);
  await player.trace(path, { stepMs: 8 });
  await expect(player.button('Eight of spades, column 7')).toBeVisible();
});

test('a refused move says why, and changes nothing', async () => {
  const before = await player.names();
  await player.drag(await player.centre(FOUR), await player.centre(SIX));
  await expect(remark()).toHaveText(
    'A card goes on one of the other colour that is one rank higher.',
  );
  await player.drag(await player.centre(FOUR), await player.centre('Foundation 2, empty'));
  await expect(remark()).toHaveText('A foundation starts with an ace.');
  await player.tap(SIX);
  await expect(remark()).toHaveText('The six of hearts has nowhere to go.');
  expect(await player.names()).toEqual(before);
});

test('the stock takes every tap, however fast', async () => {
  const stock = await player.centre('Stock, 24 cards');
  for (let i = 0; i < 3; i++) await player.trace([stock], { afterMs: 40 });
  await expect(player.button('Stock, 15 cards')).toBeVisible();
});

test('the second of two quick taps leaves alone a card that could move', async () => {
  await player.open('#/play/freecell?deal=1');
  await expect(player.button('Six of spades, column 1')).toBeVisible();
  const at = shifted(await player.centre('Six of spades, column 1'), 0, -20);
  await player.trace([at]);
  await player.trace([at], { afterMs: 150 });
  await player.tap('Nine of clubs, column 2');
  await player.expectMoves(2);
  await expect(player.button('Six of diamonds, column 1')).toBeVisible();
});

test('a second finger does nothing during a drag', async () => {
  const [from, to, stock] = await Promise.all(
    [FOUR, FIVE, 'Stock, 24 cards'].map((name) => player.centre(name)),
  );
  const finger = { ...to!, id: 0 };
  await player.touch('touchStart', [{ ...from!, id: 0 }]);
  await player.touch('touchMove', [finger]);
  await player.touch('touchStart', [finger, { ...stock!, id: 1 }]);
  await player.touch('touchEnd', [{ ...stock!, id: 1 }]);
  await player.touch('touchEnd');
  await expect(player.button(FOUR_MOVED)).toBeVisible();
  await expect(player.button('Stock, 24 cards')).toBeVisible();
});

for (const interruption of ['is cancelled', 'meets a rotation'] as const) {
  test(`a drag that ${interruption} returns its cards`, async ({ page }) => {
    await player.touch('touchStart', [await player.centre(FOUR)]);
    await player.touch('touchMove', [await player.centre(FIVE)]);
    if (interruption === 'is cancelled') await player.touch('touchCancel');
    else {
      await page.setViewportSize({ width: 844, height: 390 });
      await expect.poll(async () => (await player.centre(FIVE)).x).toBeGreaterThan(400);
      await player.touch('touchEnd');
    }
    await player.tap('Stock, 24 cards');
    await player.expectMoves(1);
    await expect(player.button(FOUR)).toBeVisible();
  });
}

test('the table never scrolls, zooms or selects', async ({ page }) => {
  await player.drag({ x: 200, y: 700 }, { x: 200, y: 100 });
  await player.drag({ x: 40, y: 20 }, { x: 300, y: 600 });
  await player.touch('touchStart', [
    { x: 180, y: 500, id: 0 },
    { x: 210, y: 530, id: 1 },
  ]);
  await player.touch('touchMove', [
    { x: 40, y: 300, id: 0 },
    { x: 350, y: 700, id: 1 },
  ]);
  await player.touch('touchEnd');
  const state = await page.evaluate(() => [
    scrollY,
    visualViewport?.scale,
    getSelection()?.toString(),
  ]);
  expect(state).toEqual([0, 1, '']);
});

test('a mouse clicks and drags', async ({ page }) => {
  const [from, to] = [await player.centre(FOUR), await player.centre(FIVE)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
  await expect(player.button(FOUR_MOVED)).toBeVisible();
  await player.button('Stock, 24 cards').click();
  await expect(player.button('Stock, 21 cards')).toBeVisible();
  await player.expectMoves(2);
});

test('the names on the table give no hidden card away', async ({ page }) => {
  const cards = (await player.names()).filter((name) => name.includes(' of '));
  expect(cards).toHaveLength(7);
  expect(await page.content()).not.toMatch(/(king|queen|jack) of/i);
});

test('the table keeps inside the safe area, both ways up', async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  for (const [width, height, insets] of [
    [390, 844, { top: 47, bottom: 34, left: 0, right: 0 }],
    [844, 390, { top: 0, bottom: 21, left: 47, right: 47 }],
  ] as const) {
    await page.setViewportSize({ width, height });
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    const outside = () =>
      page.locator('.table button, .status').evaluateAll(
        (all, safe) =>
          all.filter((each) => {
            const { left, top, right, bottom } = each.getBoundingClientRect();
            return (
              left < safe.left ||
              top < safe.top ||
              right > innerWidth - safe.right ||
              bottom > innerHeight - safe.bottom
            );
          }).length,
        insets,
      );
    await expect.poll(outside).toBe(0);
  }
});
