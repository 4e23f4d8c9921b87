import { expect, test } from '@playwright/test';
import { Player } from '../support/player';

test('a move and a hint restyle what they change, and not the whole table', async ({
  page,
  browser,
}) => {
  const player = new Player(page);
  await player.open('#/play/freecell?deal=617');
  // The features have brought their styles by then.
  await expect(player.button('Take a lesson')).toBeVisible();
  await player.tap('Hint');
  await expect(player.button('Play it')).toBeVisible();

  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await player.tap('Play it');
  await player.tap('Hint');
  await expect(player.button('Play it')).toBeVisible();
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));

  const restyled = traceEvents
    .filter(({ name }: any) => name === 'UpdateLayoutTree')
    .map(({ args }: any) => args.elementCount ?? 0);
  expect(Math.max(...restyled)).toBeGreaterThan(0);
  expect(Math.max(...restyled)).toBeLessThan(await page.locator('.mirror button').count());
});

test('an address of a game that has been downloaded opens without the table blinking', async ({
  page,
}) => {
  await new Player(page).open('#/play/freecell?deal=617');
  const isShown = await page.evaluate(async () => {
    location.hash = '#/play/freecell?deal=618';
    // The app's own listener came first.
    await new Promise((resolve) => {
      addEventListener('hashchange', resolve);
    });
    return document.querySelector('.canvas')!.checkVisibility({ visibilityProperty: true });
  });
  expect(isShown).toBe(true);
  await expect(page.getByText('618').first()).toBeVisible();
});
