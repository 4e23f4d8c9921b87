import { expect, test, vi } from 'vitest';
import { keepReview } from '../../../src/features/analysis/kept-review';
import { introduceGames } from '../../../src/features/lessons/introductions';
import { findingHere, seek, toggleHiddenCards } from '../../../src/features/replay/replay';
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

test('Peek lasts through a reload and a longer look, and counts as help once', async () => {
  const first = await inReview();
  toggleHiddenCards(first.session);
  const tab = await reloaded(first);
  const review = () => tab.session.table.mode.value as ReplayMode;
  await expect.poll(() => review().kind, { timeout: 20_000 }).toBe('replay');
  expect([review().covered?.id, review().play.cursor]).toEqual([tab.play.id, 5]);
  expect(tab.play.hints).toBe(2);
  await reviewGame(tab.analysis, 'long');
  expect(review().covered).toBeDefined();
  toggleHiddenCards(tab.session);
  expect(bookmark(tab)).toMatchObject({ isPeeking: false });
});

test('looking longer keeps the review on the table, through a step back and a stop', async () => {
  const tab = await new Device().open('#/play/golf?deal=5');
  introduceGames(tab.analysis);
  tab.draw();
  keepReview(tab.session, tab.play, { review: { kind: 'unknown', lostFrom: 2 } });
  await reviewGame(tab.analysis);
  await tab.session.solver((api) => api.setPaused(true));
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
  keepReview(tab.session, tab.play, {});
  let answer!: (review: unknown) => void;
  vi.spyOn(tab.session, 'solver')
    .mockResolvedValue(undefined)
    .mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  const looking = reviewGame(tab.analysis, 'long');
  seek(tab.session, 2, false);
  answer({ kind, lostFrom: kind === 'unknown' ? 9 : 0 });
  await looking;
  expect(tab.session.table.mode.value).toMatchObject({ play: { cursor }, chances: [] });
});

test('one that was closed or not waited for is forgotten', async () => {
  const closed = await inReview();
  expect(bookmark(closed)).toMatchObject({ step: 5 });
  closed.session.table.returnToPlay();
  const unfinished = await inReview();
  keepReview(unfinished.session, unfinished.play, {});
  const hurried = await reloaded(unfinished);
  hurried.draw();
  await expect
    .poll(() => [closed, hurried].map(bookmark), { timeout: 20_000 })
    .toEqual([null, null]);
  expect(hurried.session.table.modeKind.value).toBe('play');
});
