import { expect, test } from 'vitest';
import { legalMoves } from '../../core/engine/moves';
import { instruction } from '../../core/play/narration';
import { joker } from './rules';
import { dealt, numbered, position } from '../../../test/support/position';
import { say } from '../../../test/support/words';

const aces = numbered('foundation', 'AS', 'AH', 'AC', 'AD');
const jokers = numbered('reserve', 'XS', 'XH');
const table = (...columns: string[]) =>
  position(joker, { ...aces, ...jokers, ...numbered('column', ...columns) });

test('the aces start the foundations, and no dealt joker stays uncovered', () => {
  for (let number = 1; number <= 20; number++) {
    const deal = dealt(joker, number);
    expect(deal.cards('foundation2')).toBe('AH');
    expect([...deal.sizes('column'), ...deal.sizes('reserve')].reduce((a, b) => a + b)).toBe(30);
    for (let i = 1; i <= 6; i++) expect(deal.cards(`column${i}`)).toMatch(/[^X][SHCD]$/);
  }
  expect(dealt(joker, 1, { open: 'on' }).cards('column1')).not.toMatch(/[a-z]/);
});

test('a seven follows the ace, and cards move singly', () => {
  const p = table('8H 7S', '8S', '9S');
  expect(p.safeMoves).toEqual(['build column1 foundation1 1']);
  expect(p.refusal('column2', 'foundation1')).toMatch(/next card/);
  expect(p.refusal('column1', 'column3', 2)).toMatch(/one card at a time/);
});

test('uncovered jokers go to the reserve', () => {
  const p = position(joker, { ...aces, column1: 'kd xh xs 7S' }).after(
    'build column1 foundation1 1',
  );
  expect([p.cards('column1'), p.cards('reserve1'), p.cards('reserve2')]).toEqual([
    'KD',
    'XS',
    'XH',
  ]);
});

test('a joker goes only on a nine or higher', () => {
  const p = table('9H', '8S');
  for (const to of ['column2', 'column3', 'foundation1'])
    expect(p.refusal('reserve1', to)).toMatch(/nine or higher/);
  expect(p.after('build reserve1 column1 1').refusal('reserve2', 'column1')).toMatch(
    /nine or higher/,
  );
});

test('red ten, joker, red eight', () => {
  const p = table('TH', '8D', '8S').after('build reserve1 column1 1');
  expect(p.badge('column1')?.text).toBe('Black 9');
  expect(p.refusal('column3', 'column1')).toBe(
    'That joker stands for a black nine, so it takes a red eight.',
  );
  expect(p.after('build column2 column1 1').cards('column1')).toBe('TH XS 8D');
});

test('red ten, joker, joker, black seven, and both return when the seven leaves', () => {
  const p = table('TH', '7S').after(
    'build reserve1 column1 1',
    'build reserve2 column1 1',
    'build column2 column1 1',
  );
  const after = p.after('build column1 foundation1 1');
  expect(after.cards('column1')).toBe('TH');
  expect(after.sizes('reserve')).toEqual([1, 1]);
});

test('a laid joker moves only back to the reserve', () => {
  const start = table('TH', 'KS');
  const p = start.after('build reserve1 column1 1');
  expect(p.moves.filter((code) => code.startsWith('build column1'))).toEqual([
    'build column1 reserve1 1',
  ]);
  expect(p.after('build column1 reserve1 1').table).toEqual(start.table);
  expect(p.refusal('column2', 'reserve1')).toMatch(/one joker/);
});

test('a joker dealt face up stands for nothing', () => {
  expect(position(joker, { column1: 'TH XS 8D' }, { open: 'on' }).badge('column1')).toBeUndefined();
});

test('the label leaves a joker that is covered', () => {
  const p = table('TH', '8D').after('build reserve1 column1 1', 'build column2 column1 1');
  expect(p.badge('column1')).toBeUndefined();
});

test('with the option, a joker also lies on an eight or in a space', () => {
  const piles = { ...aces, ...jokers, ...numbered('column', '8S', '7H', 'QH', 'QS') };
  const start = position(joker, piles, { anywhere: 'on' });
  expect(start.refusal('reserve1', 'column2')).toMatch(/eight or higher/);
  const onEight = start.after('build reserve1 column1 1');
  expect(onEight.badge('column1')?.text).toBe('Red 7');
  expect(onEight.refusal('column2', 'column1')).toMatch(/nothing can go on it/);
  const inSpace = start.after('build reserve1 column5 1');
  expect(inSpace.badge('column5')?.text).toBe('Any K');
  expect(inSpace.moves).toEqual(
    expect.arrayContaining(['build column3 column5 1', 'build column4 column5 1']),
  );
  expect(inSpace.refusal('column1', 'column5')).toMatch(/takes any queen/);
});

test('an instruction says which of the two jokers it means', () => {
  const { game, table: t } = table('9S KD');
  const said = legalMoves(game, t).map((move) => say(instruction(game, t, move)));
  expect(said).toContain('Move the joker in joker place 1 to the king of diamonds.');
  expect(said).toContain('Move the joker in joker place 2 to the king of diamonds.');
});
