import { expect, test } from '@playwright/test';
import { memory } from '../../src/games/memory/rules';
import { freshPlay, wandered } from '../support/sample-plays';
import { resultsLike } from '../support/sample-results';
import { nearlyWon, plant, savedGame, storedUnder, winIt } from '../support/stored';
import { thumbAt } from '../support/thumb';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const PAGE = 'results:2026-12-31';

test('best figures never mix games or rules, and Memory counts turns', async ({ page }) => {
  const games = [
    { variant: 'base', options: { step: '1' }, elapsedMs: 61_000 },
    { variant: 'base', options: { step: '2' }, elapsedMs: 30_000 },
    { variant: 'memory', options: { size: '16' }, elapsedMs: 20_000, moveCount: 24 },
    { variant: 'memory', options: { size: '52' }, elapsedMs: 300_000, moveCount: 120 },
    // From before the game had the option, which then stood at its default.
    { variant: 'memory', options: {}, elapsedMs: 200_000, moveCount: 140 },
  ];
  await plant(page, { [PAGE]: resultsLike('WWWWW', (i) => ({ score: undefined, ...games[i] })) });
  const thumb = await thumbAt(page, '#/stats');
  await expect(thumb.link(/^Base Won 1 of 1/)).toBeVisible();
  await expect(page.getByRole('table')).toHaveCount(0);
  await thumb.press(thumb.link(/^Golf Won 1 of 1/));
  await expect(page).toHaveURL(/#\/stats\/golf$/);
  await expect(page.getByRole('table')).toContainText('Time1:01');

  await page.goto('./#/stats/memory');
  await expect(page.getByRole('table')).toHaveText([
    /Time3:204:10Turns6065$/,
    /Time0:200:20Turns1212$/,
  ]);
  await page.goto('./#/stats/nonsense');
  await expect(page.getByText('There is no game called “nonsense”.')).toBeVisible();
});

test('the summary and Statistics agree on a streak, across rules and a wrong clock', async ({
  page,
}) => {
  const odd = [{ endedAt: Date.now() + 3e10 }, { options: { draw: '3' } }, {}];
  const results = resultsLike('LWW', (i) => ({ serial: i, ...odd[i] }));
  await plant(page, { ...savedGame(nearlyWon('now', 300_000)), [PAGE]: results });
  const thumb = await thumbAt(page, '');
  await thumb.ready();
  await winIt(thumb);
  await expect(page.getByRole('dialog')).toContainText('3 wins in a row');
  await page.goto('./#/stats/klondike');
  await expect(page.locator('dt:text-is("Streak") + dd')).toHaveText('3');
});

test('a game that was given up is taken up again from the history, or by its number', async ({
  page,
}) => {
  await plant(page, savedGame(wandered(freshPlay('begun'), 5)));
  const thumb = await thumbAt(page, '');
  const giveUp = async () => {
    await thumb.expectMoves(5);
    await thumb.menu('New deal');
    await expect.poll(() => storedUnder(page, 'results:')).toMatchObject([{ outcome: 'lost' }]);
    await thumb.sheetGone();
  };
  await giveUp();
  await page.goto('./#/stats');
  await thumb.press('Take it up again');
  await expect.poll(() => storedUnder(page, 'results:')).toEqual([]);

  await giveUp();
  await thumb.openOptions();
  await thumb.typeDeal('617');
  await thumb.press('Take it up again');
  await thumb.expectMoves(5);
  await expect.poll(() => storedUnder(page, 'results:')).toEqual([]);
});

test('games in progress are discarded with no result, singly or in a pile, and put back', async ({
  page,
}) => {
  const plays = [1, 2, 3, 4, 5, 6].map((number) =>
    savedGame(wandered(freshPlay(`game-${number}`, { number, variant: memory }), 4), number),
  );
  await plant(page, Object.assign({}, ...plays) as Record<string, unknown>);
  const thumb = await thumbAt(page, '#/games');
  const storedIds = async () => (await storedUnder(page, 'play:')).map(({ id }) => id as string);
  await expect(thumb.link(/Continue$/)).toHaveText([/^Memory 2 turns/, /^Memory 2 turns/]);
  await thumb.press('Discard Memory, deal 6');
  await expect(thumb.button('Discard 3 older games')).toHaveCount(0);
  await thumb.press('Show 3 more games');
  await thumb.press('Discard 3 older games');
  await expect(page.getByText('4 games were discarded')).toBeVisible();
  await expect.poll(storedIds).toEqual(['game-4', 'game-5']);
  expect(await storedUnder(page, 'results:')).toEqual([]);
  await thumb.press('Put back');
  await expect(thumb.link(/Continue$/)).toHaveCount(6);
  await expect.poll(storedIds).toHaveLength(6);
});

test.describe('in Honolulu', () => {
  test.use({ timezoneId: 'Pacific/Honolulu' });

  test('a day that was won further east stays marked', async ({ page }) => {
    const days = ['2026-12-31', '2027-01-01'];
    await plant(page, {
      [PAGE]: resultsLike('WW', (i) => ({ deal: { number: 1, kind: 'daily', day: days[i] } })),
    });
    await page.clock.setFixedTime('2026-12-31T08:00-10:00');
    const thumb = await thumbAt(page, '#/daily');
    await expect(page.locator('dt:text-is("Streak") + dd')).toHaveText('2');
    await thumb.press('Next month');
    await expect(page.getByRole('table').getByRole('button')).toHaveAccessibleName(
      /1 January, 1 of 3 done$/,
    );
  });
});

test('a shared win owns up to its help, and a practice game shares only its deal', async ({
  page,
}) => {
  await page.addInitScript(() => {
    navigator.share = (data) => Promise.resolve(void Object.assign(window, { shared: data }));
  });
  await plant(page, savedGame({ ...nearlyWon('helped', 60_000), hints: 1 }));
  const thumb = await thumbAt(page, '');
  const shared = async () => {
    await thumb.press('Share');
    await thumb.press('Share link');
    return (await page.waitForFunction('window.shared')).jsonValue();
  };
  await thumb.ready();
  await winIt(thumb);
  expect(await shared()).toMatchObject({
    text: expect.stringContaining('with help'),
    url: expect.stringContaining('&help=yes&'),
  });

  await plant(
    page,
    savedGame({ ...nearlyWon('practice', 1000), isPractice: true }, Date.now() + 1e6),
  );
  await thumb.open();
  await thumb.press(thumb.button(/^King of \w+, (column|waste)/));
  await expect(page.getByRole('dialog', { name: 'Practice won' })).toBeVisible();
  expect(await shared()).toMatchObject({
    text: 'Try Klondike, deal 6.',
    url: expect.stringMatching(/deal=6&draw=1$/),
  });
});
