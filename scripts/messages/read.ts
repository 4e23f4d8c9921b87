import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { type Language, LANGUAGES } from '../../src/i18n/languages';
import { createTranslator, type Translator } from '../../src/i18n/translator';

export interface Entry {
  readonly id: string;
  /** Relative to src, with forward slashes. */
  readonly file: string;
  readonly tokens: CompiledMessage;
}

export const sourceFiles = (): string[] =>
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .sort();

function textsIn(file: string, json: string): Record<string, string> {
  try {
    return JSON.parse(json) as Record<string, string>;
  } catch (cause) {
    throw new Error(`src/${file} is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}

/** An id that is written twice is listed twice, where JSON.parse alone would hide the first. */
export function entriesIn(file: string, bytes: Uint8Array): Entry[] {
  const json = new TextDecoder().decode(bytes);
  const texts = textsIn(file, json);
  return [...json.matchAll(/"((?:[^"\\]|\\.)*)"\s*:\s*"(?:[^"\\]|\\.)*"/g)].map(([, id = '']) => {
    try {
      return { id, file, tokens: compileMessageOrThrow(texts[id] ?? '') };
    } catch (cause) {
      throw new Error(`src/${file}: “${id}” is not a valid ICU message.`, { cause });
    }
  });
}

/** Every message of a language, from the `messages` folders of the source. */
export const entriesOf = (language: Language): Entry[] =>
  sourceFiles()
    .filter((file) => file.endsWith(`/messages/${language}.json`))
    .flatMap((file) => entriesIn(file, readFileSync(join('src', file))));

export const catalogueOf = (entries: readonly Entry[]): Record<string, CompiledMessage> =>
  Object.fromEntries(entries.map(({ id, tokens }) => [id, tokens]));

/** For commands and tests, which read the catalogues from the source. */
export const translatorFor = (language: Language): Translator =>
  createTranslator(LANGUAGES[language].locale, catalogueOf(entriesOf(language)), (id) => {
    throw new Error(`There is no message “${id}” in the language “${language}”.`);
  });

export interface Placeholder {
  readonly name: string;
  /** The grammatical form that is asked for: "acc" in {card_acc}. */
  readonly form: string | undefined;
  readonly type: string | undefined;
  /** The branches of a plural or a select. */
  readonly choices: Readonly<Record<string, CompiledMessage>>;
}

/** Those inside plurals and selects too. */
export const placeholdersIn = (tokens: CompiledMessage): Placeholder[] =>
  tokens.flatMap((token) => {
    if (typeof token === 'string') return [];
    const [placeholder, type, format] = token;
    const [name = '', form] = placeholder.split('_');
    const branches = Object.entries(typeof format === 'object' && format ? format : {});
    const choices = Object.fromEntries(
      branches.filter(([, branch]) => Array.isArray(branch)),
    ) as Placeholder['choices'];
    return [{ name, form, type, choices }, ...Object.values(choices).flatMap(placeholdersIn)];
  });
