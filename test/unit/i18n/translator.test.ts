import { expect, test } from 'vitest';
import { catalogueOf, entriesIn, entriesOf } from '../../../scripts/messages/read';
import { cardName, rankName } from '../../../src/core/engine/card-names';
import { duration, type Message, msg, oneOf } from '../../../src/core/engine/message';
import { type Language, localeFor, phoneLanguage } from '../../../src/i18n/languages';
import { createTranslator } from '../../../src/i18n/translator';

/** Words one text among the real messages of a language. */
function word(language: Language, text: string, values: Message['values']) {
  const entries = [...entriesOf(language), ...entriesIn('', Buffer.from(JSON.stringify({ text })))];
  const t = createTranslator(localeFor(language, []), catalogueOf(entries), (id) => `?${id}`);
  return t({ id: 'text', values } as unknown as Message);
}

const [ace, queen, king] = [rankName(1), rankName(12), rankName(13)];
const queenOfSpades = Array.from({ length: 64 }, (_, card) => cardName(card)).find(
  (card) => word('en', '{card}', { card }) === 'Queen of spades',
)!;

test('a noun takes the case that its sentence asks for, and gives its gender', () => {
  const values = { card: queenOfSpades, onto: king };
  expect(word('ru', 'Положите {card_acc} на {onto_acc}.', values)).toBe(
    'Положите даму пик на короля.',
  );
  const open = '{card} {card_gender, select, f {открыта} other {открыт}}';
  expect(word('ru', open, values)).toBe('Дама пик открыта');
  expect(word('ru', open, { card: ace })).toBe('Туз открыт');
});

test('every noun of a list is inflected', () => {
  expect(word('ru', 'Нет {all_gen}', { all: [ace, queen, king] })).toBe('Нет туза, дамы и короля');
  expect(word('en', 'Play {any_a}', { any: oneOf([ace, king]) })).toBe('Play an ace or a king');
});

test.each([
  [1, '1 ход'],
  [3, '3 хода'],
  [11, '11 ходов'],
  [21, '21 ход'],
  [12_345, '12\u00a0345 ходов'],
])('%i takes its Russian plural', (n, words) => {
  const text = '{n, plural, one {# ход} few {# хода} many {# ходов} other {# хода}}';
  expect(word('ru', text, { n })).toBe(words);
});

test.each(['C:\\u0041\\x41\\', '#/play/klondike', '{n} <b>', "it's $&"])(
  'a player’s “%s” is shown as it was typed',
  (typed) => {
    expect(word('en', '“{typed}”', { typed })).toBe(`“${typed}”`);
    expect(word('en', '{n, plural, other {# of {typed}}}', { n: 2, typed })).toBe(`2 of ${typed}`);
    const inner = { id: 'card', values: { rank: typed, suit: [typed] } } as const;
    expect(word('en', '“{inner}”', { inner })).toBe(`“${typed} of ${typed}”`);
  },
);

test('times read as on a clock', () => {
  expect(word('en', '{time}', { time: duration(161_999) })).toBe('2:41');
  expect(word('ru', '{time}', { time: duration(3_605_000) })).toBe('1:00:05');
});

test('the language is the first of the phone’s that the app speaks', () => {
  expect(phoneLanguage(['uk-UA', 'RU-ua', 'en'])).toBe('ru');
  expect(phoneLanguage(['constructor', 'fa-IR'])).toBe('en');
});

test.each([
  ['de-AT', 'de'],
  ['pt-PT', 'pt'],
  ['es-MX', 'es'],
  ['es-419', 'es'],
  ['fr-CA', 'fr'],
] as const)('a phone set to %s gets “%s”, and keeps its own dates and numbers', (tag, language) => {
  expect([phoneLanguage([tag, 'en']), localeFor(language, [tag, 'en'])]).toEqual([language, tag]);
});

test('German says where a card is taken from', () => {
  const pile = msg('pile.column', { n: 3 });
  const card = msg('card.from', { card: queenOfSpades, pile });
  expect(word('de', 'Lege {card_acc}', { card })).toBe('Lege die Pik-Dame aus Spalte 3');
});

test('dates and numbers follow the phone only within the language of the text', () => {
  expect(localeFor('en', ['ru-RU', 'en-US'])).toBe('en-US');
  expect(localeFor('en', ['ar-EG'])).toBe('en-GB');
  expect(localeFor('en', ['en-US@posix'])).toBe('en-GB');
  expect(localeFor('ru', ['en-US'])).toBe('ru');
});
