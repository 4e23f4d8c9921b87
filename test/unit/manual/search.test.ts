import { expect, test } from 'vitest';
import { setUpGame } from '../../../src/core/engine/variant';
import { ALL_GAMES } from '../../../src/features/catalogue/all-games';
import { searchGames } from '../../../src/features/catalogue/search';
import { frontPage, SHELVES, shelved } from '../../../src/features/catalogue/shelves';
import { say } from '../../support/words';
import { translatorFor } from '../../../scripts/messages/read';
import { LANGUAGE_CODES } from '../../../src/i18n/languages';

const search = (query: string) => searchGames(ALL_GAMES, query, say);
const titles = (query: string) => search(query).map(({ listing }) => say(listing.title));

test.each([
  ['FREE CELL', 'FreeCell'],
  ['  montecarlo ', 'Monte Carlo'],
  ['monte-carlo!', 'Monte Carlo'],
  ['Spider Solitaire', 'Spider'],
  ['solitaire', 'Klondike'],
  ...['Solitär', 'solitario', 'réussite', 'pasjans', 'Paciência', 'пасьянс', 'ソリティア'].map(
    (word) => [word, 'Klondike'],
  ),
  ['gioco solitario', 'Klondike'],
  ['スパイダーソリティア', 'Spider'],
  ['すぱいだー', 'Spider'],
  ['Spidersolitär', 'Spider'],
  ['solitario araña', 'Spider'],
  ['raeuber', 'Forty Thieves'],
  ['strassen', 'Streets'],
  ['klon', 'Klondike'],
  ['spyder', 'Spider'],
  ['klondke', 'Klondike'],
  ['40 thieves', 'Forty Thieves'],
  ["baker's dozen", 'Baker’s Dozen'],
  ['pelmanism', 'Memory'],
  ['косынка', 'Klondike'],
  ['пасьянс «Паук»', 'Spider'],
  ['ЁЛОЧКА', 'Herringbone'],
  ['елочка', 'Herringbone'],
  ['перекресток', 'Crossroads'],
  ['солитёр', 'FreeCell'],
  ['Гольф', 'Golf'],
  ['аккордеон', 'Accordion'],
  ['memory game', 'Memory'],
  ['карточная игра паук', 'Spider'],
  ['street', 'Street'],
  ['streets', 'Streets'],
  ['Streets & Alleys', 'Streets and Alleys'],
])('“%s” finds %s first', (query, title) => {
  expect(titles(query)[0]).toBe(title);
});

test('every title and other name finds its own game first', () => {
  for (const { id, title, otherNames } of ALL_GAMES) {
    for (const name of [say(title), ...otherNames]) {
      expect(search(name)[0]?.listing.id, name).toBe(id);
    }
  }
});

test.each(LANGUAGE_CODES)('a title in “%s” is found while the app is in English', (language) => {
  const t = translatorFor(language);
  for (const { id, title } of ALL_GAMES) expect(search(t(title))[0]?.listing.id).toBe(id);
});

test('a title in English is found whatever language the titles are in', () => {
  expect(searchGames(ALL_GAMES, 'monte carlo', () => '')[0]?.listing.id).toBe('monte-carlo');
});

test('a match on another name says which', () => {
  expect(search('wedd')).toMatchObject([{ foundAs: 'Weddings' }]);
  expect(search('monte')[0]!.foundAs).toBeUndefined();
});

test.each([
  ['pairs', 'Pyramid'],
  ['two decks', 'Forty Thieves'],
  ['quick games', 'Golf'],
  ['vegas', 'Klondike'],
  ['4 suits', 'Spider'],
  ['four suits', 'Spider'],
])('“%s” names no game, and finds %s by its tile, shelf or options', (query, title) => {
  expect(titles(query).filter((each) => each === title)).toHaveLength(1);
  expect(titles(query).length).toBeLessThan(ALL_GAMES.length / 2);
});

test.each([
  ['en', 'two decks', '2 decks', '2-deck games', 'two deck', 'double deck', 'two packs'],
  ['de', 'zwei Kartensätze', '2 Kartensätze', 'zwei decks'],
  ['es', 'dos barajas', '2 barajas'],
  ['fr', 'deux jeux', '2 jeux de cartes'],
  ['it', 'due mazzi', '2 mazzi'],
  ['pl', 'dwie talie', '2 talie'],
  ['pt', 'dois baralhos', '2 baralhos'],
  ['ru', 'две колоды', '2 колоды'],
  ['ja', '2組', 'トランプ２組'],
] as const)('in “%s”, “%s” and “%s” find the games of 104 cards', (language, ...queries) => {
  const t = translatorFor(language);
  const large = ALL_GAMES.filter((each) => setUpGame(each.variant, each.options).deck.length > 52);
  expect(large.map(({ id }) => id)).toContain('spider');
  for (const query of queries) {
    const found = searchGames(ALL_GAMES, query, (text) => t(text));
    const ids = found.map(({ listing }) => listing.id);
    expect(ids.sort(), query).toEqual(large.map(({ id }) => id).sort());
  }
});

test('“one deck” finds the other games, and says why', () => {
  expect(titles('1 deck')).not.toContain('Spider');
  expect(titles('one deck')).not.toContain('Forty Thieves');
  expect(search('one deck')).toContainEqual({ listing: ALL_GAMES[0], foundBy: 'One deck' });
});

test('“home made” finds the player’s own games', () => {
  const own = { ...ALL_GAMES[0]!, id: 'own1-x' };
  const found = searchGames([...ALL_GAMES, own], 'home made', say);
  expect(found.map(({ listing }) => listing)).toEqual([own]);
});

test('a match on an option says which, and a name keeps descriptions out', () => {
  expect(search('vegas')[0]!.foundBy).toBe('Scoring: Vegas');
  expect(titles('golf')).toEqual(['Golf']);
});

test.each(LANGUAGE_CODES)('the end of a shelf’s name in “%s” finds its games', (language) => {
  const t = translatorFor(language);
  const name = t('catalogue.kind.pairing');
  const found = searchGames(ALL_GAMES, name.slice(name.indexOf(' ') + 1), (text) => t(text));
  expect(found).not.toEqual([]);
});

test.each([
  ['spider 2 suits', 'Spider'],
  ['2 suit spider', 'Spider'],
  ['spider solitaire two suits', 'Spider'],
  ['spyder 4 suits', 'Spider'],
  ['klondike draw 3', 'Klondike'],
  ['паук 2 масти', 'Spider'],
  ['free cell with 2 cells', 'FreeCell'],
  ['forty theives', 'Forty Thieves'],
  ['easy forty theives', 'Forty Thieves'],
  ['lkondike', 'Klondike'],
])('“%s” finds the game that it mentions', (query, title) => {
  expect(titles(query)[0]).toBe(title);
});

test.each([
  ...[
    'turn 3',
    'draw 3',
    'turn three',
    '3 card solitaire',
    'klondike 3',
    'klondike draw three',
  ].map((query) => ['en', query, 'klondike', { draw: '3' }] as const),
  ['en', 'klondike draw 1', 'klondike', { draw: '1' }],
  ['en', 'vegas klondike, turn one', 'klondike', { scoring: 'vegas', draw: '1' }],
  ['en', 'vegas draw 1', 'klondike', { scoring: 'vegas', draw: '1' }],
  ['en', 'draw three vegas solitaire', 'klondike', { scoring: 'vegas', draw: '3' }],
  ['en', 'turn 1, 3 passes', 'klondike', { passes: '3', draw: '1' }],
  ['en', 'yukon vegas draw 1', 'yukon', undefined],
  ['en', 'klondike 1 pass', 'klondike', { passes: '1' }],
  ['en', 'spider 2 suits', 'spider', { suits: '2' }],
  ['en', 'four suit spider solitaire', 'spider', { suits: '4' }],
  ['en', 'wasp', 'scorpion', { wasp: 'on' }],
  ['en', 'koko strict', 'koko', { strict: 'on' }],
  ['de', 'draw 3', 'klondike', { draw: '3' }],
  ['de', 'Spider zwei Farben', 'spider', { suits: '2' }],
  ['ru', 'косынка по одной', 'klondike', { draw: '1' }],
  ['ja', 'クロンダイク1枚めくり', 'klondike', { draw: '1' }],
  // Vegas scoring fixes the passes, and a link with both would be refused.
  ['en', 'klondike vegas unlimited', 'klondike', { scoring: 'vegas' }],
  ['en', 'spider 2 decks', 'spider', undefined],
  ['en', 'spider 3 suits', 'spider', undefined],
  ['en', 'passes', 'klondike', undefined],
  ['en', '3 peaks', 'tripeaks', undefined],
  ['en', '8 off', 'eight-off', undefined],
  ['ru', '3 пика', 'tripeaks', undefined],
] as const)('in “%s”, “%s” leads to %s with %o', (language, query, id, options) => {
  const t = translatorFor(language);
  const [first] = searchGames(ALL_GAMES, query, (text) => t(text));
  expect([first?.listing.id, first?.options]).toEqual([id, options]);
});

test('a number among other words is not the game Three', () => {
  for (const query of ['turn three', 'klondike draw three', 'klondike 3'])
    expect(titles(query)).toEqual(['Klondike']);
});

test('words that are only general, only part of a name or only like one mention no game', () => {
  for (const query of ['card game', 'poker', 'zzz solitaire', 'zzz s', 'zzz '.repeat(5000)])
    expect(titles(query)).toEqual([]);
});

test('no query lists every game, and nonsense lists none', () => {
  expect(titles('  ')).toHaveLength(ALL_GAMES.length);
  for (const query of ['zzz', '.*', '(', '🂡']) expect(titles(query)).toEqual([]);
});

test('every shelf has games, and recent ones keep their order', () => {
  const habits = {
    favourites: ['well', 'gone'],
    recent: ['maze', 'gone', 'klondike', 'maze'],
    introduced: [],
  };
  const ids = (shelf: (typeof SHELVES)[number]['value']) =>
    shelved(ALL_GAMES, shelf, habits).map(({ id }) => id);
  for (const { value } of SHELVES.filter((each) => each.value !== 'own'))
    expect(ids(value), value).not.toEqual([]);
  expect(ids('recent')).toEqual(['maze', 'klondike']);
  expect(ids('favourites')).toEqual(['well']);
});

test('the front page has each game once, and suggests untried games like the last one played', () => {
  const habits = { favourites: [], recent: ['freecell', 'maze'], introduced: ['seahaven-towers'] };
  const sections = frontPage(ALL_GAMES, habits);
  const ids = sections.map(({ games }) => games.map(({ id }) => id));
  expect(ids.flat().sort()).toEqual(ALL_GAMES.map(({ id }) => id).sort());
  expect(ids[0]!.slice(0, 4)).toEqual(['klondike', 'spider', 'freecell', 'pyramid']);
  expect(say(sections[1]!.heading)).toBe('If you like FreeCell…');
  expect(ids[1]).toHaveLength(3);
  expect(ids[1]).not.toContain('seahaven-towers');
  expect(shelved(ALL_GAMES, 'original', habits)).toHaveLength(31);
});
