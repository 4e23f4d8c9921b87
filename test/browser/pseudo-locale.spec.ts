import { expect, type Page, test } from '@playwright/test';
import { translatorFor } from '../../scripts/messages/read';
import { listingsOf } from '../../src/games/listings';
import { finishable } from '../support/endings';
import {
  brokenWords,
  clippedText,
  pseudoText,
  untranslatedText,
  usePseudoLocale,
} from '../support/pseudo-locale';
import { deadEnd } from '../support/sample-plays';
import { resultsLike } from '../support/sample-results';
import { LANGUAGE_CODES, LANGUAGES as APP_LANGUAGES } from '../../src/i18n/languages';
import { whole } from '../support/app';
import { cases } from '../support/depth';
import { plant, savedGame } from '../support/stored';
import { sampleGames } from '../support/wins';

const GAMES = sampleGames('klondike', 'spider', 'pyramid', 'canfield', 'parade', 'calculation');

test.use({
  viewport: { width: 320, height: 568 },
  contextOptions: { reducedMotion: 'reduce' },
});

const LANGUAGE_NAMES = Object.values(APP_LANGUAGES).map(({ name }) => name);
/** The settings show each language's card letters as they are. */
const CARD_LETTERS = ['A K D B', 'A R D V', 'A K D W'];

const SCREENS = [
  '#/games',
  '#/build',
  '#/settings',
  '#/about',
  '#/daily',
  '#/puzzles',
  '#/stats',
  '#/stats/collection',
  '#/stats/achievements',
  '#/stats/klondike',
];
/** The menu's items that open a sheet. */
const SHEETS = ['menu.options', 'menu.share', 'access.title'];
/** The sheets that those keys open. */
const SHEET_KEYS = ['s', 'm', '?'];
/** The menu's items that change the table, each with a text that shows when it has. */
const MODES = [
  ['menu.solution', 'replay.playFromHere'],
  ['status.lesson', 'lesson.end'],
] as const;

/** A message or its id. */
type Wanted = string | object;
const english = translatorFor('en');
const LANGUAGES = [
  {
    name: 'the pseudo-locale',
    locale: 'en-GB',
    isPseudo: true,
    words: (id: Wanted) => pseudoText(english(id as never)),
  },
  // The real languages wait for the deep tests.
  ...cases([], LANGUAGE_CODES).map((language) => {
    const t = translatorFor(language);
    return {
      name: `“${language}”`,
      locale: APP_LANGUAGES[language].locale,
      isPseudo: false,
      words: (id: Wanted) => t(id as never),
    };
  }),
];

/** Goes about the app in one language, and collects what is wrong with its texts. */
async function startTour(page: Page, { isPseudo, words }: (typeof LANGUAGES)[number]) {
  if (isPseudo) await usePseudoLocale(page);
  const faults = new Map<string, string>();
  const text = (id: string) =>
    page.getByText(words(id), { exact: true }).filter({ visible: true }).last();
  return {
    text,
    faults: () => [...faults].map(([fault, place]) => `${place}: ${fault}`),
    press: (id: string) => text(id).dispatchEvent('click'),
    /** Follows a link, and waits for its screen to take the place of the last one. */
    go: async (hash: string) => {
      const shown = await page.evaluateHandle((to) => {
        const before = [...document.querySelectorAll('h1')].map((each) => each.textContent);
        location.hash = to;
        return before.join();
      }, hash);
      await page.waitForFunction(
        (before) =>
          [...document.querySelectorAll('h1')].map((each) => each.textContent).join() !== before,
        shown,
      );
    },
    /** `names` are the same in every language. */
    check: async (place: string, names: readonly string[] = []) => {
      await whole(page);
      await page.evaluate(async () => {
        await document.fonts.ready;
      });
      const found = [
        ...(await clippedText(page)).map((each) => `clipped “${each}”`),
        // The pseudo-locale’s words are longer than any that a translator would keep.
        ...(isPseudo ? [] : await brokenWords(page)).map((each) => `broken “${each}”`),
        ...(isPseudo
          ? await untranslatedText(
              page,
              names.flatMap((name) => name.split(/\W/)),
            )
          : []
        ).map((each) => `untranslated “${each}”`),
      ];
      for (const fault of found) if (!faults.has(fault)) faults.set(fault, place);
    },
  };
}

function fullRecord() {
  const day = new Date().toLocaleDateString('sv');
  const extras: object[] = [
    { variant: 'monte-carlo', options: {} },
    { options: { draw: '3', passes: '3', scoring: 'vegas' }, isStake: true, score: -1234 },
    { deal: { number: 999_999_999, kind: 'daily', day }, elapsedMs: 4_000_000 },
  ];
  return { 'results:2026-12-31': resultsLike('WLWWHILWWW', (i) => ({ endedAt: i, ...extras[i] })) };
}

for (const language of LANGUAGES) {
  test.describe(`at 320 px in ${language.name}, every text is whole`, () => {
    test.use({ locale: language.locale });

    test('on the screens and at the end of a game', async ({ page }) => {
      const { text, press, go, check, faults } = await startTour(page, language);
      await plant(page, { ...savedGame(finishable()), ...fullRecord() });
      await page.goto('./');
      await text('tool.finish').waitFor();
      await check('the toolbar with Finish');
      for (const hash of SCREENS) {
        await go(hash);
        await check(hash, hash === '#/settings' ? [...LANGUAGE_NAMES, ...CARD_LETTERS] : []);
      }
      await page
        .getByRole('region', { name: language.words('stats.history') })
        .getByRole('button')
        .first()
        .dispatchEvent('click');
      await page.getByRole('dialog').waitFor();
      await check('a result');
      await go('#/stats');
      await press('stats.resetAll');
      await text('stats.erase').waitFor();
      await check('the question before a reset');
      await go('#/play');
      await press('tool.finish');
      await text('won.title').waitFor();
      await check('the summary');

      await plant(page, savedGame(deadEnd('lost')));
      await page.goto('./');
      await page.locator('.ending').waitFor();
      await check('a dead end');
      expect(faults()).toEqual([]);
    });

    test('in the sheets, bars and remarks of the table', async ({ page }) => {
      const { text, press, check, faults } = await startTour(page, language);
      await page.goto('./#/play/klondike?deal=617');
      await text('lesson.offer').waitFor();
      await check('the offer of a lesson');

      const remarks = page.getByRole('status');
      const remarkAfter = async (place: string, act: () => Promise<void>) => {
        const before = (await remarks.allTextContents()).join('');
        await act();
        await expect
          .poll(async () => ['', before].includes((await remarks.allTextContents()).join('')))
          .toBe(false);
        await check(place);
      };
      // The last card, the five of clubs, may not go on the column beside it.
      await remarkAfter('a refusal', async () => {
        const cards = page
          .getByRole('group', { name: language.words('table.cards') })
          .getByRole('button');
        await cards.last().press('Enter');
        await page.keyboard.press('ArrowLeft');
        await page.keyboard.press('Enter');
      });
      await remarkAfter('a hint', () => press('tool.hint'));

      for (const [item, sign] of [...SHEETS.map((id) => [id, undefined] as const), ...MODES]) {
        await press('tool.more');
        await text('menu.howToPlay').waitFor();
        if (item === SHEETS[0]) await check('the menu');
        await press(item);
        await text('menu.howToPlay').waitFor({ state: 'detached' });
        await (sign ? text(sign) : page.getByRole('dialog')).waitFor();
        await check(item);
        await page.goBack();
        await (sign ? text(sign) : page.getByRole('dialog')).waitFor({ state: 'detached' });
      }

      await page.keyboard.press('d');
      await press('tool.more');
      await press('review.title');
      await press('replay.peek');
      await page.locator('.stack-preview').dispatchEvent('click');
      await text('replay.hidden').waitFor();
      await check('the hidden cards');
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      await page.keyboard.press('Escape');
      await text('tool.more').waitFor();

      const openers = SHEET_KEYS.map((key) => () => page.keyboard.press(key));
      for (const open of [() => press('tool.new'), ...openers]) {
        await open();
        await check(await page.getByRole('dialog').getByRole('heading').innerText());
        await page.goBack();
        await page.getByRole('dialog').waitFor({ state: 'detached' });
      }

      // Too long for the strip in any language.
      await page.evaluate(() => (location.hash = `#/play/klondike?draw=${'9'.repeat(40)}`));
      await text('link.bad').waitFor();
      await check('the notice of a bad link', ['draw']);
      await page.locator('.notices .read-all').dispatchEvent('click');
      await text('menu.notices').waitFor();
      await check('the notice in full', ['draw']);
      expect(faults()).toEqual([]);
    });

    test('on the table and in the rules of every game', async ({ page }) => {
      const { go, check, faults } = await startTour(page, language);
      await page.goto('./#/about');
      await page.getByRole('heading', { level: 2 }).first().waitFor();
      for (const { id, title, otherNames } of GAMES.flatMap(listingsOf)) {
        await go(`#/play/${id}?deal=999999999`);
        await page.waitForFunction(
          (name) => document.querySelector('h1')?.textContent === name,
          language.words(title),
        );
        await check(`the table of ${id}`);
        await go(`#/rules/${id}`);
        await page.locator('h2').first().waitFor();
        await check(`the rules of ${id}`, otherNames);
      }
      expect(faults()).toEqual([]);
    });
  });
}
