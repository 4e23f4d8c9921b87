import { expect } from '@playwright/test';
import { brotliSize, BUDGETS, cachedFiles, firstDealFiles } from '../../scripts/build/budgets';
import { drawTo, serverTest as test } from '../support/app';

test('the files counted as a first deal are enough to play one', async ({ page, server }) => {
  const counted = firstDealFiles();
  // The others are never answered, as on a very slow connection.
  await page.route(
    ({ href }) => href !== server.url && !counted.includes(href.slice(server.url.length)),
    () => undefined,
  );
  await page.goto(server.url, { waitUntil: 'commit' });
  await page.waitForFunction(() => performance.getEntriesByName('table-ready').length > 0);
  await drawTo(page, 21);
  expect(brotliSize(counted)).toBeLessThanOrEqual(BUDGETS.firstDeal);
  expect(brotliSize(cachedFiles())).toBeLessThanOrEqual(BUDGETS.cached);
});
