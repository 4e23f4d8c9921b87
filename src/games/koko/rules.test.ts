import { expect, test } from 'vitest';
import { koko } from './rules';
import { places } from '../../../test/support/played';
import { dealt, position } from '../../../test/support/position';

const DRAW = 'draw stock1 hand1 1';
const allHome = ['S', 'C', 'D', 'H'].map((suit) => '6 7 8 9 T J Q K A'.replace(/\w/g, `$&${suit}`));
const lastAce = { ...places(allHome.join(' ')), place36: '', hand1: 'AH' };
const LAST = 'build hand1 place36 1';

test('deals 32 cards face down, and marks the empty homes of the aces', () => {
  const deal = dealt(koko, 1);
  expect(deal.sizes('place').join('')).toBe('111111110'.repeat(4));
  expect([deal.moves, deal.sizes('stock')]).toEqual([[DRAW], [4]]);
  expect(deal.mark('place27')).toEqual({ text: 'A♦' });
});

test('a card displaces the one in its home, and an ace ends the chain', () => {
  const holding = position(koko, { place11: 'ad', place12: '6s', stock1: '9h 7c' }).after(DRAW);
  expect(holding.moves).toEqual(['build hand1 place11 1']);
  expect(holding.refusal('stock1')).toMatch(/in hand to its home first/);
  expect(holding.refusal('hand1', 'place12')).toMatch(/only to its own home/);
  expect(holding.refusal('place12')).toMatch(/turns up only when/);
  const next = holding.after('build hand1 place11 1');
  expect([next.cards('place11'), next.cards('hand1')]).toEqual(['7C', 'AD']);
  expect(next.after('build hand1 place27 1').moves).toEqual([DRAW]);
});

test('hidden cards turn up at the fourth ace, and win only if they lie at home', () => {
  expect(position(koko, { ...lastAce, place1: '6s' }).after(LAST).isWon).toBe(true);
  const swapped = position(koko, { ...lastAce, place1: '7s', place2: '6s' }).after(LAST);
  expect([swapped.cards('place1'), swapped.isWon, swapped.moves]).toEqual(['7S', false, []]);
});

test('the strict game is lost by any hidden card', () => {
  expect(position(koko, lastAce, { strict: 'on' }).after(LAST).isWon).toBe(true);
  const hidden = position(koko, { ...lastAce, place1: '6s' }, { strict: 'on' }).after(LAST);
  expect([hidden.isWon, hidden.moves]).toEqual([false, []]);
});
