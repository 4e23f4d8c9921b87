import { expect, test } from '@playwright/test';
import { resultsLike } from '../support/sample-results';
import { nearlyWon, plant, savedGame, storedUnder, winIt } from '../support/stored';
import { thumbAt } from '../support/thumb';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('a win gets its stars, an achievement and a harder deal, and the day can be shared', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = (data) => Promise.resolve(void Object.assign(window, { shared: data }));
  });
  const deal = { number: 6, kind: 'winnable', grade: 'easy' } as const;
  const earlier = resultsLike('WWWW', (i) => ({ deal, serial: i, endedAt: i }));
  await plant(page, {
    ...savedGame({ ...nearlyWon('now', 200_000), deal }),
    'results:2026-12-31': earlier,
  });
  const thumb = await thumbAt(page, '');
  await thumb.ready();
  await winIt(thumb);
  const summary = page.getByRole('dialog');
  await expect(summary).toContainText(/Within the par of \d+ moves|Par is \d+ moves/, {
    timeout: 10_000,
  });
  await expect(summary).toContainText('New achievement: ');
  expect(await storedUnder(page, 'results:')).toContainEqual(
    expect.objectContaining({ id: 'now', par: expect.any(Number) }),
  );
  await thumb.press('Try Medium');
  await expect(page.locator('.status')).toContainText('Medium');

  await page.goto('./#/stats');
  await thumb.press('Share your day');
  expect(await page.evaluate('window.shared.text')).toMatch(
    /^Patience, .+\nKlondike: won 1 of 1, best 3:2\d ★★[★☆]$/,
  );
  await thumb.press(thumb.link(/^Collection/));
  await expect(thumb.link(/^Klondike Easy [23] stars/)).toBeVisible();
});
