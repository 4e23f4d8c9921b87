import { expect, test } from 'vitest';
import { gripOf } from '../../../src/core/play/grip';
import { introduceGames } from '../../../src/features/lessons/introductions';
import { startLesson } from '../../../src/features/lessons/lessons';
import type { LessonMode } from '../../../src/session/table-state';
import { Device, KLONDIKE, type Tab } from '../../support/device';
import { say } from '../../support/words';

const lessonOn = (tab: Tab) => tab.session.table.mode.value as LessonMode;

async function inLesson() {
  const tab = await new Device().open(KLONDIKE);
  introduceGames(tab.analysis);
  tab.draw();
  await startLesson(tab.analysis);
  return tab;
}

async function makeLitMove(tab: Tab) {
  const { suggestion, position } = tab.session.table;
  const { move } = suggestion.value!;
  lessonOn(tab).onMove(move, gripOf(position.value!, move));
  await tab.device.clock.advance(3000);
}

async function reloaded(tab: Tab) {
  const next = await tab.reload();
  introduceGames(next.analysis);
  return next;
}

const stepShown = (tab: Tab) => expect.poll(() => lessonOn(tab).step, { timeout: 20_000 });
const bookmark = (tab: Tab) => tab.session.storage.contents.value.cache.lesson;

test('a lesson comes back at its step, over the game as it was', async () => {
  const first = await inLesson();
  await makeLitMove(first);
  await makeLitMove(first);
  const tab = await reloaded(await reloaded(first));
  await stepShown(tab).toBe(3);
  expect(tab.session.table.position.value!.key()).toBe(first.session.table.position.value!.key());
  await makeLitMove(tab);
  expect(lessonOn(tab).step).toBe(4);
  expect([tab.play.id, tab.moveCount]).toEqual([first.play.id, 1]);
});

test('one that was ended, finished or not waited for is forgotten', async () => {
  const ended = await inLesson();
  expect(bookmark(ended)).toMatchObject({ step: 1 });
  ended.session.table.returnToPlay();
  const finished = await inLesson();
  while (lessonOn(finished).step <= lessonOn(finished).steps) await makeLitMove(finished);
  const hurried = await reloaded(await inLesson());
  hurried.draw();
  await expect
    .poll(() => [ended, finished, hurried].map(bookmark), { timeout: 20_000 })
    .toEqual([null, null, null]);
});

test('a step that fills a space says which cards may', async () => {
  const tab = await new Device().open('#/play/yukon');
  await startLesson(tab.analysis, 4);
  const mode = tab.session.table.mode.value;
  expect(mode.kind === 'lesson' && say(mode.caption.detail)).toBe(
    'It turns up a card. Only a king can fill an empty column.',
  );
});
