import { expect, type Page } from '@playwright/test';
import { dealtTable } from '../../src/core/engine/deal';
import { moveCode } from '../../src/core/engine/moves';
import { gameFor } from '../../src/games/catalogue';
import { guideFor } from '../../src/games/guides';
import { dailyDeal } from '../../src/records/daily';
import { solve } from '../../src/solver/solve';
import { serverTest as test, setDate, setHidden, storedForOffline } from '../support/app';
import { Sitting } from '../support/sitting';
import { nearlyWon, plant, savedGame, winIt } from '../support/stored';
import { challengeOn, puzzleNamed } from '../support/tasks';
import { Thumb, thumbAt } from '../support/thumb';

test.use({ serviceWorkers: 'allow' });

/** A day whose three things are all short. */
const DAY = '2026-01-28';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const today = (page: Page) => page.getByRole('region', { name: 'Today' });
const part = (page: Page, name: string) =>
  today(page).getByRole('link', { name: new RegExp(`^${name} `) });

async function startPuzzle(thumb: Thumb, name: string) {
  const puzzle = puzzleNamed(name);
  const sitting = () => {
    const fresh = new Sitting(thumb, puzzle.game, puzzle.number);
    fresh.table.bytes.set(puzzle.table.bytes);
    return fresh;
  };
  await expect(thumb.page.locator('.deal-kind')).toHaveText('Puzzle');
  await thumb.ready();
  return { ...puzzle, sitting };
}

test(
  'offline and by touch, all three of a day are done, and the dot goes',
  { tag: '@deep' },
  async ({ page, server }) => {
    const thumb = new Thumb(page);
    await thumb.prefer({ autoPlay: false });
    await setDate(page, `${DAY}T12:00`);
    await thumb.open(server.url);
    await expect(thumb.button('Games')).toHaveAccessibleDescription(/waiting/);
    await storedForOffline(page);
    await server.stop();
    await page.reload();
    await thumb.press('Games');

    await thumb.press(part(page, 'Challenge'));
    const { game, number, line, goal } = challengeOn(DAY);
    await expect(page.getByRole('status', { name: 'Progress' })).toContainText(
      `0 of ${goal.target}`,
    );
    await new Sitting(thumb, game, number).play(line);
    await thumb.press(
      page.getByRole('dialog', { name: 'Goal met' }).getByRole('link', { name: 'Today' }),
    );
    await expect(part(page, 'Challenge')).toHaveAccessibleName(/Done$/);

    await thumb.press(part(page, 'Puzzle'));
    const puzzle = await startPuzzle(thumb, DAY);
    await puzzle.sitting().play([moveCode(puzzle.game, puzzle.obvious)]);
    await expect(page.locator('.remark')).toContainText('That loses.');
    await thumb.press('Go back');
    await thumb.expectMoves(0);
    await puzzle.sitting().play(puzzle.line);
    await thumb.press(
      page.getByRole('dialog', { name: 'Solved' }).getByRole('link', { name: 'Today' }),
    );

    await thumb.press(part(page, 'Daily deal'));
    await expect(page.locator('.deal-kind')).toHaveText('Daily deal');
    const deal = dailyDeal(DAY);
    const guest = gameFor(deal);
    const verdict = solve(guest, guideFor(guest), dealtTable(guest, deal.number), 100_000);
    const win =
      verdict.kind === 'winnable' ? verdict.line.map((move) => moveCode(guest, move)) : [];
    await new Sitting(thumb, guest, deal.number).play(win);
    await thumb.press(
      page.getByRole('dialog', { name: 'You won' }).getByRole('button', { name: 'Close' }),
    );
    await expect(thumb.button('Games')).toHaveAccessibleDescription('');
    await thumb.press('Games');
    await expect(today(page).getByRole('img', { name: 'Done' })).toHaveCount(3);
    await expect(today(page)).toContainText('Bronze in 9 more days');
  },
);

test('a puzzle keeps its day across midnight, a flight and a clock set back', async ({
  page,
  context,
}) => {
  const devtools = await context.newCDPSession(page);
  const flyTo = (timezoneId: string) =>
    devtools.send('Emulation.setTimezoneOverride', { timezoneId });
  const expectToday = async (date: string, done: number) => {
    await setHidden(page, true);
    await setHidden(page, false);
    await expect(today(page)).toContainText(date);
    await expect(today(page).getByRole('img', { name: 'Done' })).toHaveCount(done);
  };
  const thumb = new Thumb(page);
  await thumb.prefer({ autoPlay: false });
  await flyTo('Europe/London');
  await setDate(page, '2027-01-01T23:58Z');
  await page.goto('./#/games');
  await thumb.press(part(page, 'Puzzle'));
  const puzzle = await startPuzzle(thumb, '2027-01-01');
  await setDate(page, '2027-01-02T00:02Z');
  await puzzle.sitting().play(puzzle.line);
  await thumb.press(
    page.getByRole('dialog', { name: 'Solved' }).getByRole('link', { name: 'Calendar' }),
  );
  await expect(thumb.button(/ 1 January, 1 of 3 done/)).toBeVisible();
  await expectToday('2 January', 0);

  await flyTo('America/New_York');
  await expectToday('1 January', 1);
  await setDate(page, '2026-12-20T12:00Z');
  await expectToday('20 December', 0);
  await thumb.press('Next month');
  await expect(thumb.button(/ 1 January, 1 of 3 done/)).toBeVisible();
});

test('a challenge in an untried game still shows its goal when the app is reopened', async ({
  page,
}) => {
  const thumb = await thumbAt(page, `#/challenge/${DAY}`);
  const { game, number, line } = challengeOn(DAY);
  await thumb.ready();
  await new Sitting(thumb, game, number).play(line.slice(0, 1));
  await page.reload();
  await expect(page.getByRole('status', { name: 'Progress' })).toBeVisible();
  await expect(page.locator('.task-line')).toHaveCSS('opacity', '1');
  await expect(thumb.button('Take a lesson')).toHaveCount(0);
});

test('New and Share in a puzzle keep to the puzzle', async ({ page }) => {
  const thumb = new Thumb(page);
  await page.goto('./#/puzzles/1');
  const puzzle = await startPuzzle(thumb, '1');
  await puzzle.sitting().play(puzzle.line.slice(0, 1));
  await thumb.press('New');
  await thumb.press('Try again');
  await thumb.expectMoves(0);
  await thumb.press('More');
  await thumb.press('Share');
  await expect(page.getByRole('textbox', { name: 'Link' })).toHaveValue(/#\/puzzles\/1$/);
});

test('one setting hides Today, its dot and the medals', async ({ page }) => {
  const thumb = await thumbAt(page, '#/settings');
  await expect(page.locator('#today-waiting')).toBeAttached();
  await thumb.press(page.getByRole('switch', { name: 'Show Today' }));
  await expect(page.locator('#today-waiting')).not.toBeAttached();
  await page.goto('./#/games');
  await expect(thumb.link('Calendar')).toBeVisible();
  await expect(today(page)).toHaveCount(0);
  await thumb.press(thumb.link('Calendar'));
  await expect(today(page).getByRole('link')).toHaveText([/^Daily deal/]);
  await expect(page.getByText('Medals')).toHaveCount(0);
});

test('the dot goes when New deal wins a daily deal that only needed Finish', async ({ page }) => {
  await setDate(page, `${DAY}T12:00`);
  await plant(page, {
    ...savedGame({ ...nearlyWon('daily', 60_000), deal: { number: 6, kind: 'daily', day: DAY } }),
    done: [`challenge:${DAY}`, `puzzle:${DAY}`],
  });
  const thumb = await thumbAt(page, '');
  await expect(thumb.button('Games')).toHaveAccessibleDescription(/waiting/);
  await page.keyboard.press('n');
  await expect(page.locator('.remark')).toContainText('counts as a win');
  await expect(thumb.button('Games')).toHaveAccessibleDescription('');
});

test('Back from a puzzle finds its list where it was left', async ({ page }) => {
  const thumb = await thumbAt(page, '#/puzzles');
  const card = page.locator('a[href="#/puzzles/90"]');
  await thumb.press(card);
  await startPuzzle(thumb, '90');
  await page.goBack();
  await expect(card).toBeInViewport();
});

test('what is done is read again for a new tick, and not for a new deal', async ({ page }) => {
  const thumb = new Thumb(page);
  const play = nearlyWon('daily', 60_000);
  const daily = { ...play, deal: { ...play.deal, kind: 'daily', day: DAY } } as const;
  const done = [`challenge:${DAY}`, `puzzle:${DAY}`];
  await setDate(page, `${DAY}T12:00`);
  await plant(page, { ...savedGame(daily), done, settings: { autoPlay: false } });
  await thumb.open();
  await expect(page.locator('#today-waiting')).toBeAttached();
  await winIt(thumb);
  await expect(page.locator('#today-waiting')).not.toBeAttached();
  await thumb.press(page.getByRole('dialog').getByRole('button', { name: 'Close' }));

  // A save asks for the ticks too, but never first.
  const firstKeys = await page.evaluateHandle(() => {
    const keys = new Map<IDBTransaction, unknown>();
    const get = Reflect.get(IDBObjectStore.prototype, 'get');
    IDBObjectStore.prototype.get = function (key) {
      if (!keys.has(this.transaction)) keys.set(this.transaction, key);
      return get.call(this, key);
    };
    return keys;
  });
  await thumb.menu('New deal');
  await thumb.expectMoves(0);
  await thumb.tap('More');
  await thumb.saved();
  const asked = await firstKeys.evaluate((keys) => [...keys.values()]);
  expect(asked).not.toEqual([]);
  expect(asked).not.toContain('done');
});
