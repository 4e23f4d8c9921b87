/** Each language's name for itself, and the locale of its dates and numbers where the phone has another language. */
export const LANGUAGES = {
  en: { name: 'English', locale: 'en-GB' },
  de: { name: 'Deutsch', locale: 'de' },
  es: { name: 'Español', locale: 'es' },
  fr: { name: 'Français', locale: 'fr' },
  it: { name: 'Italiano', locale: 'it' },
  pl: { name: 'Polski', locale: 'pl' },
  pt: { name: 'Português (BR)', locale: 'pt-BR' },
  ru: { name: 'Русский', locale: 'ru' },
  ja: { name: '日本語', locale: 'ja' },
} as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as readonly Language[];

export const isLanguage = (code: string): code is Language => Object.hasOwn(LANGUAGES, code);

const languageOf = (tag: string): string => tag.toLowerCase().replace(/[-_@].*/, '');

/** The first of the phone's languages that the app speaks. */
export const phoneLanguage = (tags: readonly string[]): Language =>
  tags.map(languageOf).find(isLanguage) ?? 'en';

/** The phone's own way with dates and numbers, provided that it belongs to the language of the text. */
export const localeFor = (language: Language, tags: readonly string[]): string =>
  // A browser may report a tag that Intl rejects, such as "en-US@posix".
  tags.find((tag) => languageOf(tag) === language && /^\w\w(-[A-Za-z]{2}|-\d{3})?$/.test(tag)) ??
  LANGUAGES[language].locale;
