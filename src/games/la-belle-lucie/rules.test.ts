import { expect, test } from 'vitest';
import { dealt, numbered, position } from '../../../test/support/position';
import { taps } from '../../../test/support/taps';
import { respondToTap } from '../../core/play/gestures';
import { laBelleLucie } from './rules';

const REDEAL = 'redeal stock1 stock1 1';
const FANS = { ...numbered('column', '2S KH 7H', '8H', '9C 8S', '6H 5H'), foundation1: 'AS' };

test('deals seventeen fans of three and one of one', () => {
  expect(dealt(laBelleLucie, 1).sizes('column')).toEqual([...Array<number>(17).fill(3), 1]);
});

test('builds down in suit, one card at a time, and never into a space', () => {
  const start = position(laBelleLucie, FANS);
  expect(start.moves).toEqual(['build column1 column2 1', REDEAL]);
  expect(start.refusal('column1', 'column3')).toMatch(/own suit/);
  expect(start.refusal('column1', 'column9')).toMatch(/Spaces stay empty/);
  expect(start.refusal('column4', 'column1', 2)).toMatch(/one card at a time/);
});

test('a tap sends a card up, though it also fits on a fan and a shuffle is to come', () => {
  const start = position(laBelleLucie, numbered('column', '9C AH', '2H'));
  expect(start.moves).toContain('build column1 column2 1');
  expect(taps(start, ['column1'])).toBe('build column1 foundation1 1');
});

test('redeals twice, in threes, the same way wherever the cards lay', () => {
  const start = position(laBelleLucie, FANS);
  const again = start.after(REDEAL);
  expect(again.sizes('column').slice(0, 4)).toEqual([3, 3, 2, 0]);
  expect(start.after('build column1 column2 1', REDEAL).table.key()).toBe(again.table.key());
  expect(again.after(REDEAL).refusal('stock1')).toMatch(/no redeal left/);
});

test('two deals are shuffled differently', () => {
  const [one, two] = [1, 2].map((number) => dealt(laBelleLucie, number).after(REDEAL));
  expect(one!.cards('column1')).not.toBe(two!.cards('column1'));
});

test('the merci draws one buried card, once, after the last redeal', () => {
  const after = (redeals: number) => position(laBelleLucie, FANS, { merci: 'on' }, { redeals });
  expect(after(1).refusal('column1', undefined, 3)).toMatch(/only after the last redeal/);
  const drawn = after(2).after('build column1 foundation1 3');
  expect([drawn.cards('column1'), drawn.cards('foundation1')]).toEqual(['KH 7H', 'AS 2S']);
  expect(after(2).moves).toContain('build column4 column1 2');
  expect(drawn.refusal('column4', 'column1', 2)).toMatch(/already drawn/);
});

test('a tap does not spend the merci on a fan if the card could go up', () => {
  const fans = numbered('column', 'AH 9C', '2H');
  const { game, table } = position(laBelleLucie, fans, { merci: 'on' }, { redeals: 2 });
  const ace = { pile: game.piles.findIndex(({ name }) => name === 'column1'), count: 2 };
  expect(respondToTap(game, table, ace, undefined, 'move')).toEqual({ selection: ace });
});
