import { msg, Problem } from '../core/engine/message';
import { LANGUAGE_STORED, languageCacheName } from './language-cache';
import type { Language } from './languages';
import type { Catalogue } from './translator';

/** "start" has the words that the first deal shows, and "rest" all the others. */
export type Part = 'start' | 'rest';

/** Where a language comes from: the device if it is stored there, and otherwise the network. */
export interface LanguageFiles {
  /** Rejects with a `Problem`. */
  words(language: Language, part: Part): Promise<Catalogue>;
  /**
   * Gives the page the letters that only this language needs, but not before `notBefore` is done.
   * Rejects with a `Problem`.
   */
  loadFont(language: Language, notBefore?: Promise<unknown>): Promise<void>;
  /** Whether all of it is on the device. */
  isStored(language: Language): Promise<boolean>;
  /** Keeps what has been loaded for offline use, where the browser allows that. */
  store(language: Language): Promise<void>;
}

const CATALOGUES = import.meta.glob<string>('./compiled/*.json', {
  query: '?url',
  import: 'default',
  eager: true,
});
const FONTS = import.meta.glob<string>('../../assets/generated/*-font.woff2', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** Milliseconds after which a download counts as failed. */
const LONGEST_DOWNLOAD = 30_000;

const wordsUrl = (language: Language, part: Part): string =>
  CATALOGUES[`./compiled/${language}-${part}.json`] ?? '';
const fontUrl = (language: Language): string | undefined =>
  FONTS[`../../assets/generated/${language}-font.woff2`];
const urlsOf = (language: Language): string[] =>
  [wordsUrl(language, 'start'), wordsUrl(language, 'rest')].concat(fontUrl(language) ?? []);

export function createLanguageFiles(): LanguageFiles {
  const loaded = new Map<string, ArrayBuffer>();
  const cacheName = languageCacheName(location.href);

  /** Plain HTTP and some private windows have no cache, and a full disk takes nothing. */
  async function withCache<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
    try {
      // In development, a file's name does not change with its content.
      return import.meta.env.DEV ? undefined : await use();
    } catch {
      return undefined;
    }
  }

  const stored = (url: string): Promise<Response | undefined> =>
    withCache(() => caches.match(url, { cacheName, ignoreVary: true }));

  async function download(url: string): Promise<ArrayBuffer> {
    const response =
      (await stored(url)) ?? (await fetch(url, { signal: AbortSignal.timeout(LONGEST_DOWNLOAD) }));
    // The host has only the files of its latest version.
    if (response.status === 404) throw new Problem(msg('i18n.needsUpdate'));
    return response.arrayBuffer();
  }

  /** A file counts as loaded once it has been read, so that an error page is never stored. */
  async function load<Content>(
    url: string,
    read: (bytes: ArrayBuffer) => Promise<Content>,
  ): Promise<Content> {
    try {
      const bytes = loaded.get(url) ?? (await download(url));
      const content = await read(bytes);
      loaded.set(url, bytes);
      return content;
    } catch (cause) {
      throw cause instanceof Problem ? cause : new Problem(msg('i18n.needsConnection'), { cause });
    }
  }

  return {
    words: (language, part) =>
      load(wordsUrl(language, part), (bytes) => new Response(bytes).json() as Promise<Catalogue>),

    async loadFont(language, notBefore): Promise<void> {
      const url = fontUrl(language);
      if (!url || loaded.has(url)) return;
      await load(url, async (bytes) => {
        const font = new FontFace('Inter alphabet', bytes, { weight: '400 700' });
        await Promise.all([font.load(), notBefore]);
        document.fonts.add(font);
      });
    },

    isStored: async (language) => (await Promise.all(urlsOf(language).map(stored))).every(Boolean),

    store: (language) =>
      withCache(async () => {
        const cache = await caches.open(cacheName);
        for (const url of urlsOf(language)) {
          const bytes = loaded.get(url);
          if (bytes && !(await stored(url))) await cache.put(url, new Response(bytes));
        }
        const registration = await navigator.serviceWorker.getRegistration();
        (registration?.installing ?? registration?.waiting)?.postMessage({ type: LANGUAGE_STORED });
      }),
  };
}
