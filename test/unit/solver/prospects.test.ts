import { expect, test } from 'vitest';
import { tableFrom } from '../../../src/core/engine/snapshot';
import { downAnySuit, oneSuitRun } from '../../../src/core/rules/links';
import { prospects } from '../../../src/solver/coach/prospects';
import { withBlanks } from '../../../src/solver/coach/showings';
import { guided } from '../../support/solver-games';

const { game } = guided('spider', 'suits=4');
const HOPE = { first: 1, hidden: 1, broken: 0.5, mixed: 0.25, king: 0 };

/** The measure of some columns, by an outlook that minds only what it is given. */
function measure(columns, outlook, isBeforeDeal = false) {
  const piles = Object.fromEntries(columns.map((cards, i: number) => [`column${i + 1}`, cards]));
  const t = withBlanks(tableFrom(game, { piles }));
  const measures = prospects(
    game,
    { on: downAnySuit, run: oneSuitRun },
    { hope: HOPE, ...outlook },
  );
  return measures(t, isBeforeDeal)(t);
}

test.for([
  ['wanted', ['8S', '8H', '7D 7C 7S'], 1 - 3],
  ['top', ['8S', '8H', 'AS', '4D'], 2],
  ['neighbours', ['8S', '7H', '6H', '2C'], 2],
  ['ready', ['8S', '7H 6H', '3C 2D'], 1],
  ['together', ['9S 8S 7S', '5H 4D 3D'], 1 + 2 + 1],
  ['level', ['9S 9H 2C 5D'], 1],
  ['rising', ['9S 9H 2C 5D'], 1],
  ['mendable', ['9S 2C 6D 5H'], 0.5 * 0.5 * 0.25 + 0.5 * 0.25],
  ['column', ['9S 8S', '9H 2C', 'KD QD'], 0 + 0.5 + 1],
  ['deep', ['2s 3s 4s 9H'], 0 + 1 + 2],
] as const)('the weight “%s” counts what it says', ([name, columns, count]) => {
  expect(measure(columns, { weights: { [name]: 1 } })).toBe(count);
});

test('weights shift with the hidden cards, and before a deal', () => {
  const outlook = { weights: { card: 1 }, perHidden: { card: 10 }, beforeDeal: { card: 100 } };
  expect(measure(['2s 3s 9H'], outlook)).toBe(3 * 21);
  expect(measure(['2s 3s 9H'], outlook, true)).toBe(3 * 121);
});
