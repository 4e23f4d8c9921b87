import { expect, test } from 'vitest';
import { pilesOf } from '../../../src/core/engine/variant';
import { refusal } from '../../../src/core/play/refusal';
import { bayan } from '../../../src/games/bayan/rules';
import { freecell } from '../../../src/games/freecell/rules';
import { kerchief } from '../../../src/games/kerchief/rules';
import { klondike } from '../../../src/games/klondike/rules';
import { paganini } from '../../../src/games/paganini/rules';
import { spider } from '../../../src/games/spider/rules';
import { yukon } from '../../../src/games/yukon/rules';
import { dealt, numbered, position } from '../../support/position';
import { taps } from '../../support/taps';
import { say } from '../../support/words';

test('a tap prefers a foundation, then a card, then a space', () => {
  const open = { spaces: 'open' };
  expect(
    taps(position(klondike, { foundation2: 'AH', column1: '2H', column3: '3S' }, open), [
      'column1',
    ]),
  ).toBe('build column1 foundation2 1');
  expect(taps(position(klondike, { column1: 'kd 2H', column3: '3S' }, open), ['column1'])).toBe(
    'build column1 column3 1',
  );
  expect(taps(position(klondike, { column1: 'kd 2H' }, open), ['column1'])).toBe(
    'build column1 column2 1',
  );
});

test('in Spider a tap prefers the same suit', () => {
  const table = position(spider, numbered('column', '5H', '6S', '6H'), { suits: '2' });
  expect(taps(table, ['column1'])).toBe('build column1 column3 1');
});

test('select-then-place waits for the second tap, and a tap on the same card lets go', () => {
  const table = position(klondike, numbered('column', '2H', '3S', '3C'));
  expect(taps(table, ['column1'], 'select')).toBe('selected');
  expect(taps(table, ['column1', 'column3'], 'select')).toBe('build column1 column3 1');
  expect(taps(table, ['column1', 'column1'], 'select')).toBe('released');
});

test('a pair is made in either order, and a wrong partner is explained', () => {
  const table = position(kerchief, numbered('column', '2H', '3S', '2C'));
  expect(taps(table, ['column1', 'column3'])).toBe(taps(table, ['column3', 'column1']));
  expect(taps(table, ['column1', 'column3'])).toMatch(/^pair/);
  expect(taps(table, ['column1', 'column2'])).toMatch(/rank/);
});

test('in Bayan the player picks when both targets fit, and not when one does', () => {
  expect(taps(position(bayan, numbered('place', '2H', '3H', '4H')), ['place3'])).toBe('selected');
  expect(taps(position(bayan, numbered('place', '2H', '3S', '4H')), ['place3'])).toBe(
    'build place3 place1 1',
  );
});

test('in Paganini a gap is tapped, and then one of its candidates', () => {
  const table = dealt(paganini, 1);
  const code = table.moves.find((each) => each.startsWith('build'))!;
  const [, from = '', gap = ''] = code.split(' ');
  expect(taps(table, [gap])).toBe('selected');
  expect(taps(table, [gap, from])).toBe(code);
});

test('a tap does not shuttle a card between cells, or a king between spaces', () => {
  const full = numbered('column', 'KS', 'KH', 'KC', 'KD', 'QS', 'QH', 'QC', 'QD');
  expect(taps(position(freecell, { ...full, cell1: '5H' }), ['cell1'])).toBe(
    'The five of hearts has nowhere to go.',
  );
  expect(taps(position(klondike, { column1: 'KH' }), ['column1'])).toBe(
    'The king of hearts has nowhere to go.',
  );
});

test('a covered card that is free to move, but fits nowhere, is not said to be held fast', () => {
  const { game, table } = position(yukon, { column1: '3S 9H', column2: 'QC' });
  const grip = { pile: pilesOf(game, 'column')[0]!, count: 2 };
  expect(say(refusal(game, table, grip))).toBe('The three of spades has nowhere to go.');
});

test('a card is selected and the stock is tapped: the card is let go, and nothing is drawn', () => {
  const table = position(klondike, { ...numbered('column', '2H', '3S'), stock1: 'kd' });
  expect(taps(table, ['column1', 'stock1'], 'select')).toBe('released');
  expect(taps(table, ['column1', 'stock1', 'stock1'], 'select')).toBe('draw stock1 waste1 1');
});
