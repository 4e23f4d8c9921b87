import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ALPHABETS, COMMON_CHARACTERS, IN_SYSTEM_FONT } from '../../../scripts/assets/fonts';
import {
  countSignFaults,
  fontFaults,
  formFaults,
  idFaults,
  leftoverFaults,
  pluralFaults,
  unusedFaults,
  valueFaults,
} from '../../../scripts/messages/check';
import { entriesIn, entriesOf, placeholdersIn, sourceFiles } from '../../../scripts/messages/read';
import { LANGUAGE_CODES } from '../../../src/i18n/languages';

const english = entriesOf('en');

describe.each(LANGUAGE_CODES)('the messages in “%s”', (language) => {
  const entries = entriesOf(language);
  const characters = COMMON_CHARACTERS + (ALPHABETS[language]?.characters ?? '');

  test.each([
    ['have the English ids, once each', () => idFaults(english, entries)],
    ['have the English values', () => valueFaults(english, entries)],
    ['have the plural forms of the language', () => pluralFaults(language, entries)],
    ['ask only for forms that nouns offer', () => formFaults(entries)],
    ['have # only directly in plurals', () => countSignFaults(entries)],
    ['have nothing that a script left behind', () => leftoverFaults(entries)],
  ])('%s', (_, faults) => {
    expect(faults()).toEqual([]);
  });

  // There a card may be a sign, such as 8♦, which has no form that could carry a preposition.
  test('keep prepositions out of the forms of cards in advice', () => {
    const NOT_CARDS = ['pile', 'move'];
    const CASES = [undefined, 'the', 'gen', 'dat', 'acc', 'ins', 'gender'];
    const faults = entries
      .filter(({ id }) => /^(subject|reason|cost)\./.test(id))
      .filter(({ tokens }) =>
        placeholdersIn(tokens).some(
          ({ name, form }) => !NOT_CARDS.includes(name) && !CASES.includes(form),
        ),
      );
    expect(faults.map(({ id }) => id)).toEqual([]);
  });

  if (!IN_SYSTEM_FONT.includes(language))
    test('have only characters that are in the font', () => {
      expect(fontFaults(characters, entries)).toEqual([]);
    });
});

test('the source uses every message', () => {
  const code = sourceFiles()
    .filter((file) => /(?<!\.test|\.generated)\.tsx?$/.test(file))
    .map((file) => readFileSync(`src/${file}`, 'utf8'));
  expect(unusedFaults(code.join('\n'), english)).toEqual([]);
});

const russianFile = (json: string) => entriesIn('x/ru.json', Buffer.from(json));

test('a catalogue may start with a byte-order mark, and one that is not JSON is named', () => {
  expect(russianFile('\uFEFF{\r\n"a": "b"\r\n}')).toMatchObject([{ id: 'a', tokens: ['b'] }]);
  expect(() => russianFile('{ "a": "b", }')).toThrow('src/x/ru.json is not valid JSON');
});

describe('the checks find', () => {
  const one = (text: string, id = 'a') => russianFile(JSON.stringify({ [id]: text }));
  const twice = russianFile('{ "a": "\\"b\\": \\"c\\"", "a": "" }');

  test.each([
    ['a is not translated', idFaults(one(''), [])],
    ['a is not in the English', idFaults([], one(''))],
    ['a is given twice', idFaults(one(''), twice)],
    ['a uses {crad}, which the English lacks', valueFaults(one(''), one('{crad_acc}'))],
    ['a drops {card}', valueFaults(one('{card}'), one(''))],
    ['a drops {n}', valueFaults(one('{n, plural, other {# cards}}'), one(''))],
    ['a takes {card} for a number', valueFaults(one('{card}'), one('{card, number}'))],
    [
      'a has a choice “ture” that the English lacks',
      valueFaults(one('{on, select, true {} other {}}'), one('{on, select, ture {} other {}}')),
    ],
    [
      'a needs few, many, one, other for {n}',
      pluralFaults('ru', one('{n, plural, one {} other {}}')),
    ],
    [
      'a asks for the unknown form “ac”',
      formFaults(one('{form, select, acc {{card_ac}} other {}}')),
    ],
    [
      'a has # outside a plural',
      countSignFaults(one('{n, plural, other {{x, select, other {#}}}}')),
    ],
    ['a has “é”, which the font lacks', fontFaults('caf', one('{n, plural, other {café}}'))],
    ['a has “undefined” in its text', leftoverFaults(one('{form, select, other {undefined}}'))],
    ['b.c is never used', unusedFaults("'b' `${x}.${y}` `a.${z}`", one('', 'b.c'))],
  ])('that %s', (fault, found) => {
    expect(found).toEqual([`x/ru.json: ${fault}`]);
  });

  test('no fault in a dropped count that was never shown, or an id made by a template', () => {
    expect(valueFaults(one('{n, plural, one {it} other {them}}'), one('это'))).toEqual([]);
    expect(unusedFaults('msg(`b.${x}`)', one('', 'b.c'))).toEqual([]);
  });
});
