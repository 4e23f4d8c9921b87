import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { goldenText } from '../../../scripts/games/golden';
import { attempt, Problem } from '../../../src/core/engine/message';
import { CLASSICS } from '../../../src/core/rules/family/classics';
import { problemWith } from '../../../src/core/rules/family/check';
import { GOLF } from '../../../src/core/rules/golf/description';
import { startBackgroundWork } from '../../../src/features/analysis/background';
import { importBackup } from '../../../src/features/backup/backup-file';
import { changed, withColumnCount, withHiddenRow } from '../../../src/features/builder/changes';
import { oddsInWords, warningOf } from '../../../src/features/builder/odds';
import { keepGame } from '../../../src/features/builder/own-games';
import { startingGames } from '../../../src/features/builder/starts';
import { ALL_GAMES, titleOf } from '../../../src/features/catalogue/all-games';
import { readTypedDeal } from '../../../src/features/options/typed-deal';
import { DEALS_IN_STOCK } from '../../../src/games/deal-pool';
import { loadListing } from '../../../src/games/load';
import { NO_OWN_GAMES, ownTitle } from '../../../src/games/own/names';
import { idOf, recipeOf } from '../../../src/games/own/recipe';
import { ownVariant } from '../../../src/games/own/variant';
import { backupText } from '../../../src/records/backup';
import { Device } from '../../support/device';
import { say } from '../../support/words';

const KLONDIKE = 'own1-b-140011000133001-1234567-0123456';
const SHORT_GOLF = 'own1-g-15301110';

test('ids that players have stored spell the same games for ever', () => {
  expect(idOf({ family: 'building', rules: CLASSICS.klondike })).toBe(KLONDIKE);
  expect(recipeOf(SHORT_GOLF).rules).toEqual({ ...GOLF, columns: 5, cardsInEach: 3, wraps: true });
  // Between them these use every value of every choice.
  const ids = [
    KLONDIKE,
    SHORT_GOLF,
    'own1-g-2a512001',
    'own1-b-212020000210200-6666555555-5555444444',
    'own1-b-14113000d121111-1111-0000',
    'own1-b-141042420112040-44444-11111',
    'own1-b-140000400010000-77776666-00000000',
  ];
  const digests = ids.map((id) =>
    createHash('sha1')
      .update(goldenText(ownVariant(id)))
      .digest('hex')
      .slice(0, 8),
  );
  expect(digests).toMatchInlineSnapshot(`
    [
      "1c380f32",
      "610b431c",
      "ad347ace",
      "7a8e2ed4",
      "5b205e59",
      "22da6f16",
      "85f4d92a",
    ]
  `);
});

test('every game that can be started from is accepted, and its id reads back', () => {
  const starts = startingGames();
  expect(starts.map(({ listing }) => listing.id)).toEqual(
    expect.arrayContaining(['klondike', 'spider', 'freecell', 'golf', 'black-hole']),
  );
  for (const { listing, recipe } of starts) {
    const id = idOf(recipe);
    expect(id, listing.id).toMatch(/^[a-z\d-]+$/);
    expect(idOf(recipeOf(id)), listing.id).toBe(id);
  }
});

test.each([
  ['own1-b-140011000133001-fffffff-0123456', 'This deal needs 105 cards, and there are only 52.'],
  ['own1-b-140011000133001-12-01', '3 to 13 columns'],
  ['own1-b-140011000133001-1234567-1123456', 'at least one card face up'],
  ['own1-g-1z501010', 'from 3 to 18'],
  [KLONDIKE.slice(0, -1), 'not the rules of a game'],
  [`${KLONDIKE}-1`, 'not the rules of a game'],
  ['own1-', 'not the rules of a game'],
])('%s is refused: %s', (id, reason) => {
  const refusal = attempt(() => recipeOf(id));
  expect(refusal instanceof Problem && say(refusal.text)).toContain(reason);
});

test('one change to a classic leaves a game that can be dealt', () => {
  const { klondike, freecell, spider } = CLASSICS;
  expect(withColumnCount(freecell, 7).columns).toEqual([8, 8, 8, 7, 7, 7, 7]);
  expect(withColumnCount(klondike, 8).faceDown).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
  for (const game of [
    changed(freecell, { stock: 'waste' }),
    changed(freecell, { filledCells: 2 }),
    changed(klondike, { stock: 'none' }),
    changed(klondike, { foundations: 'dealt-rank' }),
    changed(spider, { foundations: 'aces' }),
    withHiddenRow(klondike, 1),
  ])
    expect(problemWith(game)).toBeUndefined();
});

test.each([
  [35, 15, 0, 10, 'About 7 deals in 10 can be won. Ordinary play wins 2 in 10.'],
  [20, 10, 20, 0, 'About 4 to 8 deals in 10 can be won. Ordinary play wins hardly any.'],
  [5, 0, 0, 5, 'Measuring the odds…'],
  [0, 50, 0, 0, 'The solver has won no deal. This game looks hopeless.'],
  [0, 10, 40, 0, 'The solver has won no deal. Hints and winnable deals will be scarce.'],
  [1, 49, 0, 0, 'Fewer than 1 deal in 10 can be won. This game looks hopeless.'],
  [
    50,
    0,
    0,
    46,
    'Nearly every deal can be won. Ordinary play wins 9 in 10. Too easy: it almost wins itself.',
  ],
])(
  '%i won, %i lost, %i undecided and %i won simply: %s',
  (won, lost, undecided, wonSimply, text) => {
    const tally = { tried: won + lost + undecided, won, lost, undecided, wonSimply };
    expect(say([oddsInWords(tally), warningOf(tally) ?? []])).toBe(text);
  },
);

test('a name is one short line, shown as it was typed', () => {
  const titled = (name: string) =>
    say(ownTitle(KLONDIKE, { ownGames: [KLONDIKE], ownNames: { [KLONDIKE]: name } }));
  expect(titled('<b>{n} #1 \\u0041')).toBe('<b>{n} #1 \\u0041');
  expect(titled(` A\n\u202eb${'c'.repeat(99)}`)).toBe(`A b${'c'.repeat(37)}`);
});

test('a game with no bundled deals is random until the solver has won some', async () => {
  const device = new Device();
  const tab = await device.open(`#/play/${SHORT_GOLF}`);
  await expect.poll(() => tab.session.game.play.value?.deal.kind).toBe('random');
  startBackgroundWork(tab.analysis);
  await device.clock.advance(2000);
  await expect.poll(() => tab.session.supply.prepared(tab.play.game)).toHaveLength(DEALS_IN_STOCK);
  tab.session.dealer.newDeal();
  expect(tab.play.deal.kind).toBe('winnable');
});

test('a backup does not undo a renaming', async () => {
  const { session } = await new Device().open();
  keepGame(session, KLONDIKE, 'New name');
  const settings = {
    ownGames: [KLONDIKE, SHORT_GOLF],
    ownNames: { [KLONDIKE]: 'Old name', [SHORT_GOLF]: 'Other' },
  };
  await importBackup(session, new Blob([backupText({ settings, plays: [], results: [] }, '')]));
  await expect
    .poll(() => session.preferences.settings.value.ownNames)
    .toEqual({ [KLONDIKE]: 'New name', [SHORT_GOLF]: 'Other' });
});

test('an edited game keeps its name for its results, and a backup adds only games that can be dealt', async () => {
  const { session } = await new Device().open();
  keepGame(session, KLONDIKE, 'Mine');
  keepGame(session, SHORT_GOLF, 'Mine', KLONDIKE);
  const bad = 'own1-g-1i901010';
  const settings = { ownGames: [bad, 'own1-g-17501010'], ownNames: { [bad]: 'Huge' } };
  const news = await importBackup(
    session,
    new Blob([backupText({ settings, plays: [], results: [] }, '')]),
  );
  expect(say(news)).toContain(
    '1 game of your own was added. The game “Huge” was left out. The deal needs 163 cards',
  );
  await expect
    .poll(() => session.preferences.settings.value.ownGames)
    .toEqual([SHORT_GOLF, 'own1-g-17501010']);
  expect(say(titleOf({ variant: KLONDIKE, options: {} }, session.preferences.settings.value))).toBe(
    'Mine · Home-made game (old)',
  );
});

test('a link to a game can be pasted in the message that it came in', async () => {
  const { session } = await new Device().open();
  const paste = (text: string) => readTypedDeal(session, text, session.library.first, {});
  const hash = `#/build/${SHORT_GOLF}?name=Short+Golf`;
  expect(await paste(`Try this: https://example.org/${hash} and tell me`)).toEqual({ hash });
  await expect(paste('#/build/own1-g-1i901010')).rejects.toThrow('golf.tooManyCards');
});

test('every game can be loaded by its id', async () => {
  for (const { id } of ALL_GAMES) expect((await loadListing(id, () => NO_OWN_GAMES))?.id).toBe(id);
  expect(await loadListing('poker', () => NO_OWN_GAMES)).toBeUndefined();
});
