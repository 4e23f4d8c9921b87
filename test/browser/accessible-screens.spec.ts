import AxeBuilder from '@axe-core/playwright';
import { expect, type Page, test } from '@playwright/test';
import { drawTo, SCREENS, showScreen } from '../support/app';

test.use({ serviceWorkers: 'block', contextOptions: { reducedMotion: 'reduce' } });

/** Shows the table, its menu and then every other screen, with a game in progress. */
async function onEveryScreen(page: Page, check: (name: string) => Promise<void>) {
  await page.goto('./#/play/klondike?deal=617&draw=1');
  await drawTo(page, 23);
  await check('the table');
  await page.getByRole('button', { name: 'More' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await check('the menu');
  for (const [hash, heading] of SCREENS) {
    await showScreen(page, hash, heading);
    await check(hash);
  }
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`axe finds nothing on any screen in ${colorScheme} mode`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await onEveryScreen(page, async (name) => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      expect.soft(found, name).toEqual([]);
    });
  });
}

test('with text at 200% on 320 px, nothing runs off the side or is too small to touch', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await onEveryScreen(page, async (name) => {
    await expect(page.locator('body')).toHaveCSS('font-size', '32px');
    const faults = await page.evaluate(() => {
      const shown = [...document.querySelectorAll('.screen, .screen *, dialog, dialog *')].filter(
        (element) => element.checkVisibility() && !element.closest('.visually-hidden'),
      );
      return shown.flatMap((element) => {
        const { left, right, width, height } = element.getBoundingClientRect();
        const scrolls = getComputedStyle(element).overflowX !== 'visible';
        const isWide = left < -1 || right > 321 || (scrolls && element.scrollWidth > width + 1);
        const isSmall = element.matches('button, input, .button') && Math.min(width, height) < 43.5;
        return isWide || isSmall
          ? [`${isWide ? 'wide' : 'small'}: ${element.outerHTML.slice(0, 90)}`]
          : [];
      });
    });
    expect.soft(faults, name).toEqual([]);
  });
});
