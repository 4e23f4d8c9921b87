import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { Problem } from '../core/engine/message';
import { createLanguageFiles, type LanguageFiles, type Part } from './language-files';
import { type Language, LANGUAGE_CODES, localeFor } from './languages';
import { type Catalogue, createTranslator, type Translator } from './translator';

/** Milliseconds that starting waits for the network, when another language is on the device. */
const LONGEST_START = 4000;
/** Milliseconds between tries at the rest of a language. */
const RETRY_AFTER = 3000;

interface Loaded {
  readonly language: Language;
  readonly catalogue: Catalogue;
  readonly isWhole: boolean;
}

const pause = (ms: number): Promise<undefined> => new Promise((resolve) => setTimeout(resolve, ms));

/** The words of the chosen language, which are downloaded as they are needed. */
export class Catalogues {
  private readonly loaded = signal<Loaded>({ language: 'en', catalogue: {}, isWhole: false });
  private rest: Promise<void> | undefined;
  /** The latest choice wins, whichever download ends last. */
  private chosen: Language | undefined;
  /** Downloads that were begun before they were asked for. */
  private readonly early = new Map<string, Promise<Catalogue>>();
  private onWhole = (): void => undefined;
  private readonly whole = new Promise<void>((resolve) => (this.onWhole = resolve));

  /** The language on the screen. It is not the one asked for, if that could not be had. */
  readonly language: ReadonlySignal<Language> = computed(() => this.loaded.value.language);

  readonly translator: ReadonlySignal<Translator> = computed(() => {
    const { language, catalogue, isWhole } = this.loaded.value;
    return createTranslator(localeFor(language, this.phoneLanguages), catalogue, (id) => {
      if (isWhole) return id;
      void this.loadRest();
      return '';
    });
  });

  constructor(
    private readonly phoneLanguages: readonly string[],
    private readonly files: LanguageFiles = createLanguageFiles(),
  ) {}

  /** Begins a download that is likely to be needed. A failure is left to whoever needs it. */
  prefetch(language: Language, part: Part): void {
    const words = this.files.words(language, part);
    words.catch(() => undefined);
    this.early.set(`${language}-${part}`, words);
  }

  /** Loads enough of a language to show the first deal, or else a language that is on the device. */
  async start(language: Language): Promise<void> {
    const wanted = this.loadStart(language);
    const prompt = await Promise.race([wanted.catch(() => undefined), pause(LONGEST_START)]);
    this.show(prompt ?? (await this.loadStored()) ?? (await wanted));
  }

  /** Resolves once the language is whole and stored. While the network fails, it keeps trying. */
  loadRest(): Promise<void> {
    return (this.rest ??= this.complete());
  }

  /** Like `loadRest`, but does not wait for the font or for storing. */
  loadWords(): Promise<void> {
    return Promise.race([this.loadRest(), this.whole]);
  }

  /** Switches once all of the language has arrived. It rejects with a `Problem`, and changes nothing, if not. */
  async change(language: Language): Promise<void> {
    if (this.chosen === language && this.language.peek() === language) return;
    this.chosen = language;
    const words = this.loadWhole(language);
    // A new font lays the whole page out again, as new words do, so they share a frame.
    const [whole] = await Promise.all([words, this.files.loadFont(language, words)]);
    if (this.chosen === language) this.show(whole);
    await this.files.store(language);
  }

  private words(language: Language, part: Part): Promise<Catalogue> {
    const key = `${language}-${part}`;
    const begun = this.early.get(key);
    this.early.delete(key);
    return begun ?? this.files.words(language, part);
  }

  private async loadStart(language: Language): Promise<Loaded> {
    // On a first visit the font follows the first deal, and until then the system's own shows the words.
    this.files
      .isStored(language)
      .then((isStored) => (isStored ? this.files.loadFont(language) : undefined))
      .catch(() => undefined);
    return { language, catalogue: await this.words(language, 'start'), isWhole: false };
  }

  private async loadStored(): Promise<Loaded | undefined> {
    for (const language of LANGUAGE_CODES) {
      if (await this.files.isStored(language)) return this.loadStart(language);
    }
    return undefined;
  }

  private async loadWhole(language: Language): Promise<Loaded> {
    const [start, rest] = await Promise.all([
      this.words(language, 'start'),
      this.words(language, 'rest'),
    ]);
    return { language, catalogue: { ...start, ...rest }, isWhole: true };
  }

  private async complete(): Promise<void> {
    while (!this.loaded.peek().isWhole) {
      const { language } = this.loaded.peek();
      try {
        const whole = await this.loadWhole(language);
        if (this.loaded.peek().language !== language) continue;
        this.show(whole);
        await this.files.loadFont(language).catch(() => undefined);
        await this.files.store(language);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        await pause(RETRY_AFTER);
      }
    }
  }

  private show(loaded: Loaded): void {
    this.loaded.value = loaded;
    if (loaded.isWhole) this.onWhole();
    const t = this.translator.peek();
    document.documentElement.lang = t.locale;
    document.title = t('i18n.pageTitle');
  }
}
