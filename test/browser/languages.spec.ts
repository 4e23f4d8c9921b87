import { expect, type Page } from '@playwright/test';
import { translatorFor } from '../../scripts/messages/read';
import { languageOfFile } from '../../src/i18n/language-cache';
import { type Language, LANGUAGE_CODES, LANGUAGES } from '../../src/i18n/languages';
import { serverTest as test, storedForOffline } from '../support/app';
import { cases } from '../support/depth';
import { writeNextRelease } from '../support/next-release';
import { usePseudoLocale } from '../support/pseudo-locale';
import type { TestServer } from '../support/server';

test.use({ serviceWorkers: 'allow' });

const downloaded = ({ requests }: TestServer) => [
  ...new Set(requests.flatMap((path) => languageOfFile(path) ?? [])),
];

const storedFiles = (page: Page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((each) => each.startsWith('languages-'));
    return name ? (await (await caches.open(name)).keys()).map(({ url }) => url) : [];
  });

async function choose(page: Page, language: Language) {
  await page.evaluate(() => (location.hash = '#/settings'));
  await page.getByText(LANGUAGES[language].name, { exact: true }).click();
}

async function expectLanguage(page: Page, language: Language) {
  await expect(page).toHaveTitle(translatorFor(language)('i18n.pageTitle'));
  await expect(page.locator('html')).toHaveAttribute('lang', new RegExp(`^${language}`));
}

async function chooseAndStoreRussian(page: Page) {
  await choose(page, 'ru');
  await expectLanguage(page, 'ru');
  await expect
    .poll(async () => (await storedFiles(page)).filter((url) => languageOfFile(url) === 'ru'))
    .toHaveLength(3);
}

const hasOwnLetters = (page: Page) =>
  page.evaluate(() =>
    [...document.fonts].some(
      ({ family, status }) => family.includes('Inter alphabet') && status === 'loaded',
    ),
  );

async function goOffline(page: Page, server: TestServer) {
  await server.stop();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

/** Has the browser download the next release, which then waits. */
async function downloadUpdate(page: Page) {
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
}

/** Closes the app, which lets the waiting release take over, and opens it again. */
async function reopenInNextRelease(page: Page, server: TestServer) {
  const next = page.context().serviceWorkers().at(-1)!;
  await page.goto('about:blank');
  await expect
    .poll(() => next.evaluate('registration.waiting?.state ?? registration.active.state'))
    .toBe('activated');
  await page.goto(`${server.url}#/settings`);
  await expect(page.locator('html[data-next]')).toHaveCount(1);
}

test.describe('on a Russian phone', () => {
  test.use({ locale: 'ru-RU' });

  test('only Russian is downloaded, and it works offline, also after an update', async ({
    page,
    server,
  }, info) => {
    await page.goto(`${server.url}#/settings`);
    await storedForOffline(page);
    await expectLanguage(page, 'ru');
    server.serve(writeNextRelease(info.outputPath('release')));
    await downloadUpdate(page);
    expect(downloaded(server)).toEqual(['ru']);

    await goOffline(page, server);
    await page.reload();
    await expectLanguage(page, 'ru');
    await reopenInNextRelease(page, server);
    await expectLanguage(page, 'ru');
    await expect(page.getByRole('heading', { level: 1, name: 'Настройки' })).toBeVisible();
    await expect.poll(() => hasOwnLetters(page)).toBe(true);
    expect(await storedFiles(page)).toEqual(Array(3).fill(expect.stringContaining('-next.')));
  });
});

test('pictures of games load the Cyrillic card letters only if they are chosen', async ({
  page,
  server,
}) => {
  const painted = page.locator('.tile canvas[width]').first();
  const hasCyrillic = () =>
    page.evaluate(() => [...document.fonts].some(({ family }) => family.includes('Cyrillic')));
  await page.goto(`${server.url}#/games`);
  await expect(painted).toBeVisible();
  expect(await hasCyrillic()).toBe(false);
  await page.goto(`${server.url}#/settings`);
  await page.getByText(/^Т\sК\sД\sВ$/).click();
  await expect.poll(hasCyrillic).toBe(true);
});

test('a new language needs a connection once, and says so', async ({ page, server }) => {
  await page.goto(`${server.url}#/settings`);
  await storedForOffline(page);
  await goOffline(page, server);
  await choose(page, 'ru');
  await expect(page.getByText(translatorFor('en')('i18n.needsConnection'))).toBeVisible();
  await expectLanguage(page, 'en');
  expect([downloaded(server), await hasOwnLetters(page)]).toEqual([['en'], false]);

  await server.restart();
  await chooseAndStoreRussian(page);
  await goOffline(page, server);
  await page.reload();
  await expectLanguage(page, 'ru');
  await choose(page, 'en');
  await expectLanguage(page, 'en');
});

test('an update from a version that stored no language can first run offline', async ({
  page,
  server,
}, info) => {
  await page.goto(`${server.url}#/settings`);
  await storedForOffline(page);
  await page.evaluate(async () => {
    for (const name of await caches.keys())
      if (name.startsWith('languages-')) await caches.delete(name);
  });
  server.serve(writeNextRelease(info.outputPath('release')));
  await downloadUpdate(page);
  await goOffline(page, server);
  await reopenInNextRelease(page, server);
  await expect(page.getByRole('heading', { level: 1, name: 'Settings' })).toBeVisible();
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('the pseudo-locale takes the place of English', async ({ page }) => {
    await usePseudoLocale(page);
    await page.goto('./#/settings');
    await expect(page).toHaveTitle('[Ṗááţíééñçéé]');
  });
});

test('each language keeps its place, and the settings below it follow', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./#/settings');
  const places = () =>
    page
      .locator('.languages label')
      .evaluateAll((labels) =>
        labels.map((label) => label.getBoundingClientRect().toJSON() as object),
      );
  await expect(page.getByText(LANGUAGES.ja.name)).toBeVisible();
  await page.evaluate(() => Promise.all(document.getAnimations().map(({ finished }) => finished)));
  const before = await places();
  for (const language of ['es', 'ru', 'fr', 'ja'] as const) {
    await choose(page, language);
    await expectLanguage(page, language);
    expect(await places()).toEqual(before);
    const heading = translatorFor(language)('settings.soundAndTouch');
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
  }
});

for (const language of cases<readonly Language[]>(['pl'], LANGUAGE_CODES)) {
  test.describe(`at 320 px in “${language}”`, () => {
    test.use({ locale: language, viewport: { width: 320, height: 568 } });

    test('the first question shows both its answers', async ({ page, server }) => {
      await page.goto(server.url);
      const t = translatorFor(language);
      for (const name of [t('klondike.draw.3'), t('klondike.draw.1')])
        await expect(page.getByRole('button', { name, exact: true })).toBeInViewport({ ratio: 1 });
    });
  });
}
