import { expect, test } from 'vitest';
import { translatorFor } from '../../../scripts/messages/read';
import { cardCode } from '../../../src/core/engine/card';
import { dealtTable } from '../../../src/core/engine/deal';
import { tableFrom } from '../../../src/core/engine/snapshot';
import { moveWithReason, reasonFor } from '../../../src/solver/advice/reason';
import { guided, playerAt } from '../../support/solver-games';
import { say } from '../../support/words';

type Piles = Record<string, string>;
const russian = translatorFor('ru');
const { game } = guided('klondike');
const DRAW = 'draw stock1 waste1 3';

function hint(piles: Piles, ...plan: string[]) {
  const { table } = playerAt(game, tableFrom(game, { piles }));
  return moveWithReason(game, table, plan, cardCode);
}

test('a draw is called a look at the stock only where every move will still be there', () => {
  const first = (...options: string[]) => {
    const { game } = guided('klondike', ...options);
    const { table, seen } = playerAt(game, dealtTable(game, 1980));
    return say(moveWithReason(game, table, [DRAW], cardCode, seen));
  };
  expect(first()).toBe('Drawing lets you see the stock first, while your other moves wait.');
  expect(first('passes=3')).toBe('Drawing brings up another card.');

  // With one card in the waste, the next pass turns up other cards.
  const piles = { stock1: '2c 3c 4c 5c', waste1: '6H', column1: '7S' };
  const { table, seen } = playerAt(game, tableFrom(game, { piles }));
  expect(say(reasonFor(game, table, [DRAW], seen))).toBe('It brings up another card.');
});

test('a card from the waste uncovers the next, or is the last', () => {
  const play = 'build waste1 column1 1';
  expect(say(hint({ waste1: '4C TD', column1: 'JS' }, play))).toBe(
    'TD onto JS uncovers 4C in the waste.',
  );
  expect(say(hint({ waste1: 'TD', column1: 'JS' }, play))).toBe(
    'TD onto JS takes the last card from the waste.',
  );
});

test('a card that leaves a peak turns one up only if it was the last over it', () => {
  const { game } = guided('tripeaks');
  const said = (over: Piles) => {
    const piles = { waste1: '7D', stock1: '2c', place10: 'kd', place19: '6C', ...over };
    const { table, seen } = playerAt(game, tableFrom(game, { piles }));
    return say(moveWithReason(game, table, ['build place19 waste1 1'], cardCode, seen));
  };
  expect(said({})).toBe('6C to the waste turns up a card.');
  expect(said({ place20: 'JS' })).toBe('6C to the waste clears a card.');
});

test('a move from a foundation says that it takes the card back, whatever it is for', () => {
  const piles = { foundation1: 'AH 2H 3H', column1: '4S', column2: 'kd 2C' };
  const back = 'build foundation1 column1 1';
  expect(say(hint(piles, back))).toBe('3H onto 4S takes a card back from a foundation.');
  expect(say(hint(piles, back, 'build column2 column1 1'))).toBe(
    'Taking 3H back from a foundation helps to turn up a card in column 2.',
  );
});

test('Russian reasons speak as a player would', () => {
  const stock = { stock1: '4c 2d 3d 7d 8d 9d', column1: '5H' };
  const plan = [DRAW, DRAW, 'build waste1 column1 1'];
  expect(russian(hint(stock, ...plan))).toBe('Листайте колоду до 4C: эту карту можно сыграть.');
  expect(
    russian(reasonFor(game, playerAt(game, tableFrom(game, { piles: stock })).table, plan)),
  ).toBe('Листайте колоду до четвёрки треф: эту карту можно сыграть.');
  const across = 'build column1 column2 1';
  expect(
    russian(hint({ column1: 'AD 6H', column2: '7S' }, across, 'build column1 foundation1 1')),
  ).toBe('6H на 7S помогает отправить AD в дом.');
  expect(
    russian(
      hint(
        { column1: '7S', column2: '5C', waste1: '6H' },
        'build waste1 column1 1',
        'build column2 column1 1',
      ),
    ),
  ).toBe('6H на 7S помогает освободить столбец 2.');
});
