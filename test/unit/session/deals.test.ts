import { signal } from '@preact/signals';
import { expect, test, vi } from 'vitest';
import { startBackgroundWork } from '../../../src/features/analysis/background';
import { giveWayToPlayer } from '../../../src/features/analysis/give-way';
import { DEALS_IN_STOCK, dealPoolOf, gradesOf } from '../../../src/games/deal-pool';
import { Device } from '../../support/device';

test('a new player starts on Easy, and a stored choice stands', async () => {
  expect((await new Device().open()).play.deal.grade).toBe('easy');
  const tab = await new Device({ grade: 'hard' }).open();
  expect(tab.play.deal.grade).toBe('hard');
});

test('a game with no easy deals gives the nearest under their true name, and never one twice', async () => {
  const tab = await new Device().open('#/play/spider?suits=4');
  const { game } = tab.play;
  const { medium, hard } = dealPoolOf(game)!;
  expect(gradesOf(game)).toEqual(['medium', 'hard']);
  const deals = [tab.play.deal];
  while (deals.length < medium.length + hard.length + 3) {
    tab.session.dealer.newDeal();
    deals.push(tab.play.deal);
  }
  expect(deals.map(({ grade, kind }) => grade ?? kind)).toEqual([
    ...medium.map(() => 'medium'),
    ...hard.map(() => 'hard'),
    ...['random', 'random', 'random'],
  ]);
  expect(new Set(deals.map(({ number }) => number)).size).toBe(deals.length);
});

test('the queue fills while deals are taken quickly, and then the solver rests', async () => {
  const tab = await new Device().open('#/play/pyramid');
  const { supply, dealer } = tab.session;
  const asked = vi.spyOn(tab.session, 'solver');
  startBackgroundWork(tab.analysis);
  const isFull = () => {
    expect(supply.prepared(tab.play.game)).toHaveLength(DEALS_IN_STOCK);
  };
  for (let i = 0; i < 2; i++) {
    dealer.newDeal();
    await tab.device.clock.advance(1000);
  }
  await vi.waitFor(isFull, { timeout: 10_000, interval: 10 });
  asked.mockClear();
  await tab.device.clock.advance(60_000);
  expect(asked).not.toHaveBeenCalled();

  const [next] = supply.prepared(tab.play.game);
  dealer.newDeal();
  expect(tab.play.deal).toEqual({ ...next, grade: 'easy' });
  await tab.device.clock.advance(2000);
  await vi.waitFor(isFull, { timeout: 10_000, interval: 10 });
});

async function giveSolverTurns() {
  for (let turn = 0; turn < 100; turn++) await new Promise((next) => setTimeout(next));
}

test.for(['cards move', 'the page is being handled'])(
  'no deal is prepared while %s, though a question is still answered',
  async (reason) => {
    const tab = await new Device().open('#/play/pyramid');
    const prepared = () => tab.session.supply.prepared(tab.play.game);
    const isStill = signal(reason !== 'cards move');
    tab.isBeingHandled.value = isStill.value;
    giveWayToPlayer(tab.session, isStill);
    startBackgroundWork(tab.analysis);
    await tab.device.clock.advance(2000);
    await giveSolverTurns();
    expect(await tab.analysis.check(tab.play)).toBe('winnable');
    expect(prepared()).toEqual([]);

    isStill.value = true;
    tab.isBeingHandled.value = false;
    await vi.waitFor(
      () => {
        expect(prepared()).toHaveLength(DEALS_IN_STOCK);
      },
      { timeout: 10_000 },
    );
  },
);

test('the live indicator waits for cards that are held, and not for a touch elsewhere', async () => {
  const tab = await new Device().open('#/play/pyramid');
  const isStill = signal(false);
  giveWayToPlayer(tab.session, isStill);
  tab.isBeingHandled.value = true;
  tab.session.preferences.change({ liveVerdict: true });
  await tab.device.clock.advance(2000);
  await giveSolverTurns();
  expect(tab.winnability.liveVerdict.value).toBe('pending');

  isStill.value = true;
  await vi.waitFor(() => {
    expect(tab.winnability.liveVerdict.value).toBe('winnable');
  });
});
