import { expect, test } from 'vitest';
import { well } from './rules';
import { dealt, numbered, position } from '../../../test/support/position';

test('the deal', () => {
  const deal = dealt(well, 1);
  expect([deal.sizes('foundation'), deal.sizes('column'), deal.sizes('stock')]).toEqual([
    [1],
    [1, 1, 1, 1],
    [31],
  ]);
});

test('the well goes round from king to ace to six, in alternating colours', () => {
  const p = position(well, { foundation1: 'KS', ...numbered('column', 'AH', 'AC'), waste1: '6C' });
  expect(p.refusal('column2', 'foundation1')).toMatch(/other colour/);
  expect(p.refusal('foundation1', 'column1')).toMatch(/stays there/);
  expect(
    p.after('build column1 foundation1 1', 'build waste1 foundation1 1').cards('foundation1'),
  ).toBe('KS AH 6C');
});

test('an ace goes on a six, and only the waste fills a side', () => {
  const p = position(well, { foundation1: '9S', ...numbered('column', '6H', 'AC'), waste1: 'KD' });
  expect(p.after('build column2 column1 1', 'build waste1 column1 1').cards('column1')).toBe(
    '6H AC KD',
  );
  expect(p.moves).toContain('build waste1 column3 1');
  expect(p.refusal('column2', 'column3')).toMatch(/from the waste/);
  expect(p.refusal('column1', 'column2')).toMatch(/next rank down/);
});

test.each([
  ['1', '1 pass'],
  ['2', '2 passes'],
  ['3', '3 passes'],
])('%s passes', (passes, text) => {
  expect(dealt(well, 1, { passes }).badge('stock1')?.text).toMatch(new RegExp(`^\\d+\n${text}$`));
});

test('an only pass is called the last once the stock is empty', () => {
  const spent = position(well, { waste1: '5S' }, { passes: '1' });
  expect(spent.badge('stock1')?.text).toBe('Last pass');
});
