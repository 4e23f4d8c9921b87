import { DECK_52 } from '../../core/engine/deck';
import { msg, type Text } from '../../core/engine/message';
import { setUpGame } from '../../core/engine/variant';
import { isOwnId, type Listing, ownMark } from '../../games/listings';
import { optionLabels } from '../options/option-labels';
import { SKILL_NAMES } from '../rules/traits';
import { type Habits, SHELVES, shelved } from './shelves';
import { TITLES } from './titles.generated';

export interface Match {
  readonly listing: Listing;
  /** The other name that the search found it by. */
  readonly foundAs?: string | undefined;
  /** The shelf, number of decks or option that the search found it by. */
  readonly foundBy?: string | undefined;
}

const HIRAGANA_TO_KATAKANA = 0x60;

/** Lower-case words without punctuation or marks, so that "ё" is "е" and "ß" is "ss". */
const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .toUpperCase()
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA))
    .replaceAll('ł', 'l')
    .replaceAll('&', ' and ')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** Alone, each of these means the game that is also called Solitaire. */
const SOLITAIRE = wordsOf(
  'solitaire,patience,solitär,solitaer,solitario,paciencia,réussite,pazienza,pasjans,пасьянс,ソリティア',
);
/** Japanese and German join it to a game's name. */
const JOINED_SOLITAIRE = new RegExp(`(${SOLITAIRE.join('|')})$`);

/** People add these to any game's name, as in "Spider Solitaire". */
const GENERAL_WORDS = new Set([
  ...SOLITAIRE,
  ...Object.values({
    en: 'the,game,games,card,cards',
    de: 'patiencen,spiel,kartenspiel,karten',
    es: 'juego,cartas,naipes',
    fr: 'jeu,cartes',
    it: 'gioco,carte',
    pl: 'gra,karty,karciana',
    pt: 'jogo,baralho',
    ru: 'игра,игры,карты,карточная,карточный',
    ja: 'トランプ,カード,ゲーム',
  }).flatMap(wordsOf),
]);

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
  return (
    at >= 0 &&
    (rest.slice(1) === meant.slice(1) ||
      rest === meant.slice(1) ||
      rest.slice(1) === meant ||
      rest.charAt(1) + rest.charAt(0) + rest.slice(2) === meant)
  );
}

/** Lower is better, and Infinity is no match. Spaces do not count: "free cell" is FreeCell. */
function distance(name: string, wanted: string): number {
  const words = wordsOf(name);
  const whole = words.join('');
  const fits = [
    whole === wanted,
    whole.startsWith(wanted),
    words.some((_, i) => words.slice(i).join('').startsWith(wanted)),
    wanted.length > 2 && whole.includes(wanted),
  ];
  if (fits.includes(true)) return fits.indexOf(true);
  return wanted.length >= SHORTEST_MISSPELT && isSlipFor(wanted, whole) ? SLIP : Infinity;
}

/** Japanese has no spaces, so its words may start anywhere. */
const UNSPACED = /[ァ-鿿]/;

/** Each telling word of the query starts a word of the phrase. */
export function isSaidIn(phrase: string, query: string): boolean {
  const typed = wordsOf(query);
  const telling = typed.filter((word) => !GENERAL_WORDS.has(word));
  const wanted = telling.length > 0 ? telling : typed;
  const said = ` ${wordsOf(phrase).join(' ')}`;
  return (
    wanted.length > 0 &&
    wanted.every((word) => said.includes(UNSPACED.test(word) ? word : ` ${word}`))
  );
}

type Say = (text: Text) => string;

const decksOf = ({ variant, options }: Listing): string =>
  String(Math.ceil(setUpGame(variant, options).deck.length / DECK_52.length));

/** By the words on a game's tile, then by its shelves, its number of decks and its options. */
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
    ...['1', '2'].flatMap((count) => {
      const foundBy = say(msg('catalogue.decks', { count }));
      if (!isSaidIn(`${foundBy} ${count}`, query)) return [];
      return games.flatMap((listing) => (decksOf(listing) === count ? { listing, foundBy } : []));
    }),
    ...games.flatMap((listing) =>
      Object.entries(listing.variant.options).flatMap(([name, { choices }]) =>
        choices.flatMap(({ value }) => {
          if ((listing.options[name] ?? value) !== value) return [];
          const foundBy = say(optionLabels(listing.variant, { [name]: value }));
          // "Suits: Four" is also typed as "4 suits".
          return isSaidIn(`${foundBy} ${value.replace(/\D/g, ' ')}`, query)
            ? { listing, foundBy }
            : [];
        }),
      ),
    ),
  ];
}

const NO_HABITS: Habits = { favourites: [], recent: [], introduced: [] };

/** The games with a name that fits one of the readings, best first. */
function namedBy(
  games: readonly Listing[],
  readings: readonly string[],
  say: Say,
): (Match & { readonly order: number })[] {
  const rank = (name: string): number =>
    Math.min(...readings.map((wanted) => distance(name, wanted)));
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
function namedWithin(games: readonly Listing[], query: string, say: Say): Match[] {
  const words = wordsOf(query).slice(0, MOST_WORDS);
  for (let count = words.length - 1; count > 0; count--) {
    const runs = words.slice(count - 1).map((_, i) => words.slice(i, i + count));
    const readings = runs
      .filter((run) => run.some((word) => !GENERAL_WORDS.has(word)))
      .map((run) => run.join(''));
    // A part of a name is too little to go by, since the other words are ignored.
    const found = namedBy(games, readings, say).filter(({ order }) => order < 1 || order >= SLIP);
    if (found.length > 0) return found;
  }
  return [];
}

/** The games that a query names or, failing that, describes or mentions, best first. An empty query lists them all. */
export function searchGames(
  games: readonly Listing[],
  query: string,
  say: Say,
  habits = NO_HABITS,
): Match[] {
  if (query.trim() === '') return games.map((listing) => ({ listing }));
  const matches = namedBy(games, [...new Set(readingsOf(query))], say);
  const asSpelt = matches.filter(({ order }) => order < SLIP);
  if (asSpelt.length > 0) return asSpelt;
  const found = [...matches, ...describedBy(games, query, say, habits)].filter(
    ({ listing }, i, all) => all.findIndex((each) => each.listing === listing) === i,
  );
  return found.length > 0 ? found : namedWithin(games, query, say);
}
