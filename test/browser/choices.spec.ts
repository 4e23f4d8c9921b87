import { expect, test } from '@playwright/test';
import { showScreen } from '../support/app';
import { Player } from '../support/player';
import { thumbAt } from '../support/thumb';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('options outlast their sheet and serve a typed number, and Vegas leaves nothing behind', async ({
  page,
}) => {
  const thumb = await thumbAt(page, '#/play/klondike?deal=617');
  await thumb.openOptions();
  for (const name of ['One', 'Vegas', 'Standard', 'Hard']) await thumb.choose(name);
  await expect(thumb.radio('Unlimited')).toBeChecked();
  await thumb.press('Close');
  await expect(page.getByText('Your choices apply from the next deal.')).toBeVisible();
  await expect(page).toHaveURL(/deal=617$/);
  await thumb.press('New deal');
  await expect(page).toHaveURL(/deal=\d+&draw=1$/);

  await thumb.openOptions();
  await thumb.choose('Any card');
  await thumb.typeDeal('5');
  await expect(page).toHaveURL(/deal=5&draw=1&spaces=open$/);
  await thumb.sheetGone();
  await page.reload();
  await thumb.openOptions();
  for (const name of ['One', 'Any card', 'Hard']) await expect(thumb.radio(name)).toBeChecked();

  await thumb.typeDeal('https://example.org/#/play/spider?deal=1');
  await expect(page).toHaveURL(/spider\?deal=1$/);
  await thumb.openOptions();
  await expect(thumb.radio('Easy')).toBeChecked();
});

test('a choice on a rules page is the one that the game’s tile deals', async ({ page }) => {
  const thumb = await thumbAt(page, '#/rules/memory');
  await thumb.choose('16');
  await thumb.press('Back');
  await thumb.press('Games');
  await thumb.press(thumb.link('Memory'));
  await expect(page).toHaveURL(/memory\?deal=\d+&size=16$/);
});

test('Original rules is one tap, on the rules page and in the options', async ({ page }) => {
  const thumb = await thumbAt(page, '#/rules/pyramid');
  const original = page.getByRole('switch', { name: 'Original rules' });
  await expect(original).toHaveAccessibleDescription(/This sets Clear: Everything · Passes: 1/);
  await thumb.press(original);
  await expect(original).toBeChecked();
  await thumb.press(thumb.link('Play Pyramid'));
  await expect(page).toHaveURL(/pyramid\?deal=\d+(&clear=all|&passes=1){2}$/);

  await thumb.openOptions();
  await expect(original).toBeChecked();
  await thumb.press(original);
  await thumb.press('Deal a new game');
  await expect(page).toHaveURL(/pyramid\?deal=\d+$/);
});

test('the table’s Rules describe the game on the table, and its tile’s the player’s own', async ({
  page,
}) => {
  const thumb = await thumbAt(page, '#/rules/klondike');
  await thumb.choose('One');
  await page.goto('./#/play/klondike?deal=617&scoring=timed');
  await thumb.ready();
  await thumb.menu('Rules');
  for (const name of ['Three', 'Timed']) await expect(thumb.radio(name)).toBeChecked();
  await thumb.press('Back');
  await thumb.press('Games');
  await thumb.press(thumb.link('Rules of Klondike'));
  for (const name of ['One', 'Standard']) await expect(thumb.radio(name)).toBeChecked();
});

test('Golf has its own star, rules and tile, and leads to Base by a link', async ({ page }) => {
  const thumb = await thumbAt(page, '#/games');
  await page.getByRole('searchbox').fill('Гольф');
  await thumb.press('Favourite: Golf');
  await page.getByRole('searchbox').fill('');
  await thumb.choose('Favourites');
  await expect(page.getByRole('list', { name: 'Games' }).getByRole('heading')).toHaveText(['Golf']);
  await thumb.press(thumb.link('Golf'));
  await expect(page).toHaveURL(/base\?deal=\d+&step=1$/);
  await thumb.openOptions();
  await expect(page.getByRole('radio', { name: /rank/ })).toHaveCount(0);
  await thumb.press(thumb.link('Related game: Base'));
  await expect(page).toHaveURL(/base\?deal=\d+$/);
});

test('the language changes once its words have come, and a failure says what it needs', async ({
  page,
  context,
}) => {
  const thumb = await thumbAt(page, '#/settings');
  await expect(thumb.radio('Русский')).toBeVisible();
  await context.route('**/ru-*', (route) => route.abort());
  await thumb.press(thumb.radio('Русский'));
  await expect(page.getByText('Connect to the internet and try again.')).toBeVisible();
  await expect(
    page.getByRole('radiogroup', { name: 'Language' }).getByRole('radio', { name: 'Automatic' }),
  ).toBeChecked();

  await context.unrouteAll();
  await thumb.choose('Русский');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Настройки');
  await thumb.choose('Т К Д В');
  await page.reload();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Настройки');
  await expect(thumb.radio('Т К Д В')).toBeChecked();
});

test('choosing a rule does not move it from under the thumb', async ({ page }) => {
  const player = new Player(page);
  for (const [game, name] of [
    ['spider', 'Two'],
    ['freecell', 'Need a space'],
  ]) {
    await player.open(`#/play/${game}?deal=3`);
    await player.menu('Game options');
    const choice = page.getByRole('dialog').getByText(name, { exact: true });
    const before = await player.aim(choice);
    await player.tap(choice);
    await expect(page.getByText('These rules are for your next deal')).toBeVisible();
    expect((await player.aim(choice)).y).toBeCloseTo(before.y, 0);
    await player.tap('Close');
    await player.sheetGone();
  }
});

test('a search that names an option opens the game with it, and keeps the game in progress', async ({
  page,
}) => {
  const thumb = await thumbAt(page, '#/play/spider?deal=1');
  await thumb.press(thumb.button(/^Stock/));
  await thumb.expectMoves(1);
  for (const [query, rules, moves] of [
    ['spider 2 suits', '2 suits', 0],
    ['spider one suit', '1 suit', 1],
  ] as const) {
    await showScreen(page, '#/games', 'Games');
    await page.getByRole('searchbox').fill(query);
    await thumb.press(thumb.link('Spider'));
    await expect(page.locator('.status')).toContainText(rules);
    await thumb.expectMoves(moves);
  }
});

test('a new player who searched for one card is not asked how many to draw', async ({ page }) => {
  const thumb = await thumbAt(page, '#/games');
  await page.getByRole('searchbox').fill('klondike draw 1');
  await thumb.press(thumb.link('Klondike'));
  await expect(page.locator('.status')).toContainText('Draw 1');
  await expect(thumb.button('Take a lesson')).toBeVisible();
});
