import { expect, type Page, test } from '@playwright/test';
import { setDate, whole } from '../support/app';
import { Player } from '../support/player';
import { brokenWords, clippedText } from '../support/pseudo-locale';

test.use({ viewport: { width: 320, height: 568 }, contextOptions: { reducedMotion: 'reduce' } });

/** Japanese may break anywhere in a sentence, but a game's name is one word. */
const brokenNames = (page: Page) =>
  page.locator('.tile h3 a').evaluateAll((links) =>
    links
      .filter((link) => link.getClientRects().length > 1)
      .map((link) => link.textContent)
      .filter((name) => /^[\p{sc=Katakana}ー]+$/u.test(name)),
  );

for (const locale of ['fr', 'ja', 'pl', 'ru']) {
  test.describe(`with Easy to see at 320 px in “${locale}”`, () => {
    test.use({ locale });

    test('the list of games has every name and its search prompt whole', async ({ page }) => {
      await new Player(page).prefer({ easyToSee: true });
      // This day's guest game has a long name in Polish.
      await setDate(page, '2027-01-04T12:00:00');
      await page.goto('./#/games');
      for (const query of ['', 'e']) {
        await page.getByRole('searchbox').fill(query);
        await page.locator('.tile').first().waitFor();
        await whole(page);
        await page.evaluate(async () => {
          await document.fonts.ready;
        });
        const faults = [brokenWords(page), brokenNames(page), clippedText(page)];
        expect((await Promise.all(faults)).flat()).toEqual([]);
      }
    });
  });
}
