import { expect, test } from 'vitest';
import { dealt, Position } from '../../../test/support/position';
import { say } from '../../../test/support/words';
import { attempt, Problem } from '../../core/engine/message';
import { freecell } from './rules';

const deal = dealt(freecell, 24);
const pasting = deal.game.pasting!;
const LINES = [1, 2, 3, 4, 5, 6, 7, 8].map((n) => deal.cards(`column${n}`));
const TEXT = LINES.join('\n');
const read = (text: string) => new Position(deal.game, pasting.tableOf(pasting.codeOf(text)));
const HEADER = 'Foundations: H-0 C-0 D-0 S-0\nFreecells:\n';
const UNDER_WAY =
  'Foundations: H-10 C-K D-J S-q\nFreecells: KS - QD -\n: KH JH\n:\n: KD QH\n:\n:\n:\n:\n:';

test.each([
  TEXT,
  `\r\n${LINES.join('\r\n')}\r\n`,
  TEXT.toLowerCase().replaceAll('t', '10'),
  HEADER + LINES.map((line) => `: ${line}`).join('\n'),
  HEADER + TEXT,
])('reads a deal with its line breaks kept, spaced or dropped: %#', (text) => {
  for (const ending of ['\n', ' | ', ' ', '']) {
    const pasted = text.replaceAll(/\r?\n/g, ending);
    expect(pasting.isLayout(pasted)).toBe(true);
    expect(read(pasted).table.key()).toBe(deal.table.key());
  }
});

const withSigns = (text: string, signs: string, after = '') =>
  text.replaceAll(/(?<=\b\w)[SHCD]\b/g, (suit) => signs['SHCD'.indexOf(suit)]! + after);
const ROWS = [0, 1, 2, 3, 4, 5, 6]
  .map((row) => LINES.map((line) => line.split(' ')[row]).join(' '))
  .join('\n');

test.each([
  withSigns(TEXT, '♠♥♣♦'),
  withSigns(TEXT, '♠♥♣♦', '\uFE0F').replaceAll('T', '10'),
  withSigns(TEXT, '♤♡♧♢', '\uFE0E').replaceAll(/[♤♡♧♢]/g, ' $&'),
  TEXT.replaceAll(' ', ', '),
  `\`\`\`text\n${HEADER}${TEXT}\n\`\`\``,
  `> Hi\n>\n${TEXT.replaceAll(/^/gm, '> ')}`,
  `Help! Stuck on this one:\n\n${TEXT}`,
  `Deal 24 in FreeCell:\n${HEADER}${TEXT}\n\nIs the QS as stuck as it looks? Thanks! :)`,
  `Привет 🙂\nhttps://example.com/cards\n---\n“${TEXT}”.`,
  `Try this: ${LINES.join(' ')}`,
  LINES.map((line, i) => `Column ${i + 1}: ${line}`).join('\n'),
  ...['-- \nAl', '--\nAlice Smith\n555 0123', '-- \nJD', '-- Al', '- Jo', 'Ed', 'Thanks,\nJD'].map(
    (signature) => `${TEXT}\n${signature}`,
  ),
  `Al,\n${HEADER}${TEXT}\n\n-- \nJo`,
  `${ROWS}\n-- \nAl`,
  ROWS,
  `Hello\n1 2 3 4 5 6 7 8\n${withSigns(ROWS, '♠♥♣♦')}`,
])('reads a deal as people paste it: %#', (text) => {
  for (const pasted of [text, text.replaceAll('\n', ' | ')]) {
    expect(pasting.isLayout(pasted)).toBe(true);
    expect(pasting.codeOf(pasted)).toBe(pasting.codeOf(TEXT));
  }
});

const [ENGLISH, GERMAN, FRENCH, POLISH, RUSSIAN] = [
  'A 2 3 4 5 6 7 8 9 10 J Q K',
  'A 2 3 4 5 6 7 8 9 10 B D K',
  'A 2 3 4 5 6 7 8 9 10 V D R',
  'A 2 3 4 5 6 7 8 9 10 W D K',
  'Т 2 3 4 5 6 7 8 9 10 В Д К',
];
const lettered = (ranks: string, suits: string, form = 'rs', text = TEXT) =>
  text.replaceAll(/\b([A2-9TJQK])([SHCD])\b/g, (_, rank: string, suit: string) =>
    form
      .replace('s', suits['SHCD'.indexOf(suit)]!)
      .replace('r', ranks.split(' ')['A23456789TJQK'.indexOf(rank)]!),
  );

test.each([ENGLISH, GERMAN, FRENCH, POLISH, RUSSIAN])(
  'reads %s before or after a suit',
  (ranks) => {
    const ways = [
      ...['rs', 'sr'].map((form) => lettered(ranks, 'SHCD', form)),
      ...['rs', 'sr', 'r s', 's r', 's\uFE0Fr'].map((form) => lettered(ranks, '♠♥♣♦', form)),
      lettered(ranks, '♠♥♣♦', 'sr').replaceAll(' ', ''),
      lettered(ranks, '♠♥♣♦', 'sr', ROWS),
    ];
    for (const text of ways.flatMap((way) => [way, `Was tun? Да, вот так:\n${way}\n-- \nAl`])) {
      expect(pasting.isLayout(text), text).toBe(true);
      expect(pasting.codeOf(text), text).toBe(pasting.codeOf(TEXT));
    }
  },
);

test('a greeting that spells a card in another notation is no part of a whole layout', () => {
  expect(pasting.codeOf(`Ha!\n${TEXT}\nDr`)).toBe(pasting.codeOf(TEXT));
});

test.each([
  UNDER_WAY,
  lettered(GERMAN, 'SHCD', 'sr', UNDER_WAY).replace('D-J S-q', 'D-B S-D'),
  lettered(RUSSIAN, '♠♥♣♦', 'rs', UNDER_WAY).replace('C-K D-J S-q', '♣-К ♦-В ♠-Д'),
  `Help:\n${withSigns(UNDER_WAY, '♠♥♣♦').replace('H-', '♥-')}\nThanks`,
  UNDER_WAY.replaceAll('\n', ' '),
  `${UNDER_WAY}\n-- \nAl`,
  'Foundations: H-10 C-K D-J S-q\nFreecells: KS -- QD --\nKH JH\n--\nKD QH\n-- \nAl',
])('reads a game under way: %#', (text) => {
  const at = read(text);
  expect([at.sizes('foundation'), at.sizes('cell')]).toEqual([
    [12, 10, 13, 11],
    [1, 1, 0, 0],
  ]);
  expect([at.cards('column1'), at.cards('column2'), at.cards('column3')]).toEqual([
    'KH JH',
    '',
    'KD QH',
  ]);
  expect(pasting.codeOf(text)).toBe('qtkjksqdzkhjhzzkdqhzzzzz');
});

test.each([
  [TEXT.replace('QS', ''), 'Missing from the layout: queen of spades.'],
  [`${TEXT} 4C`, 'more than once: four of clubs.'],
  [TEXT.replace('QS', '4C'), 'more than once: four of clubs. Missing: queen of spades.'],
  [TEXT.replace('QS', '1S'), '“1S” is not a card'],
  [`Hi!\n${withSigns(TEXT.replace('QS', '1S'), '♠♥♣♦')}`, '“1♠” is not a card'],
  [lettered(GERMAN, 'PHKK'), 'The suit of “4K” is not clear.'],
  [lettered(RUSSIAN, 'ПЧТБ'), 'The suit of “4Т” is not clear.'],
  [lettered(RUSSIAN.replace('Т', 'T'), '♠♥♣♦'), 'T can mean either'],
  [lettered('A 2 3 4 5 6 7 8 9 Т J Q K', 'SHCD'), 'T can mean either'],
  [
    `Freecells: QS\n${ROWS.replace(/.. ?\s*$/, '').replace('QS', ROWS.trim().slice(-2))}`,
    'look like rows',
  ],
  [ROWS.replace('QS', 'QX'), '“QX” is not a card'],
  [`${TEXT.replace('QS', 'QX')}\n-- \nAl`, '“QX” is not a card'],
  [`${TEXT.replace('QS', '')}\n-- \nAl`, 'Missing from the layout: queen of spades.'],
  [UNDER_WAY.replace(/ QH[^]*/, '\nQJ'), '“QJ” is not a card'],
  [UNDER_WAY.replace(/ QH[^]*/, '\n--\n1H'), '“1H” is not a card'],
  [`${TEXT}\n\n${TEXT}`, 'This text has 2 layouts.'],
  [`${ROWS}\n-- \nAl\nAnd now:\n${UNDER_WAY}`, 'This text has 2 layouts.'],
  [`${UNDER_WAY}\n`.repeat(3), 'This text has 3 layouts.'],
  [`1S\n${TEXT}`, '“1S” is not a card'],
  [`${TEXT}\n11H\nThanks`, '“11H” is not a card'],
  [`${TEXT} Queen`, '“QUEEN” is not a card'],
  [TEXT.replace('\n', '\nand then\n'), '“AND” is not a card'],
  [TEXT.replace('\n', ' '), 'This one has 7.'],
  [UNDER_WAY.replaceAll('\n:', ' '), 'where the columns end'],
  [UNDER_WAY.replace('\n: KH JH\n:\n: KD', ' KH JH KD\n:'), 'more than four cards in the cells'],
  ['Foundations: H-K C-K D-K S-K', 'already won'],
])('says what is wrong with a layout: %#', (text, reason) => {
  expect(say((attempt(() => pasting.codeOf(text)) as Problem).text)).toContain(reason);
});

const wrapped = (text: string) => text.replace(LINES[2]!, LINES[2]!.replace(/ (?=.. ..$)/, '\n'));
const TAIL = LINES[2]!.slice(-5);

test.each([
  [wrapped(TEXT), `This one has 9. Look at line 4 (“${TAIL}”).`],
  [wrapped(`Help!\n\n${HEADER}${TEXT}`), `Look at line 8 (“${TAIL}”).`],
  [UNDER_WAY.replace('KD QH', 'KD\nQH'), 'This one has 9. Look at line 6 (“QH”).'],
  [TEXT.replace(`${LINES[4]}\n`, `${LINES[4]} `), 'This one has 7. Look at line 5 ('],
  [TEXT.replace(LINES[6]!, `1S ${LINES[6]}`), '10H. Look at line 7 (“1S '],
  [`${TEXT} 4C`, `Look at line 1 (“${LINES[0]}”) and line 8 (`],
  [
    UNDER_WAY.replace(' -\n: KH JH', ' KH JH KD\n:').replace(': KD', ':'),
    'cells. Look at line 2 (',
  ],
])('names the line to mend: %#', (text, reason) => {
  for (const ending of ['\n', '\r\n', ' | ']) {
    const problem = attempt(() => pasting.codeOf(text.replaceAll('\n', ending))) as Problem;
    expect(say(problem.text)).toContain(reason);
  }
});

test.each(['sa', '♠a', 'дs', ' ', '\n', 'h-', ': ', '1', 'kk\n'])(
  'a long run of “%s” is refused',
  (unit) => {
    const text = `AS 2S 3S\n${unit.repeat(1000)}x 4S`;
    expect(attempt(() => pasting.codeOf(text))).toBeInstanceOf(Problem);
  },
);

test('a code that has been cut short is refused, and a number or a link is no layout', () => {
  const code = pasting.codeOf(TEXT);
  for (let length = 0; length < code.length; length++)
    expect(attempt(() => pasting.tableOf(code.slice(0, length)))).toBeInstanceOf(Problem);
  expect(
    [
      '617',
      'Deal 617',
      'That has cards',
      'https://example.com/as/th/4c',
      `#/play/freecell?layout=${code}`,
    ].filter((text) => pasting.isLayout(text)),
  ).toEqual([]);
});
