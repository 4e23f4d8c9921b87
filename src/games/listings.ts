import { type Message, msg } from '../core/engine/message';
import type { Options } from '../core/engine/options';
import type { Variant } from '../core/engine/variant';

/**
 * A game as players know it: a variant, or one of its presets, as Golf is of Base. Each has its own
 * title, star, saved game and choices.
 */
export interface Listing {
  readonly id: string;
  readonly title: Message;
  readonly tagline: Message;
  readonly otherNames: readonly string[];
  readonly variant: Variant;
  /** The options that make it this game and not another of its variant. */
  readonly options: Options;
}

/** A game as records name it. The options are complete, so that a change of defaults changes no record. */
export interface GameRef {
  readonly variant: string;
  readonly options: Options;
}

/** The ids of players' own games start with this. The number is the version of their spelling. */
export const OWN_PREFIX = 'own1-';

export const isOwnId = (id: string): boolean => id.startsWith(OWN_PREFIX);

/**
 * A player's game may have any name, even Klondike, so this is shown with it. It also says that the
 * rules are old, because the end of a long title may be cut off.
 */
export function ownMark({ id, title }: Pick<Listing, 'id' | 'title'>): Message[] {
  if (!isOwnId(id) || title.id === 'own.unnamed') return [];
  const mark = msg('own.unnamed');
  return [title.id === 'own.former' ? msg('own.former', { name: mark }) : mark];
}

/** The title beside `ownMark`, which need not say again that the rules are old. */
export const bareTitle = (title: Message): Message =>
  title.id === 'own.former' ? { ...title, id: 'own.named' } : title;

/** The variant's own listing first. */
export function listingsOf(variant: Variant): [Listing, ...Listing[]] {
  const presets = (variant.presets ?? []).map((preset) => ({
    ...preset,
    variant,
    options: preset.options as Options,
  }));
  const defaults = presets
    .flatMap(({ options }) => Object.keys(options))
    .map((name) => [name, variant.options[name]?.choices[0].value ?? ''] as const);
  const { id, title, tagline, otherNames } = variant;
  return [
    { id, title, tagline, otherNames, variant, options: Object.fromEntries(defaults) },
    ...presets,
  ];
}

export const hasOptions = (options: Options, wanted: Options): boolean =>
  Object.entries(wanted).every(([name, value]) => options[name] === value);

export function listingOf({ variant, options }: { variant: Variant; options: Options }): Listing {
  const [own, ...presets] = listingsOf(variant);
  return presets.find((preset) => hasOptions(options, preset.options)) ?? own;
}
