import { expect, test, vi } from 'vitest';
import { moveCode } from '../../../src/core/engine/moves';
import { labelledGame, pileLabel } from '../../../src/core/play/labels';
import { tableOf } from '../../../src/core/play/play';
import { achievementsOf } from '../../../src/features/achievements/achievements';
import { openPuzzle } from '../../../src/features/puzzles/open-puzzle';
import { explainWrongTries } from '../../../src/features/puzzles/wrong-try';
import { openChallenge } from '../../../src/features/today/challenge-screen';
import { eraseResults } from '../../../src/platform/storage/archive';
import { readDone } from '../../../src/platform/storage/done';
import { monthStanding, puzzlesSolved, wasHelpedOn } from '../../../src/records/done';
import { playHash } from '../../../src/records/links';
import { COLLECTION_SIZE, gameOfPuzzle } from '../../../src/records/puzzles';
import { noTotals } from '../../../src/records/totals';
import { Device, KLONDIKE, type Tab } from '../../support/device';
import { challengeOn, puzzleNamed } from '../../support/tasks';
import { english } from '../../support/words';

/** Four aces in 30 moves of Klondike. */
const DAY = '2026-01-01';
/** Two runs with two deals. */
const SPIDER_DAY = '2026-12-30';
const doneAt = async (tab: Tab) => [...(await tab.session.storage.read(readDone))];

test('a challenge outlasts a reload, is no game in the statistics, and travels in a backup', async () => {
  let tab = await new Device({ autoPlay: true }).open(KLONDIKE);
  expect(await doneAt(tab)).toEqual([]);
  const { line } = challengeOn(DAY);
  await openChallenge(tab.session, DAY);
  tab.makeMoves(line.slice(0, 5));
  await tab.settle();
  tab = await tab.reload();
  expect([tab.play.deal.task, tab.moveCount]).toEqual([DAY, 5]);
  tab.makeMoves(line.slice(5));
  expect(await doneAt(tab)).toEqual([`challenge:${DAY}`]);
  expect(await tab.results()).toEqual([]);

  const other = await new Device().open(KLONDIKE);
  expect(await doneAt(other)).toEqual([]);
  await other.importBackup(await tab.backup());
  expect(await doneAt(other)).toEqual([`challenge:${DAY}`]);
  await other.session.storage.write((each) => eraseResults(each, () => true));
  expect(await doneAt(other)).toEqual([]);
});

test('a missed goal stops play until Undo, leaves no result, and lends its rules to no game', async () => {
  const tab = await new Device().open('#/play/klondike?deal=617');
  await openChallenge(tab.session, DAY);
  tab.draw(33);
  expect([tab.moveCount, tab.session.game.outcome.value]).toEqual([30, 'lost']);
  tab.session.moves.undo();
  expect(tab.session.game.outcome.value).toBeUndefined();
  tab.session.dealer.newDeal();
  await tab.settle();
  expect([tab.play.game.options.draw, tab.play.deal.task]).toEqual(['3', undefined]);
  expect(await tab.device.storedUnder('results:')).toEqual([]);
});

test('the stock of a challenge counts the deals that the goal allows, and gives no more', async () => {
  const tab = await new Device().open(KLONDIKE);
  await openChallenge(tab.session, SPIDER_DAY);
  const label = () =>
    english(pileLabel(labelledGame(tab.play), tableOf(tab.play), tab.play.game.stock));
  expect(label()).toMatch(/50 cards.* 2 deals left/);
  tab.draw(3);
  expect(tab.told()).toContain('That is one turn of the stock too many.');
  expect(label()).toMatch(/30 cards.* 0 deals left/);
});

test('a puzzle is resumed as a puzzle, and never in place of its game or its deal', async () => {
  const tab = await new Device().open(KLONDIKE);
  const { game, number, line } = puzzleNamed('100');
  await openPuzzle(tab.session, '100');
  tab.makeMoves(line.slice(0, 1));
  const { id } = tab.play;
  for (const address of [`#/play/${game.variant.id}`, playHash(game, number)]) {
    await tab.follow(address);
    expect([tab.play.deal.task, tab.moveCount]).toEqual([undefined, 0]);
  }
  await openPuzzle(tab.session, '100');
  expect([tab.play.id, tab.moveCount]).toEqual([id, 1]);
});

test.each([
  ['black-hole', /At best, \d+ cards? (is|are) left in play/],
  ['three', /Now the .* can never move/],
  ['bayan', /At best, \d piles are left/],
  ['paganini', /At best, \d+ cards are still out of order/],
])('a wrong try in %s is explained, and taken back', async (variant, reason) => {
  const tab = await new Device().open(KLONDIKE);
  explainWrongTries(tab.analysis);
  const names = Array.from({ length: COLLECTION_SIZE }, (_, i) => String(i + 1));
  const name = names.find((each) => gameOfPuzzle(each).variant === variant)!;
  const { game, obvious } = puzzleNamed(name);
  await openPuzzle(tab.session, name);
  tab.makeMoves([moveCode(game, obvious)]);
  await vi.waitFor(() => {
    expect(tab.told()).toContain('That loses.');
  });
  expect(tab.told()).toMatch(reason);
  tab.session.notices.remark.value!.actions![0]!.run();
  expect(tab.moveCount).toBe(0);
});

test('a puzzle that was solved with help does not count until it is solved alone', async () => {
  const tab = await new Device({ autoPlay: false }).open(KLONDIKE);
  const solve = async (hints: number) => {
    await openPuzzle(tab.session, '1');
    tab.session.game.amend(() => ({ hints }));
    tab.makeMoves(puzzleNamed('1').line);
    const done = new Set(await doneAt(tab));
    return [puzzlesSolved(done).size, achievementsOf(noTotals(), done).at(-1)!.reached];
  };
  expect(await solve(1)).toEqual([0, 0]);
  expect(await solve(0)).toEqual([1, 1]);
});

test('a day’s puzzle that was solved with help counts, and is marked until it is solved alone', async () => {
  const tab = await new Device({ autoPlay: false }).open(KLONDIKE);
  const solve = async (hints: number) => {
    await openPuzzle(tab.session, DAY);
    tab.session.game.amend(() => ({ hints }));
    tab.makeMoves(puzzleNamed(DAY).line);
    const done = new Set(await doneAt(tab));
    return [monthStanding(done, DAY).days, wasHelpedOn(done, DAY)];
  };
  expect(await solve(1)).toEqual([1, true]);
  expect(await solve(0)).toEqual([1, false]);
});

test('a challenge takes down the notice of an earlier bad link', async () => {
  const tab = await new Device().open('#/play/nope');
  expect(tab.session.notices.standing.value).toHaveLength(1);
  await openChallenge(tab.session, '2027-01-04');
  expect(tab.session.notices.standing.value).toEqual([]);
});
