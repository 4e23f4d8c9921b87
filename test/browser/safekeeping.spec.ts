import { expect, type Page, test } from '@playwright/test';
import { backupText } from '../../src/records/backup';
import { recordOf } from '../../src/records/play-record';
import type { Result } from '../../src/records/result';
import { backupOf, resultsLike } from '../support/sample-results';
import {
  exportBackup,
  importBackup,
  nearlyWon,
  plant,
  savedGame,
  storedUnder,
} from '../support/stored';
import { thumbAt } from '../support/thumb';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const PAGE = 'results:2026-12-31';
const FIREFOX = 'Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0';

/** Counts the requests of all visits, and refuses each. */
async function refusePersistence(page: Page) {
  const requests = { count: 0 };
  await page.exposeFunction('noteRequest', () => requests.count++);
  await page.addInitScript('navigator.storage.persist = async () => (await noteRequest(), false)');
  return requests;
}

/** The menu comes with the code that looks after the records, so that has run once it opens. */
async function visit(page: Page) {
  await page.goto('about:blank');
  const thumb = await thumbAt(page, '');
  await thumb.press('More');
  await thumb.press('Close');
  await thumb.saved();
  return thumb;
}

test('an import takes the sound records, and says what it left out', async ({ page }) => {
  const odd = [{}, { moveCount: -1 }, { format: 99 }, {}] as Partial<Result>[];
  await page.goto('./#/settings');
  const play = recordOf(nearlyWon('begun', 1000), 1);
  const plays = [{ ...play, position: { ...play.position, piles: {} } }];
  const text = backupText(
    { settings: {}, plays, results: resultsLike('WWWL', (i) => odd[i]!) },
    '',
  );
  await importBackup(page, { ...backupOf([]), buffer: Buffer.from(text) });
  await expect(page.locator('.backup').getByRole('status')).toContainText(
    'It added 2 results. 2 records were left out because they are damaged. 1 record was left out because it needs a newer version',
  );
  expect(await storedUnder(page, 'results:')).toHaveLength(2);
});

test('the installed iOS app shares its backup from a tap, and claims nothing if that is cancelled', async ({
  page,
}) => {
  await page.addInitScript(`
    navigator.standalone = true;
    window.shares = [];
    navigator.share = async ({ files }) => {
      shares.push({ isInTap: window.event?.type === 'click', results: 0 });
      shares.at(-1).results = JSON.parse(await files[0].text()).results.length;
      if (shares.length === 1) throw new DOMException('', 'AbortError');
    };`);
  await plant(page, { [PAGE]: resultsLike('WL') });
  const thumb = await thumbAt(page, '#/settings');
  await thumb.press('Export backup');
  await expect(page.getByText('not saved yet')).toBeVisible();
  await thumb.press('Save or send it');
  await expect(page.getByText('Sharing was cancelled. No backup was saved.')).toBeVisible();
  await thumb.press('Save or send it');
  await expect(page.getByText('Check that it is where you sent it.')).toBeVisible();
  expect(await page.evaluate('shares')).toEqual(Array(2).fill({ isInTap: true, results: 2 }));
});

test('a silent browser is asked to keep progress on every visit, and on installing', async ({
  page,
}) => {
  const requests = await refusePersistence(page);
  await visit(page);
  expect(requests.count).toBe(0);
  await plant(page, savedGame(nearlyWon('begun', 1000)));
  await visit(page);
  await visit(page);
  expect(requests.count).toBe(2);
  await page.evaluate(() => dispatchEvent(new Event('appinstalled')));
  await expect.poll(() => requests.count).toBe(3);
});

test.describe('in Firefox', () => {
  test.use({ userAgent: FIREFOX });

  test('the player is asked once a month, and is offered no vibration', async ({ page }) => {
    const requests = await refusePersistence(page);
    await plant(page, savedGame(nearlyWon('begun', 1000)));
    await visit(page);
    await visit(page);
    expect(requests.count).toBe(1);
    await plant(page, { 'cache:asked-to-persist': Date.now() - 31 * 86_400_000 });
    await visit(page);
    expect(requests.count).toBe(2);

    await page.goto('./#/settings');
    await expect(page.getByRole('switch', { name: 'Sound' })).toBeVisible();
    await expect(page.getByRole('switch', { name: 'Vibration' })).toHaveCount(0);
  });
});

test('a Safari tab warns a player who has results, once, and shows the way out', async ({
  page,
}) => {
  await page.addInitScript('navigator.standalone = false');
  const warning = page.getByText('Safari erases your results');
  await visit(page);
  await expect(warning).toHaveCount(0);
  await plant(page, { [PAGE]: resultsLike('W') });
  const thumb = await thumbAt(page, '');
  await expect(warning).toBeVisible();
  await thumb.press('Settings');
  await expect(thumb.button('Install')).toBeVisible();
  await visit(page);
  await expect(warning).toHaveCount(0);
});

test('a licence opens in a sheet, with a way back', async ({ page }) => {
  const thumb = await thumbAt(page, '#/about');
  await thumb.press('Library licences');
  await expect(page.getByRole('dialog')).toContainText('@lingui/core');
  await thumb.press('Close');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page.getByText('machine-made')).toBeVisible();
});

test('what came of an import is brought into view', async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await page.goto('./#/settings');
  const backup = await (await exportBackup(page)).path();
  for (const file of [
    { name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from('?') },
    backup,
  ]) {
    await page.getByRole('button', { name: 'Import backup' }).evaluate((button) => {
      button.scrollIntoView({ block: 'end' });
    });
    await importBackup(page, file);
    const outcome = page.locator('.backup').getByRole(file === backup ? 'status' : 'alert');
    await expect(outcome).toHaveText(/\.$/);
    await expect(outcome).toBeInViewport({ ratio: 1 });
  }
});
