import { expect, test } from 'vitest';
import { reviewGame } from '../../../src/features/review/review';
import { showSolution } from '../../../src/features/review/solution';
import { Device, type Tab } from '../../support/device';
import { say } from '../../support/words';

/** A winnable deal that was thrown away, and whose moves then no longer replayed. */
async function lostAndCutShort() {
  const device = new Device();
  const first = await device.open('#/play/golf');
  while (await first.winningLine()) first.draw();
  await first.settle();
  first.kill();
  const key = `play:${first.play.id}`;
  await device.plant({ [key]: { ...(await device.stored())[key], steps: [['no such move']] } });
  const tab = await device.open();
  return { tab, truth: `The game was already lost after move ${first.moveCount}.` };
}

const remark = (tab: Tab) => say(tab.session.notices.remark.value?.text ?? []);

test('the review of a game that was cut short says nothing of its deal', async () => {
  const { tab, truth } = await lostAndCutShort();
  await reviewGame(tab.analysis);
  const mode = tab.session.table.mode.value;
  expect(mode.kind === 'replay' && mode.findings?.map(({ text }) => say(text))).toEqual([truth]);
});

test('nor do the question, the solution and Restart', async () => {
  const { tab, truth } = await lostAndCutShort();
  const { notices, moves } = tab.session;
  await tab.winnability.ask();
  expect(remark(tab)).toBe(truth);
  notices.setRemark(undefined);
  await showSolution(tab.analysis);
  expect(remark(tab)).toBe(truth);
  tab.draw();
  moves.restart();
  expect(remark(tab)).toBe('This is as far back as the game goes.');
});

test('nor does going back', async () => {
  const { tab, truth } = await lostAndCutShort();
  tab.draw();
  const wayOut = tab.winnability.wayOut(tab.play);
  expect(say(wayOut.label)).toBe('Look for a way back');
  wayOut.run();
  await expect.poll(() => remark(tab), { timeout: 20_000 }).toBe(truth);
});
