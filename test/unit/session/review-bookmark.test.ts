import { expect, test, vi } from 'vitest';
import { keepReview } from '../../../src/features/analysis/kept-review';
import { findLosingMove } from '../../../src/features/analysis/losing-move';
import { introduceGames } from '../../../src/features/lessons/introductions';
import { findingHere, seek } from '../../../src/features/replay/replay';
import { reviewGame } from '../../../src/features/review/review';
import type { ReplayMode } from '../../../src/session/table-state';
import { Device, type Tab } from '../../support/device';

async function inReview() {
  const tab = await new Device().open('#/play/golf?deal=5');
  introduceGames(tab.analysis);
  for (let draw = 0; draw < 8; draw++) tab.draw();
  await reviewGame(tab.analysis);
  seek(tab.session, 5, false);
  return tab;
}

async function reloaded(tab: Tab) {
  const next = await tab.reload();
  introduceGames(next.analysis);
  return next;
}

const bookmark = (tab: Tab) => tab.session.storage.contents.value.cache.review;

test('a review comes back at its move, and is no further help', async () => {
  const first = await inReview();
  const tab = await reloaded(await reloaded(first));
  const { table } = tab.session;
  await expect.poll(() => table.modeKind.value, { timeout: 20_000 }).toBe('replay');
  expect(table.position.value!.key()).toBe(first.session.table.position.value!.key());
  expect([tab.play.id, tab.moveCount, tab.play.hints]).toEqual([first.play.id, 8, 1]);
});

test('looking longer keeps the review on the table, through a step back and a stop', async () => {
  const tab = await new Device().open('#/play/forty-thieves?deal=20005');
  introduceGames(tab.analysis);
  tab.draw();
  await reviewGame(tab.analysis);
  const review = () => tab.session.table.mode.value as ReplayMode;
  const { title } = review();
  findingHere(review())!.actions![0]!.run();
  await tab.device.clock.advance(300);
  seek(tab.session, 0, false);
  await tab.device.clock.advance(300);
  expect(bookmark(tab)).toMatchObject({ step: 0 });
  review().waiting!.actions![0]!.run();
  await expect.poll(() => review().waiting).toBeUndefined();
  expect(review().title).toBe(title);
});

test.each([
  ['unknown', 2],
  ['never-winnable', 8],
])('after a step back, a longer look that ends as %s shows move %i', async (kind, cursor) => {
  const tab = await inReview();
  keepReview(tab.session, tab.play, { kind: 'unknown' });
  let answer!: (review: unknown) => void;
  vi.spyOn(tab.session, 'solver')
    .mockResolvedValue(undefined)
    .mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  vi.spyOn(tab.analysis.verdictsOn(tab.play), 'lastWinnable').mockReturnValue(undefined);
  const looking = reviewGame(tab.analysis, 'long');
  seek(tab.session, 2, false);
  answer({ kind });
  await looking;
  expect(tab.session.table.mode.value).toMatchObject({ play: { cursor }, chances: [] });
});

async function lookedLonger(answer: object) {
  const tab = await new Device().open('#/play/golf?deal=5');
  tab.draw();
  vi.spyOn(tab.session, 'solver').mockResolvedValueOnce(answer);
  await findLosingMove(tab.analysis, tab.play, 'long');
  const next = await tab.reload();
  return { tab: next, solver: vi.spyOn(next.session, 'solver') };
}

test('what a longer look found outlasts a reload, and stands until the next move', async () => {
  const found = { kind: 'losing-move', at: 0, line: [], foresight: 'luck' };
  const { tab, solver } = await lookedLonger(found);
  expect(await findLosingMove(tab.analysis, tab.play, 'quick')).toEqual(found);
  expect(await findLosingMove(tab.analysis, tab.play, 'long')).toEqual(found);
  expect(solver).not.toHaveBeenCalled();
  tab.draw();
  expect(await findLosingMove(tab.analysis, tab.play, 'quick')).not.toEqual(found);
});

test('an undecided review is searched again only by a longer look', async () => {
  const { tab } = await lookedLonger({ kind: 'unknown' });
  expect(await findLosingMove(tab.analysis, tab.play, 'quick')).toEqual({ kind: 'unknown' });
  expect(await findLosingMove(tab.analysis, tab.play, 'long')).not.toEqual({ kind: 'unknown' });
});

test('one that was closed or not waited for is forgotten', async () => {
  const closed = await inReview();
  expect(bookmark(closed)).toMatchObject({ step: 5 });
  closed.session.table.returnToPlay();
  const hurried = await reloaded(await inReview());
  hurried.draw();
  await expect
    .poll(() => [closed, hurried].map(bookmark), { timeout: 20_000 })
    .toEqual([null, null]);
  expect(hurried.session.table.modeKind.value).toBe('play');
});
