import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import { drawTo } from '../../test/support/app';
import { storedUnder } from '../../test/support/stored';
import { atRest, countsOf, onPhone } from './phone';
import { rounded, type Row } from './row';
import { cpuOf, traced } from './trace';

const WATCHED_S = 5;

export const measureIdle = (): Promise<Row[]> =>
  onPhone({}, async (player) => {
    const { page } = player;
    await player.open('#/play/klondike?deal=1');
    await drawTo(page, 21);
    const prepared = async (): Promise<unknown[]> =>
      (await storedUnder(page, 'cache:deals:')).flatMap(({ ready }: { ready: unknown[] }) => ready);
    await expect.poll(prepared, { timeout: 90_000 }).not.toEqual([]);
    await atRest(page);

    const clock = page.getByRole('timer');
    const { frames } = await countsOf(page);
    const before = await clock.innerText();
    const { main, solver } = await traced(page, () => sleep(WATCHED_S * 1000));
    await expect(clock).not.toHaveText(before);
    expect(page.workers()).toHaveLength(1);
    return [
      {
        what: 'Idle table, clock running: animation frames',
        figure: (await countsOf(page)).frames - frames,
        limit: 0,
        note: `in ${WATCHED_S} s; the main thread worked for ${rounded(cpuOf(main))} ms`,
      },
      {
        what: 'Idle table, next deal ready: solver tasks',
        figure: solver.filter(({ source }) => source === 'DOMTimer').length,
        limit: 0,
        note: 'the solver works only in timer tasks',
      },
    ];
  });
