import { expect, type Page, test } from '@playwright/test';
import { showScreen } from '../support/app';
import { Player } from '../support/player';
import { exportBackup, importBackup } from '../support/stored';
import { Thumb, thumbAt } from '../support/thumb';

test.use({ reducedMotion: 'reduce' });

const NAME = '<b>Ёж</b> & {n} #1';
const title = (page: Page) => page.getByRole('heading', { level: 1 });
const save = (page: Page) => page.getByRole('button', { name: 'Save and play' });
const odds = (page: Page) => page.getByRole('region', { name: 'The deal and the odds' });

test('a game is made, played, shared, edited, backed up and deleted', async ({ page, browser }) => {
  const thumb = await thumbAt(page, '#/build');
  await page.getByLabel('Start from').selectOption('Golf');
  await thumb.press(page.getByRole('switch', { name: 'Kings and aces are neighbours' }));
  await expect(odds(page)).toContainText('50 tried');
  await expect(odds(page)).toContainText(/can be won\. Ordinary play wins/);
  await page.getByLabel('Name').fill(NAME);
  await thumb.press('Share');
  const link = await page.getByRole('dialog').getByRole('textbox').inputValue();
  await thumb.press('Close');
  await thumb.sheetGone();
  await thumb.press('Save and play');
  await expect(page.getByText('Winnable', { exact: true })).toBeVisible();
  await thumb.press(thumb.button(/^Stock/));
  await thumb.expectMoves(1);
  await thumb.saved();
  await page.reload();
  await thumb.expectMoves(1);
  await expect(title(page)).toHaveText(NAME);
  await thumb.press('New');
  await expect(page.getByRole('dialog')).toContainText('deals are not graded');
  await expect(page.getByRole('radio')).toHaveCount(0);
  await thumb.press('Close');
  await thumb.sheetGone();

  await showScreen(page, '#/games', 'Games');
  await thumb.press(thumb.link(`Edit ${NAME}`));
  await thumb.press('Columns: fewer');
  await thumb.press(save(page).last());
  await thumb.expectMoves(0);
  await expect(page.getByRole('button', { name: /^Stock, 21 cards/ })).toBeVisible();
  await showScreen(page, '#/settings', 'Settings');
  const backup = await (await exportBackup(page)).path();

  const other = await (await browser.newContext()).newPage();
  const friend = new Thumb(other);
  await other.goto(link);
  await expect(other.getByLabel('Name')).toHaveValue(NAME);
  await friend.press(save(other).first());
  await expect(other.getByRole('button', { name: /^Stock, 16 cards/ })).toBeVisible();
  await expect(title(other)).toHaveText(NAME);
  await showScreen(other, '#/games', 'Games');
  await friend.press(friend.link(`Edit ${NAME}`));
  await friend.press('Delete');
  await friend.press(other.getByRole('dialog').getByRole('button', { name: 'Delete' }));
  await expect(title(other)).toHaveText('Games');
  await expect(friend.link(NAME)).toHaveCount(0);

  await showScreen(other, '#/settings', 'Settings');
  await importBackup(other, backup);
  await expect(other.getByText('1 game of your own was added.')).toBeVisible();
  await showScreen(other, '#/games', 'Games');
  await expect(friend.link(NAME)).toHaveCount(1);
  // The game that was begun before the edit goes on under its old rules.
  await friend.press(friend.link(/Home-made game \(old\) · 1 move/));
  await expect(other.getByRole('button', { name: /^Stock, 15 cards/ })).toBeVisible();
  await other.context().close();
});

test('until the odds are measured, the bar counts deals and shows no wins', async ({ page }) => {
  await thumbAt(page, '#/build');
  const midway = await page.waitForFunction(() => {
    const isMidway = /so far: [1-9]\d? of 50/.test(
      document.querySelector('.tally')?.textContent ?? '',
    );
    return (
      isMidway && [...document.querySelectorAll('.odds-bar span')].map((part) => part.className)
    );
  });
  expect(await midway.jsonValue()).toEqual(['']);
  await expect(odds(page)).toContainText('50 tried', { timeout: 60_000 });
  await expect(page.locator('.odds-bar .won')).toBeVisible();
});

test('an edit that makes two games alike says that one tile will go', async ({ page }) => {
  const [seven, six] = ['own1-g-17501010', 'own1-g-16501010'];
  await new Player(page).prefer({
    ownGames: [seven, six],
    ownNames: { [seven]: 'Seven', [six]: 'Six' },
  });
  const thumb = await thumbAt(page, `#/build/${seven}`);
  await thumb.press('Columns: fewer');
  await expect(page.getByText(/“Six” already has.*only one tile stays/).first()).toBeVisible();
});

test('rules that cannot be dealt are refused with the reason', async ({ page }) => {
  const thumb = await thumbAt(page, '#/build/own1-b-140011000133001-123456789-012345678');
  await thumb.press('Columns: more');
  await expect(odds(page)).toContainText('This deal needs 55 cards, and there are only 52.');
  await expect(save(page).last()).toBeDisabled();
  for (const screen of ['build', 'play']) {
    await page.goto(`./#/${screen}/own1-g-1i901010`);
    await expect(page.getByText('The deal needs 163 cards').first()).toBeVisible();
  }
});

test('a game and its solver download only the file that holds it', async ({ page }) => {
  const groups: string[] = [];
  page.context().on('request', (request) => {
    groups.push(...(/(?:games|guided)\d+(?=\.generated)/.exec(request.url()) ?? []));
  });
  await page.goto('./#/play/spider');
  await expect.poll(() => groups.some((name) => name.startsWith('guided'))).toBe(true);
  expect(new Set(groups.map((name) => name.replace(/\D+/, ''))).size).toBe(1);
});

test('a choice that is taken back leaves the deal as it was, and a reload keeps the draft', async ({
  page,
}) => {
  const thumb = await thumbAt(page, '#/build');
  const stock = page.getByRole('radiogroup', { name: 'Stock' });
  await thumb.press(stock.getByText('None'));
  await expect(page.getByRole('group', { name: 'Cards in columns' })).toHaveCount(0);
  await thumb.press(stock.getByText('To a waste'));
  await expect(page.getByRole('group', { name: 'Cards in columns' })).toContainText('28');
  await thumb.press('Cells: more');
  await page.getByLabel('Name').fill('Draft');
  await expect(page).toHaveURL(/name=Draft/);
  await page.reload();
  await expect(page.getByLabel('Name')).toHaveValue('Draft');
  await expect(page.getByRole('group', { name: 'Cells', exact: true })).toContainText('1');
});

test('a reload keeps a draft that cannot be dealt yet', async ({ page }) => {
  const thumb = await thumbAt(page, '#/build');
  for (let i = 0; i < 3; i++) await thumb.press('Columns: more');
  await page.getByLabel('Name').fill('Granny');
  await expect(page).toHaveURL(/name=Granny/);
  await page.reload();
  await expect(page.getByLabel('Name')).toHaveValue('Granny');
  await expect(page.getByText('This deal needs 55 cards')).toBeVisible();
});

test('a change that has not reached the address outlasts reloads and Back', async ({ page }) => {
  const thumb = await thumbAt(page, '#/build');
  const name = page.getByLabel('Name');
  const cells = page.getByRole('group', { name: 'Cells', exact: true });
  // The pause before the address is written never ends, however slow the machine.
  const neverWrite = () => {
    const wait = setTimeout;
    Object.assign(window, {
      setTimeout: (run: () => void, ms?: number) => wait(run, ms === 400 ? 1e6 : ms),
    });
  };
  await page.addInitScript(neverWrite);
  await page.evaluate(neverWrite);
  await thumb.press('Cells: more');
  await name.fill('Just typed');
  const goAndReturn = async () => {
    await showScreen(page, '#/games', 'Games');
    await page.goBack();
  };
  for (const leave of [() => page.reload(), () => page.reload(), goAndReturn]) {
    await expect(page).toHaveURL(/#\/build$/);
    await leave();
    await expect(name).toHaveValue('Just typed');
    await expect(cells).toContainText('1');
  }
});

test('a draft that is left by Back waits for the next visit, until it is discarded or saved', async ({
  page,
}) => {
  const thumb = await thumbAt(page, '#/games');
  const name = page.getByLabel('Name');
  const cells = page.getByRole('group', { name: 'Cells', exact: true });
  const enter = () => thumb.press(thumb.link(/^Make your own game/));
  const expectDraft = async (isKept: boolean) => {
    await expect(name).toHaveValue(isKept ? 'Granny' : '');
    await expect(cells).toContainText(isKept ? '1' : '0');
    await expect(page.getByText('They are not saved yet.')).toHaveCount(isKept ? 1 : 0);
  };
  const goBackAndReopen = async () => {
    await page.goBack();
    await thumb.saved();
    await page.reload();
  };
  await enter();
  await thumb.press('Cells: more');
  await name.fill('Granny');
  for (const leave of [() => thumb.press('Back'), goBackAndReopen]) {
    await leave();
    await enter();
    await expectDraft(true);
  }

  await page.getByLabel('Start from').selectOption('Yukon');
  await thumb.press('Keep them');
  await thumb.sheetGone();
  await expect(page.getByLabel('Start from')).toHaveValue('klondike');
  await expectDraft(true);

  await thumb.press('Back');
  const other = 'own1-b-140011200133001-1234567-0123456';
  await showScreen(page, `#/build?draft=${other}&from=klondike&name=Other`, 'Make your own game');
  await expect(name).toHaveValue('Other');
  await thumb.press('Back');
  await enter();
  await expectDraft(true);

  for (const answer of ['Keep them', 'Discard changes']) {
    await thumb.press('Discard changes');
    await thumb.press(page.getByRole('dialog').getByRole('button', { name: answer }));
    await thumb.sheetGone();
    await expectDraft(answer === 'Keep them');
  }
  await thumb.press('Back');
  await enter();
  await expectDraft(false);

  await thumb.press('Cells: more');
  await page.getByLabel('Start from').selectOption('Yukon');
  await thumb.press(page.getByRole('dialog').getByRole('button', { name: 'Discard changes' }));
  await thumb.sheetGone();
  await expect(page.getByLabel('Start from')).toHaveValue('yukon');
  await expectDraft(false);

  await thumb.press('Cells: more');
  await thumb.press('Save and play');
  await expect(page.locator('.own-name')).toBeVisible();
  await showScreen(page, '#/build', 'Make your own game');
  await expectDraft(false);
});

test('unsaved changes to a game wait in that game alone', async ({ page }) => {
  const id = 'own1-g-17501010';
  await new Player(page).prefer({ ownGames: [id], ownNames: { [id]: 'Seven' } });
  const thumb = await thumbAt(page, '#/games');
  const columns = page.getByRole('group', { name: 'Columns', exact: true });
  await thumb.press(thumb.link('Edit Seven'));
  await thumb.press('Columns: fewer');
  await thumb.press('Back');
  await thumb.press(thumb.link(/^Make your own game/));
  await expect(columns).toContainText('7');
  await thumb.press('Back');
  await thumb.press(thumb.link('Edit Seven'));
  await expect(columns).toContainText('6');
  await expect(page.getByLabel('Name')).toHaveValue('Seven');
});

for (const locale of ['de', 'ru']) {
  test.describe(`with Easy to see in “${locale}”`, () => {
    test.use({ locale });

    test('the odds and a warning stay whole on a phone that lies on its side', async ({ page }) => {
      await new Player(page).prefer({ easyToSee: true });
      await page.goto('./#/build/own1-g-1h301000');
      await page.locator('.odds-bar:not(.measuring)').waitFor();
      await expect(page.locator('.odds .warning')).toBeVisible();
      for (const [width, height] of [
        [844, 390],
        [640, 360],
      ] as const) {
        await page.setViewportSize({ width, height });
        for (const top of [0, 400]) {
          await page.locator('.screen').evaluate((screen, to) => (screen.scrollTop = to), top);
          await expect(page.locator('.odds')).toBeInViewport({ ratio: 0.99 });
        }
      }
    });
  });
}

test('a hopeless game is also called so at the table and on its tile', async ({ page }) => {
  const warning = 'This game looks hopeless.';
  const thumb = await thumbAt(page, '#/build/own1-g-1h301000');
  await thumb.press(save(page).first());
  await expect(page.locator('.remark')).toContainText(warning);
  await thumb.saved();
  await page.reload();
  await showScreen(page, '#/games', 'Games');
  await expect(page.getByRole('list', { name: 'Your own' })).toContainText(warning);
});

test.describe('on a small phone', () => {
  test.use({ viewport: { width: 360, height: 640 } });

  async function playNamed(page: Page, name: string) {
    const thumb = await thumbAt(page, `#/build/own1-g-17501010?name=${name}`);
    await thumb.press(save(page).first());
    await thumb.press(thumb.button(/^Stock/));
    await thumb.expectMoves(1);
  }

  test('a game that is named Klondike is marked as home-made', async ({ page }) => {
    await playNamed(page, 'Klondike');
    await expect(page.locator('.status')).toContainText('Home-made game');
    await showScreen(page, '#/games', 'Games');
    await expect(page.getByRole('link', { name: /^Klondike Home-made game/ })).toBeVisible();
    await page.goBack();
    const thumb = new Thumb(page);
    await thumb.press('New');
    await thumb.press(page.getByRole('dialog').getByRole('button', { name: /^New deal/ }));
    await thumb.expectMoves(0);
    await showScreen(page, '#/stats', 'Statistics');
    for (const name of ['By game', 'History', 'Your day'])
      await expect(page.getByRole('region', { name })).toContainText('Klondike · Home-made game');
  });

  test('a long name is cut short, and stays as large as the move count', async ({ page }) => {
    await playNamed(page, 'Grandmother’s wonderful Sunday game');
    const size = (selector: string) =>
      page.locator(selector).evaluate((each) => parseFloat(getComputedStyle(each).fontSize));
    expect(await size('.own-name')).toBeGreaterThanOrEqual(await size('.move-count'));
    await showScreen(page, '#/games', 'Games');
    expect((await page.locator('.continue strong').boundingBox())!.height).toBeLessThan(45);

    const thumb = new Thumb(page);
    await thumb.press(thumb.link(/^Edit Grandmother/));
    await thumb.press('Delete');
    await thumb.press(page.getByRole('dialog').getByRole('button', { name: 'Delete' }));
    await expect(page.locator('.continue .fact').first()).toHaveText('Home-made game (old) ·');
    await expect(page.locator('.continue strong')).toHaveText(
      'Grandmother’s wonderful Sunday game',
    );
  });

  test('the odds keep to a fifth of the screen, right under the header', async ({ page }) => {
    await page.goto('./#/build/own1-g-17501010?name=A name that takes two lines up there');
    await expect(odds(page)).toContainText('50 tried');
    await save(page).last().scrollIntoViewIfNeeded();
    const header = (await page.locator('.screen > header').boundingBox())!;
    const band = (await odds(page).boundingBox())!;
    expect(band.y).toBeCloseTo(header.height, 0);
    expect(band.height).toBeLessThanOrEqual(640 / 5);
  });
});

test('a search that finds no game leads to the builder', async ({ page }) => {
  const thumb = await thumbAt(page, '#/games');
  await page.getByRole('searchbox').fill('make my own');
  await thumb.press(thumb.link(/^Make your own/));
  await expect(page.getByLabel('Start from')).toBeVisible();
});

test('on a tablet no choice has a row to itself', async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await page.goto('./#/build');
  for (const name of ['What moves', 'Foundations']) {
    const radios = page.getByRole('radiogroup', { name }).getByRole('radio');
    expect((await radios.last().boundingBox())!.y).toBe((await radios.nth(-2).boundingBox())!.y);
  }
});
