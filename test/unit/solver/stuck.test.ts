import { describe, expect, test } from 'vitest';
import { dealtTable } from '../../../src/core/engine/deal';
import { legalMoves, movesAlong } from '../../../src/core/engine/moves';
import { seededRandom } from '../../../src/core/engine/random';
import { type Snapshot, tableFrom } from '../../../src/core/engine/snapshot';
import type { Table } from '../../../src/core/engine/table';
import { BUDGETS } from '../../../src/features/analysis/requests';
import { catalogue } from '../../../src/games/catalogue';
import { historyOf } from '../../../src/solver/advice/history';
import { provingStuck, seekingUsefulMove } from '../../../src/solver/advice/stuck';
import { withoutRedeals } from '../../../src/solver/coach/world';
import { solve } from '../../../src/solver/solve';
import { finish } from '../../../src/solver/work';
import deadEnds from '../../fixtures/dead-ends.json' with { type: 'json' };
import { cases } from '../../support/depth';
import { guided, playerAt } from '../../support/solver-games';
import { wander } from '../../support/solver-positions';

describe('in Klondike', () => {
  const { game, guide } = guided('klondike');
  const viewOf = (piles: Snapshot['piles']) => playerAt(game, tableFrom(game, { piles })).view();
  const stuck = (piles: Snapshot['piles']) =>
    finish(provingStuck(game, guide, viewOf(piles), 1000));
  const useful = (piles: Snapshot['piles']) =>
    finish(seekingUsefulMove(game, guide, viewOf(piles), 1000));
  const shuttle = { column1: 'ad 7S 6H', column2: 'ah 7C' };

  test('a player is stuck when a card can only shuttle and the stock only cycle', () => {
    expect(stuck({ ...shuttle, waste1: '9D 9H 2C 3C' })).toBe(true);
  });

  test('or when draw three never shows the one card that would play', () => {
    expect(stuck({ ...shuttle, waste1: '9D 8H 2C 3C' })).toBe(true);
    expect(stuck({ ...shuttle, waste1: '9D 2C 8H 3C' })).toBe(true);
    expect(stuck({ ...shuttle, waste1: '9D 2C AC 3C' })).toBe(false);
  });

  test('or when the only move left gains nothing', () => {
    expect(stuck({ ...shuttle, waste1: '5S' })).toBe(true);
    expect(stuck({ ...shuttle, waste1: '5S', column3: 'as 4D' })).toBe(false);
  });

  test('but not while the stock holds a card that has not been seen', () => {
    expect(stuck({ ...shuttle, stock1: '9d 9h 2c 3c' })).toBe(false);
  });

  test('a useful move is on the table, in the stock, or nowhere', () => {
    expect(useful({ ...shuttle, column3: 'as 8D' })).toBe('table');
    expect(useful({ ...shuttle, waste1: '9D 2C AC 3C' })).toBe('stock');
    expect(useful({ ...shuttle, waste1: '5S' })).toBe('none');
  });
});

test('in Gaps a redeal is advised only once no move helps', () => {
  const { game, guide } = guided('gaps');
  const useful = (t: Table) =>
    finish(seekingUsefulMove(game, guide, playerAt(game, t).view(), BUDGETS.progress));
  const start = dealtTable(game, 2);
  expect(useful(start)).toBe('table');
  const end = wander(withoutRedeals(game), start, 300, seededRandom(1)).at(-1)!;
  expect(useful(end)).toBe('redeal');
});

test.for(['gaps', 'paganini'])('%s is not stuck while a row can be sorted further', (id) => {
  const { game, guide } = guided(id, 'redeals=0');
  const left = game.shortfall!.count;
  let checked = 0;
  for (let number = 1; number <= 60; number++) {
    const line = wander(game, dealtTable(game, number), 60, seededRandom(number));
    const t = line.findLast((each) => left(each) > left(line.at(-1)!));
    if (!t) continue;
    checked++;
    expect(finish(provingStuck(game, guide, playerAt(game, t).view(), 2000))).toBe(false);
  }
  expect(checked).toBeGreaterThan(20);
});

test.for(deadEnds)('$id $deal ends stuck, with moves left', ({ id, options, deal, moves }) => {
  const { game, guide } = guided(id, ...options);
  const start = dealtTable(game, deal);
  const codes = moves.split(', ');
  const history = historyOf(game, start, movesAlong(game, start, codes));
  const { table, view } = history[codes.length]!;
  expect(legalMoves(game, table)).not.toEqual([]);
  expect(finish(provingStuck(game, guide, view, BUDGETS.progress))).toBe(true);
  expect(finish(provingStuck(game, guide, history[0]!.view, BUDGETS.progress))).toBe(false);
});

test.for(catalogue.map(({ id }) => id))('no position that can be won is stuck: %s', (id) => {
  const { game, guide } = guided(id);
  const isStuck = (t: Table) => finish(provingStuck(game, guide, playerAt(game, t).view(), 2000));
  for (let number = 1; number <= cases(1, 10); number++) {
    const start = dealtTable(game, number);
    const end = wander(game, start, cases(60, 200), seededRandom(number), 2).at(-1)!;
    if (!game.won(end) && legalMoves(game, end).length === 0) expect(isStuck(end)).toBe(true);
    else expect(isStuck(end) && solve(game, {}, end, 20_000).kind === 'winnable').toBe(false);

    const verdict = solve(game, guide, start, cases(1000, 50_000));
    const history = historyOf(game, start, verdict.kind === 'winnable' ? verdict.line : []);
    for (const { view } of history.filter((_, i) => i % cases(16, 1) === 1))
      expect(finish(provingStuck(game, guide, view, 2000))).toBe(false);
  }
});
