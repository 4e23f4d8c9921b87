import { DECK_52 } from '../../core/engine/deck';
import { msg, type Text } from '../../core/engine/message';
import type { Options } from '../../core/engine/options';
import { setUpGame } from '../../core/engine/variant';
import { isOwnId, type Listing, ownMark } from '../../games/listings';
import { optionLabels } from '../options/option-labels';
import { SKILL_NAMES } from '../rules/traits';
import { choicesAmong, optionNamed, type Say } from './named-choices';
import { type Habits, SHELVES, shelved } from './shelves';
import { TITLES } from './titles.generated';
import {
  countSaid,
  GENERAL_WORDS,
  inDigits,
  isNumber,
  isSaidIn,
  SOLITAIRE,
  wordsOf,
} from './words';

export interface Match {
  readonly listing: Listing;
  /** The other name that the search found it by. */
  readonly foundAs?: string | undefined;
  /** The shelf, number of decks or option that the search found it by. */
  readonly foundBy?: string | undefined;
  /** The choices that the search named, which the game then opens with. */
  readonly options?: Options | undefined;
}

/** Japanese and German join it to a game's name. */
const JOINED_SOLITAIRE = new RegExp(`(${SOLITAIRE.join('|')})$`);

/** The names that a query may mean, without spaces. */
function readingsOf(query: string): string[] {
  const words = wordsOf(query);
  const telling = words.filter((word) => !GENERAL_WORDS.has(word)).join('');
  const isSolitaire = telling === '' && words.some((word) => SOLITAIRE.includes(word));
  const name = telling.replace(JOINED_SOLITAIRE, '');
  // A keyboard without umlauts spells "ä" as "ae".
  const withUmlauts = name.replace(/([aou])e/g, '$1');
  return [words.join(''), isSolitaire ? 'solitaire' : telling, name, withUmlauts].filter(Boolean);
}

/** In a shorter word, another letter is as likely another word. */
const SHORTEST_MISSPELT = 5;
/** The distance of a name that was misspelt. */
const SLIP = 4;

/** One letter is wrong, missing or extra, or two are swapped. */
function isSlipFor(typed: string, name: string): boolean {
  const at = Array.from(typed).findIndex((letter, i) => letter !== name[i]);
  const [rest, meant] = [typed.slice(at), name.slice(at)];
  // "Poker" is not a slip for Joker.
  const earliest = typed.length > SHORTEST_MISSPELT ? 0 : 1;
  return (
    at >= earliest &&
    (rest.slice(1) === meant.slice(1) ||
      rest === meant.slice(1) ||
      rest.slice(1) === meant ||
      rest.charAt(1) + rest.charAt(0) + rest.slice(2) === meant)
  );
}

/** Lower is better, and Infinity is no match. Spaces do not count: "free cell" is FreeCell. */
function distance(words: readonly string[], wanted: string): number {
  const whole = words.join('');
  const fits = [
    whole === wanted,
    whole.startsWith(wanted),
    words.some((_, i) => words.slice(i).join('').startsWith(wanted)),
    wanted.length > 2 && whole.includes(wanted),
  ];
  if (fits.includes(true)) return fits.indexOf(true);
  // The number in "spider 2" is no slip of the thumb.
  if (/\d/.test(wanted) && !/\d/.test(whole)) return Infinity;
  return wanted.length >= SHORTEST_MISSPELT && isSlipFor(wanted, whole) ? SLIP : Infinity;
}

const decksOf = ({ variant, options }: Listing): string =>
  String(Math.ceil(setUpGame(variant, options).deck.length / DECK_52.length));

/** What else people call a deck, beside the word of the language on the screen. */
const DECK_WORDS = 'decks packs';

/** By a game's number of decks or its options, which must account for at least `fewest` words. */
function withFacts(
  games: readonly Listing[],
  words: readonly string[],
  say: Say,
  fewest: number,
): Match[] {
  if (words.every((word) => GENERAL_WORDS.has(word))) return [];
  return [
    ...['1', '2'].flatMap((count) => {
      const foundBy = say(msg('catalogue.decks', { count }));
      if (countSaid(`${foundBy} ${count} ${DECK_WORDS}`, words) < fewest) return [];
      return games.flatMap((listing) => (decksOf(listing) === count ? { listing, foundBy } : []));
    }),
    ...games.flatMap((listing) => {
      const named = optionNamed(listing, words, say, fewest);
      return named ? { listing, foundBy: say(named.label), options: named.options } : [];
    }),
  ];
}

/** By the words on a game's tile, then by its shelves. */
function describedBy(games: readonly Listing[], query: string, say: Say, habits: Habits): Match[] {
  const fits = (text: Text): boolean => isSaidIn(say(text), query);
  return [
    ...games
      .filter((game) =>
        [game.tagline, SKILL_NAMES[game.variant.skill], ...ownMark(game)].some(fits),
      )
      .map((listing) => ({ listing })),
    ...SHELVES.filter(({ label }) => fits(label)).flatMap(({ value, label }) =>
      shelved(games, value, habits).map((listing) => ({ listing, foundBy: say(label) })),
    ),
  ];
}

function withChoices(match: Match, options: Options, say: Say): Match {
  const labels = optionLabels(match.listing.variant, options).map(say);
  return labels.length > 0 ? { ...match, options, foundBy: labels.join(' · ') } : match;
}

const onceEach = (matches: readonly Match[]): Match[] =>
  matches.filter(({ listing }, i) => matches.findIndex((each) => each.listing === listing) === i);

const NO_HABITS: Habits = { favourites: [], recent: [], introduced: [] };

/** A long query tries every name once for each run of its words. */
const NAME_WORDS = new Map<string, readonly string[]>();

/** The games with a name that fits one of the readings, best first. */
function namedBy(
  games: readonly Listing[],
  readings: readonly string[],
  say: Say,
): (Match & { readonly order: number })[] {
  function rank(name: string): number {
    const words = NAME_WORDS.get(name) ?? wordsOf(name);
    NAME_WORDS.set(name, words);
    // "3 peaks" is Three Peaks.
    return Math.min(
      ...readings.map((wanted) =>
        distance(/\d/.test(wanted) ? words.map(inDigits) : words, wanted),
      ),
    );
  }
  return games
    .map((listing) => {
      // The id spells the English title, whatever language is on the screen.
      const byTitle = Math.min(
        rank(say(listing.title)),
        isOwnId(listing.id) ? Infinity : rank(listing.id),
      );
      const [foundAs] = [...listing.otherNames, ...(TITLES[listing.title.id] ?? [])]
        .filter((name) => rank(name) < byTitle)
        .sort((a, b) => rank(a) - rank(b));
      // A title comes before another name that fits as well.
      return { listing, foundAs, order: foundAs === undefined ? byTitle : rank(foundAs) + 0.5 };
    })
    .filter(({ order }) => order < Infinity)
    .sort((a, b) => a.order - b.order);
}

/** A name and an option or two. Each run of words is tried, so a pasted text has to be cut short. */
const MOST_WORDS = 8;

/** The games whose whole name is among the words, as in "spider 2 suits". The longest name wins. */
function namedWithin(games: readonly Listing[], words: readonly string[], say: Say): Match[] {
  // In "vegas draw three", the last word is not the game Three.
  const isTelling = (word: string): boolean =>
    !GENERAL_WORDS.has(word) && !isNumber(inDigits(word));
  for (let count = words.length - 1; count > 0; count--) {
    const found = words.slice(count - 1).flatMap((_, i) => {
      const name = words.slice(i, i + count);
      if (!name.some(isTelling)) return [];
      const others = words.toSpliced(i, count).filter((word) => !SOLITAIRE.includes(word));
      // A part of a name is too little to go by, since the other words may mean nothing.
      return namedBy(games, [name.join('')], say)
        .filter(({ order }) => order < 1 || order >= SLIP)
        .map((match) => withChoices(match, choicesAmong(match.listing, others, say), say));
    });
    const withOptions = found.filter(({ options }) => options);
    if (found.length > 0) return onceEach(withOptions.length > 0 ? withOptions : found);
  }
  return [];
}

/** The games that have several of the choices named, as in "vegas draw 1". */
const withSeveralChoices = (
  games: readonly Listing[],
  words: readonly string[],
  say: Say,
): Match[] =>
  games
    .map((listing) => withChoices({ listing }, choicesAmong(listing, words, say), say))
    .filter(({ options = {} }) => Object.keys(options).length > 1);

/** The games that a query names or, failing that, describes or mentions, best first. An empty query lists them all. */
export function searchGames(
  games: readonly Listing[],
  query: string,
  say: Say,
  habits = NO_HABITS,
): Match[] {
  if (query.trim() === '') return games.map((listing) => ({ listing }));
  const words = wordsOf(query);
  const matches = namedBy(games, [...new Set(readingsOf(query))], say);
  // "Two decks" states a fact, and is not about a tile that happens to have both words.
  const stated = words.map(inDigits).some(isNumber) ? withFacts(games, words, say, 2) : [];
  if (stated.length > 0) return onceEach([...stated, ...matches.filter(({ order }) => order < 1)]);
  // Another name may be that of an option, as Wasp is of Scorpion.
  const asSpelt = matches
    .filter(({ order }) => order < SLIP)
    .map((match) => {
      const named = optionNamed(match.listing, wordsOf(match.foundAs ?? ''), say);
      return withChoices(match, named?.options ?? {}, say);
    });
  if (asSpelt.length > 0) return asSpelt;
  const described = [...describedBy(games, query, say, habits), ...withFacts(games, words, say, 1)];
  const found = onceEach([...matches, ...described]);
  if (found.length > 0) return found;
  const first = words.slice(0, MOST_WORDS);
  const mentioned = namedWithin(games, first, say);
  return mentioned.length > 0 ? mentioned : withSeveralChoices(games, first, say);
}
