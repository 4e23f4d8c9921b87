import { expect, type Page } from '@playwright/test';
import {
  drawTo,
  expectStock,
  serverTest as test,
  showScreen,
  storedForOffline,
} from '../support/app';
import { writeNextRelease } from '../support/next-release';

test.use({ serviceWorkers: 'allow' });

const offer = (page: Page) => page.getByRole('button', { name: 'Update now' });
const nextRelease = (page: Page) => page.locator('html[data-next]');

/** Has the browser look for a new version, and says how its download ended. */
const download = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === 'installing') {
      await new Promise((resolve) => {
        worker.addEventListener('statechange', resolve);
      });
    }
    return registration.waiting ? 'waiting' : 'failed';
  });

let release: string;

test.beforeEach(async ({ page, server }, info) => {
  release = writeNextRelease(info.outputPath('release'));
  await page.goto(`${server.url}#/play/klondike?deal=617`);
  await drawTo(page, 21);
  await storedForOffline(page);
});

test('an update in mid-game waits for the player, and spares a second tab', async ({
  page,
  context,
  server,
}) => {
  const second = await context.newPage();
  // As in a tab's first seconds, before it has loaded its screens ahead.
  await second.addInitScript(() => {
    Object.defineProperty(navigator.serviceWorker, 'ready', { value: new Promise(() => null) });
  });
  await second.goto(`${server.url}#/play/spider`);
  await drawTo(second, 40);

  server.serve(release);
  expect(await download(page)).toBe('waiting');
  await expect(offer(page)).toBeVisible();
  await drawTo(page, 18);
  await expect(nextRelease(page)).toHaveCount(0);

  await offer(page).click();
  await expect(nextRelease(page)).toHaveCount(1);
  await expectStock(page, 18);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expectStock(page, 21);

  // The second tab plays on in the old version, until it needs a file that has gone.
  await server.stop();
  await (await context.newCDPSession(second)).send('Network.clearBrowserCache');
  await drawTo(second, 30);
  await expect(nextRelease(second)).toHaveCount(0);
  await showScreen(second, '#/settings', 'Settings');
  await expect(nextRelease(second)).toHaveCount(1);
  await second.getByRole('button', { name: 'Back', exact: true }).click();
  await expectStock(second, 30);
});

test('an update goes in by itself between games', async ({ page, server }) => {
  server.serve(release);
  await download(page);
  await expect(offer(page)).toBeVisible();
  await page.evaluate(() => (location.hash = '#/play/spider?deal=5'));
  await expect(nextRelease(page)).toHaveCount(1);
  await expectStock(page, 50);
  expect(page.url()).toContain('#/play/spider?deal=5');
  await page.evaluate(() => (location.hash = '#/play/klondike'));
  await expectStock(page, 21);
});

test('a download that breaks off leaves the old version whole', async ({ page, server }) => {
  server.serve(release, (path) => /screens-.*-next/.test(path));
  expect(await download(page)).toBe('failed');

  await server.stop();
  await page.reload();
  await expectStock(page, 21);
  await showScreen(page, '#/settings', 'Settings');
  await expect(nextRelease(page)).toHaveCount(0);

  server.serve(release);
  await server.restart();
  await page.reload();
  expect(await download(page)).toBe('waiting');
  await offer(page).click();
  await expect(nextRelease(page)).toHaveCount(1);
});

test('an update goes in although the page is still loading files', async ({ page, server }) => {
  server.serve(release);
  await download(page);
  await page.evaluate(() => {
    const load = async () => {
      for (let i = 0; i < 40; i++) {
        await fetch('index.html');
        await new Promise((resolve) => setTimeout(resolve, i));
      }
    };
    addEventListener('click', () => void load());
  });
  await offer(page).click();
  await expect(nextRelease(page)).toHaveCount(1);
});

test('an update waits while not even the spare copy can be saved', async ({ page, server }) => {
  await page.evaluate(() => {
    const full = () => {
      throw new DOMException('The disk is full.', 'QuotaExceededError');
    };
    const spare = Object.getOwnPropertyDescriptors(Storage.prototype);
    addEventListener('room', () =>
      Object.defineProperty(Storage.prototype, 'setItem', spare.setItem),
    );
    IDBObjectStore.prototype.put = Storage.prototype.setItem = full;
  });
  await drawTo(page, 18);
  server.serve(release);
  await download(page);
  await offer(page).click();
  await expect(page.getByText('The update will wait')).toBeVisible();
  await expect(nextRelease(page)).toHaveCount(0);
  await expectStock(page, 18);

  await page.evaluate(() => dispatchEvent(new Event('room')));
  await drawTo(page, 15);
  await page.reload();
  await expectStock(page, 15);
});
