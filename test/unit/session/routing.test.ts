import { expect, test, vi } from 'vitest';
import { openPuzzle } from '../../../src/features/puzzles/open-puzzle';
import { Device, KLONDIKE, type Tab } from '../../support/device';
import { say } from '../../support/words';

test('choosing a game leaves no screen behind the table for a stray Back to find', async () => {
  const tab = await new Device().open(KLONDIKE);
  const { router } = tab.session;
  router.navigate('#/games');
  router.navigate('#/stats');
  expect(tab.browser.trail()).toEqual([KLONDIKE, '#/games', '#/stats']);
  router.navigate('#/play/freecell?deal=1');
  await tab.settle();
  expect(tab.browser.trail()).toEqual(['#/play/freecell?deal=1']);
});

async function followToPuzzle(tab: Tab, name: string) {
  tab.session.router.navigate(`#/puzzles/${name}`);
  await openPuzzle(tab.session, name);
  await tab.settle();
}

test('a puzzle keeps its list behind it, through a reload and the next puzzle, until a game is chosen', async () => {
  const first = await new Device().open(KLONDIKE);
  first.session.router.navigate('#/puzzles');
  await followToPuzzle(first, '1');
  const overList = [KLONDIKE, '#/puzzles', expect.stringContaining('#/play/')];
  expect(first.browser.trail()).toEqual(overList);

  const tab = await first.reload();
  // As from the summary of a win.
  tab.session.router.takeBack(() => undefined);
  await followToPuzzle(tab, '2');
  expect([tab.play.deal.task, tab.browser.trail()]).toEqual(['2', overList]);
  tab.session.router.navigate('#/play/freecell?deal=1');
  await tab.settle();
  expect(tab.browser.trail()).toEqual(['#/play/freecell?deal=1']);
});

test('a puzzle that a link opens has no list behind it', async () => {
  const tab = await new Device().open(KLONDIKE);
  await tab.follow('#/puzzles/1');
  await openPuzzle(tab.session, '1');
  await tab.settle();
  expect([tab.play.deal.task, tab.browser.trail().length]).toEqual(['1', 1]);
});

test('Back closes a sheet, and a screen opened from one takes its place', async () => {
  const tab = await new Device().open(KLONDIKE);
  const { router } = tab.session;
  const close = vi.fn();
  router.takeBack(close);
  tab.browser.history.go(-1);
  await tab.settle();
  expect([close.mock.calls.length, tab.browser.trail()]).toEqual([1, [KLONDIKE]]);
  router.takeBack(close);
  router.navigate('#/stats');
  expect([close.mock.calls.length, tab.browser.trail()]).toEqual([2, [KLONDIKE, '#/stats']]);
});

test('the address follows a new deal made from a sheet, and a reload keeps that deal', async () => {
  const tab = await new Device().open(KLONDIKE);
  const release = tab.session.router.takeBack(() => undefined);
  release();
  tab.session.dealer.newDeal();
  const address = `#/play/klondike?deal=${tab.play.deal.number}&draw=1`;
  await expect.poll(() => tab.browser.trail()).toEqual([address]);
  expect((await tab.reload()).play.id).toBe(tab.play.id);
});

test('a reload at the old deal’s address, with its history state lost, keeps the new deal', async () => {
  const tab = await new Device().open(KLONDIKE);
  tab.draw();
  tab.session.dealer.newDeal();
  tab.browser.history.replaceState(null, '', KLONDIKE);
  tab.browser.loadType = 'reload';
  expect((await tab.reload()).play.id).toBe(tab.play.id);
});

test('Back from a screen that was opened directly goes to the table', async () => {
  const tab = await new Device().open('#/stats');
  tab.session.router.goBack();
  await tab.settle();
  expect(tab.browser.trail()).toEqual([expect.stringContaining('#/play/klondike?deal=')]);
});

test.each([').', '...', ']', '%22', '/', '%E2%80%8B'])(
  'a link that ends in %s opens',
  async (end) => {
    const tab = await new Device().open(`#/play/spider${end}`);
    expect(tab.play.game.variant.id).toBe('spider');
    await tab.follow(KLONDIKE + end);
    expect([tab.play.deal.number, tab.play.game.options.draw, tab.told()]).toEqual([617, '1', '']);
  },
);

test('a bad link names its fault and leaves the game alone', async () => {
  const tab = await new Device().open(KLONDIKE);
  tab.draw();
  await tab.follow('#/play/poker');
  expect([tab.told(), tab.moveCount]).toEqual([expect.stringContaining('“poker”'), 1]);
  expect(tab.browser.location.hash).toBe(KLONDIKE);
});

test('word of a bad link goes with the next move, or the next good link', async () => {
  const tab = await new Device().open('#/play/poker');
  expect(tab.told()).toContain('“poker”');
  await tab.follow(KLONDIKE);
  expect(tab.told()).not.toContain('“poker”');
  await tab.follow('#/nowhere');
  expect(tab.told()).toContain('“nowhere”');
  tab.draw();
  expect(tab.told()).not.toContain('“nowhere”');
});

test('word of a bad link goes when a saved game is taken up from a list', async () => {
  const tab = await new Device().open('#/play/golf?deal=5');
  tab.draw();
  await tab.follow('#/play/poker');
  expect(tab.told()).toContain('“poker”');
  await tab.session.opener.resume(tab.inProgress()[0]!);
  expect(tab.told()).not.toContain('“poker”');
});

test('a screen reader is told which deal it has come back to', async () => {
  const tab = await new Device().open('#/play/golf?deal=5');
  const { router, notices } = tab.session;
  tab.draw();
  for (const address of ['#/play/freecell?deal=1', '#/play/golf']) {
    router.navigate(address);
    await tab.settle();
  }
  await expect.poll(() => say(notices.announcement.value.text)).toBe('This is Golf, deal 5.');
  expect(tab.moveCount).toBe(1);
});
