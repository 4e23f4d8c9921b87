import { expect, type Page, test } from '@playwright/test';
import { parseScreen } from '../../scripts/sheets/screens';
import { ALL_GAMES } from '../../src/features/catalogue/all-games';
import { drawTo, expectStock, setDate, showScreen } from '../support/app';
import { nearlyWon, plant, savedGame } from '../support/stored';

const titles = (page: Page) => page.getByRole('main').getByRole('heading', { level: 3 });

test('the catalogue finds a game by any name, and a preset with its options', async ({ page }) => {
  await page.goto('./#/games');
  await expect(titles(page)).toHaveCount(ALL_GAMES.length);
  const search = page.getByRole('searchbox');
  await search.fill('ЕЛОЧКА');
  await expect(titles(page)).toHaveText(['Herringbone']);
  await search.fill('make');
  await expect(page.getByRole('link', { name: /^Make your own game/ })).toBeVisible();
  await search.fill('<b>poker');
  await expect(page.getByText('No game is called “<b>poker”.')).toBeVisible();

  await search.fill(' golf ');
  await page.getByRole('link', { name: 'Rules of Golf' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Golf');
  await page.getByRole('button', { name: 'Back', exact: true }).click();
  await page.getByRole('link', { name: 'Golf', exact: true }).click();
  await expect(page).toHaveURL(/#\/play\/base\?deal=\d+&step=1$/);
});

test('the catalogue keeps games in progress, favourites and recent games', async ({ page }) => {
  await page.goto('./#/play/klondike?deal=617&draw=1');
  await drawTo(page, 23);
  await page.goto('./#/play/spider');
  await expectStock(page, 50);
  await showScreen(page, '#/games', 'Games');
  await page.getByRole('button', { name: 'Favourite: Well' }).click();
  await page.getByRole('radio', { name: 'Favourites' }).check();
  await expect(titles(page)).toHaveText(['Well']);
  await page.getByRole('radio', { name: 'Recent' }).check();
  await expect(titles(page)).toHaveText(['Spider', 'Klondike']);

  const unfinished = page.getByRole('link', { name: /Continue/ });
  await expect(unfinished).toHaveText([/^Klondike \d+ moves? .*Draw: One/]);
  await unfinished.click();
  await expectStock(page, 23);
});

test('Games opens with Today and a catalogue game in view on a short screen', async ({ page }) => {
  await setDate(page, '2027-01-02T12:00');
  await plant(page, { ...savedGame(nearlyWon('one', 1000)), ...savedGame(nearlyWon('two', 2000)) });
  await page.goto('./#/games');
  await expect(page.getByRole('link', { name: /Continue/ })).toHaveCount(2);
  const parts = page.getByRole('region', { name: 'Today' }).getByRole('list');
  for (const screen of ['360x640', '390x844', '844x390']) {
    await page.setViewportSize(parseScreen(screen));
    await expect(parts, screen).toBeInViewport({ ratio: 1 });
    await expect(titles(page).first(), screen).toBeInViewport({ ratio: 1 });
  }
});

test('the rules and their picture follow the options', async ({ page }) => {
  await page.goto('./#/rules/klondike?spaces=open');
  const rules = page.getByRole('main');
  await expect(rules).toContainText('turn 3 cards');
  await expect(page.getByRole('radio', { name: 'Any card' })).toBeChecked();
  await page.getByRole('radio', { name: 'One', exact: true }).check();
  await page.getByRole('radio', { name: 'Vegas' }).check();
  await page.reload();
  await expect(rules).not.toContainText('turn 3 cards');
  await expect(rules).toContainText('You go through the stock only once.');
  await expect(page.getByRole('radio', { name: 'Unlimited' })).toBeDisabled();
  await page.getByRole('link', { name: 'Play Klondike' }).click();
  await expect(page).toHaveURL(/deal=\d+&draw=1&spaces=open&passes=1&scoring=vegas$/);

  await showScreen(page, '#/rules/spider?suits=1', 'Spider');
  await expect.poll(() => redPixels(page)).toBeLessThan(Infinity);
  const inBlackSuits = await redPixels(page);
  await page.getByRole('radio', { name: /Four/ }).check();
  await page.getByRole('img', { name: 'A deal of Spider' }).scrollIntoViewIfNeeded();
  await expect.poll(() => redPixels(page)).toBeGreaterThan(inBlackSuits);

  await showScreen(page, '#/rules/klondike?draw=2', 'Rules');
  await expect(rules).toContainText('“draw” can be 3 or 1, not “2”');
});

/** How many pixels of the screen's picture are red; NaN while it is blank. */
const redPixels = (page: Page) =>
  page
    .getByRole('main')
    .getByRole('img')
    .evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      if (!data.some(Boolean)) return NaN;
      return data.filter((red, i) => i % 4 === 0 && red > 150 && data[i + 1]! < 80).length;
    });

test('settings show in the preview and outlast the page', async ({ page, context }) => {
  await page.goto('./#/settings');
  await expect.poll(() => redPixels(page)).toBeGreaterThan(0);
  const withBlueBacks = await redPixels(page);
  await page.getByRole('radio', { name: /^Red/ }).check();
  await expect.poll(() => redPixels(page)).toBeGreaterThan(withBlueBacks);

  const states = (tab: Page) =>
    tab
      .locator('main input:not([type=file])')
      .evaluateAll((inputs: HTMLInputElement[]) =>
        inputs.map((input) => (input.type === 'range' ? input.value : input.checked)),
      );
  await page.getByRole('slider', { name: 'Volume' }).fill('0.25');
  for (const name of ['Wine', 'Traditional', 'Fast', 'Selects it', 'Hard', 'Random']) {
    await page.getByRole('radio', { name, exact: true }).check();
  }
  for (const each of await page.getByRole('switch').all()) {
    await each.setChecked(!(await each.isChecked()));
  }
  const chosen = await states(page);
  // A fresh page knows only what has been stored, and the last write may still be on its way.
  const fresh = await context.newPage();
  await expect(async () => {
    await fresh.goto(`./?at=${Date.now()}#/settings`);
    await fresh.getByRole('slider').waitFor();
    expect(await states(fresh)).toEqual(chosen);
  }).toPass();
});
