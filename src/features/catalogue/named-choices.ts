// The choices of options that a search names, as "draw 3" and "2 suits" do.
import { attempt, Problem, type Text } from '../../core/engine/message';
import { checkedOptions, type Options } from '../../core/engine/options';
import type { Listing } from '../../games/listings';
import { optionLabels } from '../options/option-labels';
import { countSaid, GENERAL_WORDS, inDigits, isNumber } from './words';

export type Say = (text: Text) => string;

/** What else people call an option of this name, in any language. */
const OTHER_WORDS: Partial<Record<string, string>> = {
  draw: 'turn,flip,deal,cards,Karten,cartas,cartes,karty,карты',
  suits: 'colours,colors,couleurs,スート',
};

/** The words that a choice is known by. An option's name is English, whatever the language. */
function wordsFor({ variant }: Listing, name: string, value: string, say: Say): string {
  const inTitle = variant.options[name]?.inTitle?.(value) ?? [];
  const shown = say([optionLabels(variant, { [name]: value }), inTitle]);
  return [shown, name, OTHER_WORDS[name], value.replace(/\D/g, ' ')].join(' ');
}

interface NamedOption {
  /** Missing if the words name the option, but none of its choices. */
  readonly options?: Options;
  readonly label: Text;
}

/** The first of a game's options that accounts for all of the words, and for at least `fewest`. */
export function optionNamed(
  listing: Listing,
  words: readonly string[],
  say: Say,
  fewest = 1,
): NamedOption | undefined {
  for (const [name, { label, choices }] of Object.entries(listing.variant.options)) {
    const values = choices
      .map(({ value }) => value)
      .filter((value) => (listing.options[name] ?? value) === value)
      .filter((value) => countSaid(wordsFor(listing, name, value, say), words) >= fewest);
    // To name a switch is to ask for it.
    const value = values.length === 1 ? values[0] : values.find((each) => each === 'on');
    if (value) {
      const options = { [name]: value };
      return { options, label: optionLabels(listing.variant, options) };
    }
    if (values.length > 0) return { label };
  }
  return undefined;
}

/** A shorter word, such as "on" or "mit", says too little by itself. */
const SHORTEST_ALONE = 4;

/** The choices among words that come with a game's name. Words that name none are passed over. */
export function choicesAmong(listing: Listing, words: readonly string[], say: Say): Options {
  const everyChoice = Object.entries(listing.variant.options)
    .flatMap(([name, { choices }]) =>
      choices.map(({ value }) => wordsFor(listing, name, value, say)),
    )
    .join(' ');
  // Most words name no choice, and the runs that hold one need not be tried.
  const strange = words.filter(
    (word) => !GENERAL_WORDS.has(word) && !countSaid(everyChoice, [word]),
  );
  let chosen: Options = {};
  for (let from = 0; from < words.length; from++) {
    for (let to = words.length; to > from; to--) {
      const run = words.slice(from, to);
      if (run.some((word) => strange.includes(word))) continue;
      const [first = ''] = run;
      // The number in "spider 2" is its suits, but not the one in "spider 2 decks".
      const isEnough = isNumber(inDigits(first))
        ? words.length === 1
        : first.length >= SHORTEST_ALONE;
      const named = optionNamed(listing, run, say, run.length === 1 && isEnough ? 1 : 2);
      if (!named) continue;
      const next = { ...chosen, ...named.options };
      if (!(attempt(() => checkedOptions(listing.variant, next)) instanceof Problem)) chosen = next;
      from = to - 1;
      break;
    }
  }
  return chosen;
}
