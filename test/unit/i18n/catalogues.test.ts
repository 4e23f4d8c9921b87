import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { catalogueOf, entriesOf, translatorFor } from '../../../scripts/messages/read';
import { msg, Problem } from '../../../src/core/engine/message';
import { Catalogues } from '../../../src/i18n/catalogues';
import type { LanguageFiles } from '../../../src/i18n/language-files';
import { type Language, LANGUAGE_CODES } from '../../../src/i18n/languages';

const page = { title: '', documentElement: { lang: '' } };

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', page);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A device whose "start" part has the title, and whose "rest" has everything else. */
function device(...onDevice: Language[]) {
  const stored = new Set(onDevice);
  const network = { isUp: true, delay: {} as Partial<Record<Language, number>> };
  const fetch = async (language: Language) => {
    if (stored.has(language)) return;
    const delay = network.delay[language];
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
    if (!network.isUp) throw new Problem(msg('i18n.needsConnection'));
  };
  const files: LanguageFiles = {
    async words(language, part) {
      await fetch(language);
      const isAtStart = (id: string) => id === 'i18n.pageTitle';
      return catalogueOf(
        entriesOf(language).filter(({ id }) => isAtStart(id) === (part === 'start')),
      );
    },
    loadFont: fetch,
    isStored: (language) => Promise.resolve(stored.has(language)),
    store: (language) => Promise.resolve(void stored.add(language)),
  };
  const catalogues = new Catalogues(['en-US'], files);
  return { catalogues, stored, network, spades: () => catalogues.translator.value('suit.spades') };
}

test('a change switches the words, the title and the page’s language, and stores it', async () => {
  const { catalogues, stored, spades } = device();
  await catalogues.start('en');
  expect(page).toEqual({ title: 'Patience', documentElement: { lang: 'en-US' } });
  await catalogues.change('ru');
  expect([catalogues.language.value, spades(), [...stored]]).toEqual(['ru', 'Пики', ['ru']]);
  expect(page).toEqual({ title: 'Пасьянсы', documentElement: { lang: 'ru' } });
});

test('every language has a title of its own for the page', () => {
  const titles = LANGUAGE_CODES.map((language) => translatorFor(language)('i18n.pageTitle'));
  expect(new Set(titles).size).toBe(LANGUAGE_CODES.length);
});

test('storing the choice, which asks for the same language again, does not reword the page', async () => {
  const { catalogues } = device();
  await catalogues.start('en');
  await catalogues.change('ru');
  const translator = catalogues.translator.value;
  await catalogues.change('ru');
  expect(catalogues.translator.value).toBe(translator);
});

test('a change without a connection changes nothing', async () => {
  const { catalogues, network } = device('en');
  network.isUp = false;
  await catalogues.start('en');
  await expect(catalogues.change('ru')).rejects.toBeInstanceOf(Problem);
  expect([catalogues.language.value, page.title]).toEqual(['en', 'Patience']);
});

test('the later of two choices wins, and so does a choice over the rest of the old language', async () => {
  const { catalogues, network, spades } = device();
  await catalogues.start('ru');
  network.delay.ru = 500;
  const slow = [catalogues.loadRest(), catalogues.change('ru')];
  await catalogues.change('en');
  await vi.advanceTimersByTimeAsync(500);
  await Promise.all(slow);
  expect(spades()).toBe('Spades');
});

test('the rest is tried until it comes, and only then is the language stored', async () => {
  const { catalogues, network, stored, spades } = device();
  await catalogues.start('ru');
  network.isUp = false;
  expect(spades()).toBe('');
  await vi.advanceTimersByTimeAsync(10_000);
  expect([spades(), [...stored]]).toEqual(['', []]);
  network.isUp = true;
  await vi.advanceTimersByTimeAsync(3000);
  expect([spades(), [...stored]]).toEqual(['Пики', ['ru']]);
});

test.each([0, 30_000])(
  'starting falls back to a stored language when the network fails after %i ms',
  async (delay) => {
    const { catalogues, network } = device('ru');
    Object.assign(network, { isUp: false, delay: { en: delay } });
    void catalogues.start('en');
    await vi.advanceTimersByTimeAsync(4000);
    expect(catalogues.language.value).toBe('ru');
  },
);

test('a first visit waits for a slow network', async () => {
  const { catalogues, network } = device();
  network.delay.ru = 9000;
  void catalogues.start('ru');
  await vi.advanceTimersByTimeAsync(9000);
  expect(catalogues.language.value).toBe('ru');
});
