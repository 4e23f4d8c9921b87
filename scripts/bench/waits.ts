import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { catalogue } from '../../src/games/catalogue';
import { LANGUAGES } from '../../src/i18n/languages';
import { SCREENS, storedForOffline } from '../../test/support/app';
import type { Player } from '../../test/support/player';
import { freshPlay, wandered } from '../../test/support/sample-plays';
import { backupOf, longRecord } from '../../test/support/sample-results';
import { importBackup, plant, savedGame } from '../../test/support/stored';
import { translatorFor } from '../messages/read';
import { atRest, onPhone, SETTLING_MS, SIDEWAYS, slowDown, UPRIGHT } from './phone';
import { rounded, type Row } from './row';

const t = translatorFor('en');
const LONGEST_WAIT_MS = 200;
const GAMES_A_DAY = 27;
/** The solver and backups have no limit. */
const UNLIMITED = /^(solver|backup):/;
const BACKUP_DONE = ".backup:not(:has([aria-disabled='true'])) [role='status']";

interface Device {
  readonly results: number;
  readonly savedGames: number;
}
const NEW: Device = { results: 0, savedGames: 1 };
const WELL_USED: Device = { results: 100_000, savedGames: 300 };

type Timed = typeof globalThis & { wait: Promise<number> };

/** Runs in the page: from the next input to the end of the first frame in which `selector` differs. */
function timeNextChange(selector: string): void {
  const look = (): string | undefined => document.querySelector(selector)?.outerHTML;
  const before = look();
  const input = new Promise<number>((resolve) => {
    const begin = (): void => {
      resolve(performance.now());
    };
    for (const type of ['pointerup', 'popstate', 'resize', 'change'])
      addEventListener(type, begin, { capture: true, once: true });
  });
  (globalThis as Timed).wait = input.then(async (start) => {
    do {
      await new Promise(requestAnimationFrame);
      if (performance.now() - start > 120_000) throw new Error(`${selector} did not change.`);
    } while ([before, undefined].includes(look()));
    // This comes as the frame ends. A timer or a message can come after the work for the next one.
    await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
    return performance.now() - start;
  });
}

const goTo = (page: Page, hash: string): Promise<unknown> =>
  page.evaluate((to) => (location.hash = to), hash);

async function furnish(player: Player, { results, savedGames }: Device): Promise<void> {
  const { page } = player;
  const plays = Array.from({ length: savedGames }, (_, i) => {
    const variant = i === 0 ? undefined : catalogue[i % catalogue.length];
    const play = wandered(freshPlay(`saved-${i}`, { variant, number: i + 1 }), 10);
    return Object.entries(savedGame(play, Date.now() - i * 60_000));
  });
  await plant(page, Object.fromEntries(plays.flat()));
  await player.open();
  await storedForOffline(page);
  if (results === 0) return;
  await goTo(page, '#/settings');
  await importBackup(page, backupOf(longRecord(results, GAMES_A_DAY, Date.now())));
  await page.getByText('has been imported').waitFor({ timeout: 180_000 });
}

/** Each thing is timed the first time that it is done in a visit, which is the slowest. */
const waitsOn = (device: Device): Promise<Map<string, number>> =>
  onPhone({ pixelRatio: 3, hasGraphicsChip: true }, async (player) => {
    const { page } = player;
    const waits = new Map<string, number>();
    const time = async (
      what: string,
      changes: string,
      act: () => Promise<unknown>,
    ): Promise<void> => {
      await atRest(page);
      await page.evaluate(timeNextChange, changes);
      await act();
      waits.set(what, await page.evaluate(() => (globalThis as Timed).wait));
    };
    const press = (words: string) => (): Promise<void> =>
      player.tap(page.getByText(words, { exact: true }).last());
    const closeSheet = async (): Promise<void> => {
      await page.keyboard.press('Escape');
      await player.sheetGone();
    };

    await furnish(player, device);
    await page.goto('about:blank');
    await slowDown(page);
    await player.open();
    await sleep(SETTLING_MS);

    await time('More', 'dialog h2', press(t('tool.more')));
    for (const sheet of [t('menu.options'), t('menu.share'), t('access.title')]) {
      await time(sheet, 'dialog h2', press(sheet));
      await closeSheet();
      await player.tap(t('tool.more'));
    }
    await press(t('access.title'))();
    await time(t('access.moves'), 'dialog h2', press(t('access.moves')));
    await closeSheet();
    await time('solver: a hint, first words', '.remark .strip-words', press(t('tool.hint')));
    await player.tap(t('tool.more'));
    await time('solver: a review, with its graph', '.graph', press(t('review.title')));
    await player.tap(t('ui.close'));
    await time('New', 'dialog h2', press(t('tool.new')));
    await time('a new deal', '.mirror', press(t('menu.newDeal')));
    await time('switching game', '.mirror', () => goTo(page, '#/play/spider'));
    await time('rotation', '.mirror', () => page.setViewportSize(SIDEWAYS));
    await page.setViewportSize(UPRIGHT);
    for (const [hash, heading] of SCREENS) {
      const hasFigures = hash === '#/stats' && device.results > 0;
      await time(heading, hasFigures ? '.headlines' : '.screen h1', () => goTo(page, hash));
    }
    await goTo(page, '#/build');
    await time('solver: the builder’s odds, in full', ".odds[aria-busy='false']", () =>
      player.tap(page.locator(".stepper [aria-disabled='false']").last()),
    );
    await goTo(page, '#/settings');
    const downloading = page.waitForEvent('download', { timeout: 0 });
    await time('backup: export', BACKUP_DONE, press(t('backup.export')));
    const file = await (await downloading).path();
    await time('backup: import', BACKUP_DONE, () =>
      page.locator('.backup input').setInputFiles(file),
    );
    await time('theme', 'html.dark title', () =>
      player.tap(
        page
          .getByRole('radiogroup', { name: t('settings.theme') })
          .getByText(t('settings.theme.dark')),
      ),
    );
    await time('language', 'title', press(LANGUAGES.ru.name));
    return waits;
  });

export async function measureWaits(): Promise<Row[]> {
  const [few, many] = [await waitsOn(NEW), await waitsOn(WELL_USED)];
  return [...few].map(([what, wait]) => {
    const wellUsed = many.get(what) ?? NaN;
    return {
      what: `Wait: ${what}`,
      figure: Math.max(wait, wellUsed),
      limit: UNLIMITED.test(what) ? undefined : LONGEST_WAIT_MS,
      unit: 'ms',
      note: `${rounded(wait)} when new; ${rounded(wellUsed)} with ${rounded(WELL_USED.results)} results and ${WELL_USED.savedGames} saved games`,
    };
  });
}
