import { expect, test } from 'vitest';
import { maze } from './rules';
import { played } from '../../../test/support/played';
import { dealt, numbered, position } from '../../../test/support/position';

const aces = numbered('foundation', 'AS', 'AH', 'AC', 'AD');
/** The first column from the top, with the last row about to be dealt or already down. */
const firstColumn = (cards: string) =>
  Object.fromEntries(cards.split(' ').map((c, r) => [`place${8 * r + 1}`, c.replace('-', '')]));
const lastRow = { stock1: 'kd kc kh ks qd qc qh qs' };
const DEAL = 'deal stock1 stock1 8';

test('sets out the aces, and deals six rows of eight in all', () => {
  const deal = dealt(maze, 1);
  expect([1, 2, 3, 4].map((n) => deal.cards(`foundation${n}`).slice(0, 2))).toEqual(
    Object.values(aces),
  );
  expect([deal.sizes('stock'), deal.badge('stock1')?.words]).toEqual([[40], '5 deals left']);
  expect(deal.sizes('place').slice(8)).not.toContain(1);
  expect(deal.after(DEAL, DEAL, DEAL, DEAL, DEAL).refusal('stock1')).toMatch(/one grace/);
});

test('free cards go up one by one after the row is complete, and leave gaps', () => {
  const start = position(maze, { ...aces, ...lastRow, ...firstColumn('2S 3S 9H 4S 2H') });
  const { moments } = played(start, DEAL);
  expect(moments.map(({ shows }) => shows.cards('foundation1'))).toEqual([
    'AS',
    'AS 2S',
    'AS 2S 3S',
  ]);
  const end = start.after(DEAL);
  expect(['place1', 'place25', 'place33', 'place41'].map((name) => end.cards(name))).toEqual([
    '',
    '4S',
    '2H',
    'QS',
  ]);
});

test('a gap beside a card frees it only with corridors', () => {
  const piles = { ...aces, ...lastRow, ...firstColumn('9H - 2S 9C 9D') };
  expect(position(maze, piles).after(DEAL).cards('foundation1')).toBe('AS');
  expect(position(maze, piles, { corridors: 'on' }).after(DEAL).cards('foundation1')).toBe('AS 2S');
});

test('the grace comes once, after the last row', () => {
  const early = position(maze, { ...aces, ...lastRow, ...firstColumn('3S 2S 9H 2H 9C') });
  expect(early.moves).toEqual([DEAL]);
  expect(early.refusal('place9')).toMatch(/after the last row/);
  const ready = early.after(DEAL);
  expect(ready.moves).toEqual(['build place9 foundation1 1', 'build place25 foundation2 1']);
  expect(ready.badge('stock1')?.text).toBe('Grace');
  expect(ready.refusal('place17')).toMatch(/next card of its own suit/);
  expect(ready.refusal('place9', 'place2')).toMatch(/never move within/);
  const used = ready.after('build place9 foundation1 1');
  expect([used.cards('foundation1'), used.moves]).toEqual(['AS 2S 3S', []]);
  expect(used.refusal('place25')).toMatch(/used your one grace/);
});

test('without the grace, the last row ends the game', () => {
  const end = position(maze, { ...aces, ...firstColumn('9H 2S 9C') }, { grace: 'off' });
  expect(end.moves).toEqual([]);
  expect(end.refusal('place9')).toMatch(/by themselves/);
  expect(end.refusal('place2')).toMatch(/gaps stay empty/);
});

test('in one continuous deal the aces come with the rest, and each card goes up once it is free', () => {
  expect(dealt(maze, 1, { continuous: 'on' }).sizes('stock')).toEqual([52]);
  const start = position(maze, { stock1: 'kd as 9h 2s' }, { continuous: 'on' });
  const end = start.after('deal stock1 stock1 4');
  expect(['foundation1', 'place1', 'place2', 'place3'].map((name) => end.cards(name))).toEqual([
    'AS 2S',
    '',
    '9H',
    'KD',
  ]);
});
