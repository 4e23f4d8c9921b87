import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { drawTo, expectStock, storedForOffline } from '../../test/support/app';
import { atRest, onPhone, slowDown } from './phone';
import { percentile, rounded, type Row } from './row';
import { cpuOf, traced } from './trace';

const ROUNDS = 7;

async function reopen(page: Page): Promise<number> {
  await slowDown(page);
  await page.goto('./', { waitUntil: 'commit' });
  // Looking sooner would take the main thread from the app.
  await sleep(1500);
  const mark = await page.waitForFunction(
    () => performance.getEntriesByName('table-ready')[0]?.startTime,
  );
  await expectStock(page, 21);
  return Number(await mark.jsonValue());
}

/** Resumes a game of Klondike in a new tab each time, with the server stopped. */
export const measureReopening = (): Promise<Row[]> =>
  onPhone({ pixelRatio: 3 }, async (player, server) => {
    await player.open('#/play/klondike?deal=1');
    await drawTo(player.page, 21);
    await storedForOffline(player.page);
    await atRest(player.page);
    await player.page.goto('about:blank');
    await server.stop();

    const times: number[] = [];
    while (times.length < ROUNDS) {
      const page = await player.page.context().newPage();
      await sleep(500);
      times.push(await reopen(page));
      await page.close();
    }
    // Tracing slows the start, so it has a round of its own.
    const page = await player.page.context().newPage();
    const { main } = await traced(page, () => reopen(page));
    const ready = main.findIndex(({ did }) => did.has('table-ready'));
    return [
      {
        what: 'Reopening from the cache to table-ready',
        figure: percentile(times, 0.5),
        limit: 800,
        unit: 'ms',
        note: `by the clock; median of ${ROUNDS}, from ${rounded(Math.min(...times))} to ${rounded(Math.max(...times))}; main thread ${rounded(cpuOf(main.slice(0, ready + 1)))}`,
      },
    ];
  });
