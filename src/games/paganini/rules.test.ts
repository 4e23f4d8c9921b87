import { expect, test } from 'vitest';
import { paganini } from './rules';
import { offersFinish, places } from '../../../test/support/played';
import { dealt, position } from '../../../test/support/position';

const REDEAL = 'redeal stock1 stock1 1';
const sorted = (suit: string) => 'A 6 7 8 9 T J Q K'.replace(/\w/g, `$&${suit}`) + ' -';
const rows = (first: string, second: string) =>
  places([first, second, sorted('C'), sorted('D')].join(' '));
const mixed = rows('AS 6S - 9H 7S KS 8S TS JS QS', 'AH 6H 7H KH - 8H TH JH QH 9S');
const row = (at: { cards(name: string): string }, r: number) =>
  Array.from({ length: 10 }, (_, i) => at.cards(`place${10 * r + i + 1}`) || '-').join(' ');

test('the aces head the rows and leave four gaps', () => {
  const deal = dealt(paganini, 1);
  expect([0, 1, 2, 3].map((r) => row(deal, r)[0])).toEqual(['A', 'A', 'A', 'A']);
  expect(deal.sizes('place').filter((size) => size === 0)).toHaveLength(4);
});

test('a gap takes what follows its left neighbour or comes before its right one', () => {
  expect(position(paganini, mixed).moves).toEqual([
    'build place5 place3 1',
    'build place16 place3 1',
    'build place13 place15 1',
    REDEAL,
  ]);
});

test('a gap is marked with the cards that it takes, once each, or as closed', () => {
  const start = position(paganini, mixed);
  expect(start.mark('place3')).toEqual({ text: '7♠\n8♥' });
  expect(start.mark('place15')).toEqual({ text: '7♥' });
  expect(start.mark('place30')).toEqual({ icon: 'closed' });
  expect(position(paganini, mixed, { traditional: 'on' }).mark('place3')).toEqual({ text: '7♠' });
  const between = position(paganini, rows('AS 6S - 8S 7S 9S TS JS QS KS', sorted('H')));
  expect(between.mark('place3')).toEqual({ text: '7♠' });
});

test('in the traditional game only the left neighbour counts', () => {
  expect(position(paganini, mixed, { traditional: 'on', redeals: '0' }).moves).toEqual([
    'build place5 place3 1',
  ]);
});

test('a six follows an ace, and an ace never moves, even before a six', () => {
  const start = position(
    paganini,
    rows('AS - 6H 6S 7S 8S 9S TS JS QS', 'AH 7H 8H 9H TH JH QH KS KH -'),
  );
  expect(start.moves).toEqual(['build place4 place2 1', REDEAL]);
  expect(start.refusal('place11', 'place2')).toMatch(/aces never move/);
});

test('says why a card cannot move', () => {
  const start = position(paganini, mixed);
  expect(start.refusal('place6')).toMatch(/No gap takes that card/);
  expect(start.refusal('place6', 'place3')).toMatch(/A gap takes only/);
  expect(start.refusal('place5', 'place2')).toMatch(/only into a gap/);
  expect(start.refusal('place30')).toMatch(/No card fits here/);
});

test('a redeal keeps each correct start with a gap after it, and shuffles the rest', () => {
  const start = position(paganini, mixed);
  const after = start.after(REDEAL);
  expect(row(after, 0)).toMatch(/^AS 6S -( \w[SH]){7}$/);
  expect(row(after, 1)).toMatch(/^AH 6H 7H -( \w[SH]){6}$/);
  expect([row(after, 2), after.cards('stock1')]).toEqual([sorted('C'), '']);
  expect(row(after, 0)).not.toBe(row(start, 0));
  expect(start.after(REDEAL).table.key()).toBe(after.table.key());
});

test('has one redeal, or two, or none', () => {
  expect(position(paganini, mixed).badge('stock1')?.words).toBe('1 redeal left');
  expect(position(paganini, mixed).after(REDEAL).refusal('stock1')).toMatch(/no redeal left/);
  expect(position(paganini, mixed, { redeals: '2' }).after(REDEAL, REDEAL).moves).not.toContain(
    REDEAL,
  );
  expect(position(paganini, mixed, { redeals: '0' }).moves).not.toContain(REDEAL);
});

test('is won when the rows are in order with no gap inside, and Finish only extends them', () => {
  const nearly = position(paganini, rows('AS 6S 7S 8S 9S TS JS - QS KS', sorted('H')));
  expect([nearly.isWon, offersFinish(nearly)]).toEqual([false, true]);
  expect(nearly.after('build place9 place8 1', 'build place10 place9 1').isWon).toBe(true);
  const detour = position(paganini, rows('AS 6S 7S 8S 9S TS JS KS QS -', sorted('H')));
  expect(offersFinish(detour)).toBe(false);
});
