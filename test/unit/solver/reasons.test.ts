import { describe, expect, test } from 'vitest';
import { cardsIn } from '../../../src/core/engine/board';
import { cardCode, isFaceDown, isFaceUp, rankOf, suitOf } from '../../../src/core/engine/card';
import { dealtTable } from '../../../src/core/engine/deal';
import { legalMoves, moveCode } from '../../../src/core/engine/moves';
import type { Move } from '../../../src/core/engine/rule';
import { tableFrom } from '../../../src/core/engine/snapshot';
import type { Table } from '../../../src/core/engine/table';
import { TrackedTable } from '../../../src/core/engine/tracked-table';
import { type Game, pilesOf } from '../../../src/core/engine/variant';
import { gripOf, leadCard } from '../../../src/core/play/grip';
import { catalogue } from '../../../src/games/catalogue';
import { DEAL_BUDGET, easiestDeal } from '../../../src/games/deal-pool';
import { costOf } from '../../../src/solver/advice/cost';
import { type Goal, goalOf } from '../../../src/solver/advice/goal';
import { moveWithReason, reasonFor } from '../../../src/solver/advice/reason';
import { positionsAlong } from '../../../src/solver/shorten';
import { solve } from '../../../src/solver/solve';
import { cases } from '../../support/depth';
import { guided } from '../../support/solver-games';
import { say } from '../../support/words';

/** Whether a line does what a goal says of its first move, judged by faces and piles alone. */
function reaches(game: Game, goal: Goal, line: readonly Move[], tables: readonly Table[]): boolean {
  const steps = line.map((move, i) => {
    const [before, after] = [tables[i]!, tables[i + 1]!];
    const card = leadCard(game, before, gripOf(before, move));
    return { ...move, verb: move.rule.verb, before, after, card, target: before.top(move.to) };
  });
  type Step = (typeof steps)[number];
  const [first, ...later] = steps as [Step, ...Step[]];
  const { before, after, from, to, verb } = first;
  const kindOf = (pile: number) => game.piles[pile]!.kind;
  const hidden = (t: Table) =>
    game.piles.flatMap((_, pile) => (pile === game.stock ? [] : t.cards(pile))).filter(isFaceDown)
      .length;
  const homes = pilesOf(game, 'foundation');
  const completes = (step: Step) => cardsIn(step.after, homes) > cardsIn(step.before, homes) + 1;
  const nextPlay = later.find((step) => step.verb !== 'draw' && step.verb !== 'recycle');
  const pairs = (step: Step, a: number, b: number) =>
    step.verb === 'pair' && [step.card, step.target].sort().join() === [a, b].sort().join();
  const isNow = (kind: string) => kind.startsWith('now') === (nextPlay === later[0]);
  const untilAddedTo = (pile: number) => {
    const added = steps.findIndex((step) => step.after.size(pile) > step.before.size(pile));
    return steps.slice(1, added < 0 ? undefined : added);
  };

  switch (goal.kind) {
    case 'wins':
      return game.won(after);
    case 'seen':
    case 'unseen':
      return game.variant.testsMemory === true;
    case 'turn':
      return (
        hidden(after) < hidden(before) ||
        isFaceDown(before.top(from, verb === 'turn' ? 0 : first.count))
      );
    case 'completesRun':
      return completes(first);
    case 'emptiesColumn':
      return kindOf(from) === 'column' && after.isEmpty(from);
    case 'movesSpace':
      return goal.pile === from && after.isEmpty(from) && before.isEmpty(to);
    case 'parks':
      return kindOf(from) === 'hand' && kindOf(to) === 'column';
    case 'emptiesCell':
      return kindOf(from) === 'cell' && after.isEmpty(from);
    case 'covers':
      return first.card === goal.card && first.target === goal.partner;
    case 'makesSpace':
      return after.isEmpty(from);
    case 'refills':
      return first.count === before.size(from) && !after.isEmpty(from);
    case 'startsFoundation':
    case 'buildsFoundation':
      return (
        kindOf(to) === 'foundation' && before.isEmpty(to) === (goal.kind === 'startsFoundation')
      );
    case 'buildsUp':
      return goal.pile === to && after.size(to) > before.size(to);
    case 'discard':
      return verb === 'discard' || ['waste', 'discard'].includes(kindOf(to));
    case 'pair':
    case 'swap':
    case 'draw':
    case 'deal':
    case 'recycle':
    case 'redeal':
    case 'close':
      return verb === goal.kind;
    case 'nowPlayable':
    case 'laterPlayable':
      return nextPlay?.card === goal.card && isNow(goal.kind);
    case 'nowPairs':
    case 'laterPairs':
    case 'nowTakes':
    case 'laterTakes':
      return nextPlay?.target === goal.card && nextPlay.card === goal.partner && isNow(goal.kind);
    case 'frees':
      return (
        before.cards(from).slice(0, -first.count).includes(goal.card) &&
        later.some((step) => step.card === goal.card && step.from === from)
      );
    case 'letsFollow':
      return later[0]?.card === goal.card && later[0].target === before.top(from);
    case 'saves':
      return (
        verb === 'draw' &&
        legalMoves(game, before).some(
          (move) => move.to === to && after.top(move.from) === goal.card,
        )
      );
    case 'beforeDeal':
      return before.isEmpty(to) && after.isEmpty(from) && !after.isEmpty(game.stock);
    case 'makesPlace':
      return later.some((step) => step.card === goal.card && step.to === from);
    case 'opensMove':
    case 'towardMove':
      return later.some((step) => step.card === goal.card);
    case 'letsPair':
    case 'towardPair':
      return later.some((step) => pairs(step, goal.card, goal.partner));
    case 'look':
      return verb === 'draw';
    case 'takesBack':
      return kindOf(from) === 'foundation' && kindOf(to) !== 'foundation';
    case 'takesLast':
      return goal.pile === from && before.size(from) === first.count;
    case 'uncoversIn':
      return goal.pile === from && before.top(from, first.count) === goal.card;
    case 'finalPlace':
      return first.card === goal.card && steps.every((step) => step.after.top(to) === goal.card);
    case 'uncovers':
      return isFaceUp(goal.card) && before.top(from, first.count) === goal.card;
    case 'joinsSuit':
      return (
        suitOf(first.card) === suitOf(first.target) &&
        rankOf(first.card) + 1 === rankOf(first.target)
      );
    case 'towardHome':
      return later.some((step) => step.card === goal.card && kindOf(step.to) === 'foundation');
    case 'towardRun':
      return later.some(completes);
    case 'towardSpace':
      return untilAddedTo(goal.pile).some((step) => step.after.isEmpty(goal.pile));
    case 'towardTurn':
      return untilAddedTo(goal.pile).some(
        (step) => step.from === goal.pile && hidden(step.after) < hidden(step.before),
      );
  }
}

test.for(catalogue.map(({ id }) => id))('the line reaches the goal of every reason: %s', (id) => {
  const { game, guide } = guided(id);
  const start = dealtTable(game, easiestDeal(game) ?? 1);
  const verdict = solve(game, guide, start, cases(10_000, DEAL_BUDGET));
  const line = verdict.kind === 'winnable' ? verdict.line : legalMoves(game, start).slice(0, 1);
  const tables = positionsAlong(game, start, line);
  const plan = line.map((move) => moveCode(game, move));
  expect(line.length > 0).toBe(legalMoves(game, start).length > 0);
  const every = cases(Math.ceil(line.length / 10), 1);
  for (let i = 0; i < line.length; i += every) {
    const goal = goalOf(game, TrackedTable.tracking(tables[i]!), plan.slice(i));
    const isReached = reaches(game, goal, line.slice(i), tables.slice(i));
    expect(isReached, `${plan[i]!}: ${JSON.stringify(goal)}`).toBe(true);
  }
});

test('a move is not said to help empty a column that is first added to', () => {
  const { game } = guided('sixies');
  const piles = { column1: '7S 8D', column2: '6H', column3: 'KC 5H', column4: '9S' };
  const t = TrackedTable.tracking(tableFrom(game, { piles }));
  const reason = (...later: string[]) =>
    say(reasonFor(game, t, ['build column1 column4 1', ...later]));
  expect(reason('build column2 column1 1')).toBe('It helps to empty column 2.');
  expect(reason('build column3 column2 1', 'build column2 column1 2')).not.toMatch(/empty/);
});

test('a column that the reserve fills at once is not called a space', () => {
  const { game } = guided('canfield');
  const piles = { reserve1: '9D 9H', column1: '6H', column2: '7S' };
  const t = TrackedTable.tracking(tableFrom(game, { piles }));
  expect(say(reasonFor(game, t, ['build column1 column2 1']))).toBe(
    'It brings another card into its place.',
  );
});

test('with two decks, a reason does not name the double of a card in its move', () => {
  const { game } = guided('forty-thieves');
  const piles = { column1: '9D 3S 8D 2S', column2: '3S', column3: '9D', foundation1: 'AS' };
  const t = TrackedTable.tracking(tableFrom(game, { piles: { ...piles, column4: 'KD 2S' } }));
  const plan = [
    'build column1 column2 1',
    'build column1 column3 1',
    'build column4 foundation1 1',
    'build column1 foundation1 1',
  ];
  expect(say(moveWithReason(game, t, plan, cardCode))).toBe('2S onto 3S frees 8D.');
});

test.for([
  [
    'aces-up',
    { column1: '9C 5H', column2: '8H', discard1: '3D' },
    'column1 discard1',
    'Removing 5H clears a card.',
  ],
  ['aces-up', { column1: '8D' }, 'column1 column4', '8D to column 4 empties column 1 instead.'],
  [
    'aces-up',
    { column1: 'AD', stock1: '2c 3c 4c 5c' },
    'column1 column4',
    'AD to column 4 prepares for the stock’s next cards.',
  ],
  [
    'sixies',
    { column3: '8D', stock1: '2c' },
    'column3 column1',
    '8D to column 1 empties column 3 instead.',
  ],
  [
    'secret',
    { hand1: '2D', column1: '2H', stock1: '5c' },
    'hand1 column1',
    '2D onto 2H keeps the card for later.',
  ],
  [
    'la-belle-lucie',
    { column1: '6H', column2: '7H' },
    'column1 column2',
    '6H onto 7H builds a run in one suit.',
  ],
] as const)('a reason fits the rules of %s: %j', ([id, piles, move, words]) => {
  const { game } = guided(id);
  const t = TrackedTable.tracking(tableFrom(game, { piles }));
  expect(say(moveWithReason(game, t, [`build ${move} 1`], cardCode))).toBe(words);
});

test.for([
  ['tripeaks', 'place19'],
  ['base', 'column1'],
] as const)('a draw past a card that plays names that card in %s', ([id, pile]) => {
  const { game } = guided(id, ...(id === 'base' ? ['step=1'] : []));
  const reason = (waste1: string) => {
    const piles = { [pile]: '7S', waste1, stock1: '2c 3c' };
    const t = TrackedTable.tracking(tableFrom(game, { piles }));
    return say(reasonFor(game, t, ['draw stock1 waste1 1'], new Set()));
  };
  expect(reason('8D')).toBe('It saves the seven of spades for later.');
  expect(reason('QD')).toBe('It brings up another card.');
});

test('a draw onto a column saves no card, since none is used up there', () => {
  const { game } = guided('sixies');
  const piles = { column1: 'JS', column2: 'TH 9H', stock1: '2c 3c' };
  const t = TrackedTable.tracking(tableFrom(game, { piles }));
  const draw = legalMoves(game, t).find(({ rule }) => rule.verb === 'draw')!;
  expect(say(reasonFor(game, t, [moveCode(game, draw)], new Set()))).toBe(
    'It brings up another card.',
  );
});

test('one discard is neither the reason for another nor in its way', () => {
  const { game } = guided('aces-up');
  const piles = {
    column1: '9C 5H',
    column2: '8H',
    column3: '9S 5D',
    column4: '7D',
    discard1: '3D',
  };
  const t = TrackedTable.tracking(tableFrom(game, { piles }));
  const [hearts, diamonds] = ['build column1 discard1 1', 'build column3 discard1 1'];
  expect(say(reasonFor(game, t, [hearts, diamonds]))).toBe('It clears a card.');
  expect(costOf(game, t, hearts, [diamonds])?.kind).toBe('tooSoon');
});

test('where piles shift, a cost and a reason name cards', () => {
  const { game } = guided('bayan');
  const piles = { place1: '9D', place2: 'QD', place3: '6D' };
  const t = TrackedTable.tracking(tableFrom(game, { piles }));
  const better = ['build place3 place2 1'];
  const { kind, ...cards } = costOf(game, t, 'build place3 place1 1', better)!;
  expect([kind, ...Object.values(cards).map(cardCode)]).toEqual(['ontoOther', '6D', 'QD']);
  expect(say(moveWithReason(game, t, better, cardCode))).toBe(
    '6D onto QD keeps 6D in play rather than QD.',
  );
});

test('the cost of moving the wrong one of two doubles names the pile of the right one', () => {
  const { game } = guided('forty-thieves');
  const piles = { column1: 'KD 8C', column2: 'QD 8C', column3: '9C' };
  const t = TrackedTable.tracking(tableFrom(game, { piles }));
  expect(costOf(game, t, 'build column1 column3 1', ['build column2 column3 1'])).toMatchObject({
    kind: 'wrongDouble',
    pile: pilesOf(game, 'column')[1],
  });
});

describe('in Klondike', () => {
  const { game } = guided('klondike');
  const tableWith = (piles: Record<string, string>) =>
    TrackedTable.tracking(tableFrom(game, { piles }));
  const reason = (piles: Record<string, string>, ...plan: string[]) =>
    say(reasonFor(game, tableWith(piles), plan));
  const across = 'build column1 column2 1';

  test('a reason names what the move achieves', () => {
    expect(reason({ column1: 'kd 6H', column2: '7S' }, across)).toBe('It turns up a card.');
    expect(reason({ column1: '6H', column2: '7S' }, across)).toBe('It empties a column.');
    expect(reason({ column1: 'AC 6H', column2: '7S' }, across, 'build column1 foundation1 1')).toBe(
      'It helps to put the ace of clubs away.',
    );
  });

  test('or what a later move achieves, if that move needs it', () => {
    const piles = { column1: 'kd 7S', column2: 'qd 5C', column3: 'jd AH', waste1: '6H' };
    const [six, five] = ['build waste1 column1 1', 'build column2 column1 1'];
    const ace = 'build column3 foundation1 1';
    expect(reason(piles, six, ace, five)).toBe('It helps to turn up a card in column 2.');
    expect(reason(piles, six, ace)).toBe('It takes the last card from the waste.');
  });

  test('it names the card that drawing brings up, if that has been seen', () => {
    const piles = { stock1: '6h 2c 3c', column1: '7S' };
    const plan = ['draw stock1 waste1 3', 'build waste1 column1 1'];
    expect(reason(piles, ...plan)).toBe('It brings up the six of hearts to play.');
    expect(say(reasonFor(game, tableWith(piles), plan, new Set([3])))).toBe(
      'It brings up another card.',
    );
  });

  test('a move and its reason fit one line', () => {
    const t = tableWith({ column1: 'kd 8D', column2: '9S' });
    expect(say(moveWithReason(game, t, [across], cardCode))).toBe('8D onto 9S turns up a card.');
  });

  test('the cost of a move is its first clash with the winning line', () => {
    const cost = (piles: Record<string, string>, bad: string, ...line: string[]) => {
      const { kind, ...cards } = costOf(game, tableWith(piles), bad, line)!;
      return [kind, ...Object.values(cards).map(cardCode)].join(' ');
    };
    const sixes = { column1: 'kd 6C', column2: '7H', waste1: '6S' };
    expect(cost(sixes, 'build waste1 column2 1', across)).toBe('takesTargetOfTurn 7H 6C');
    const kings = { column1: '2d KC', waste1: 'KS' };
    expect(cost(kings, 'build waste1 column2 1', across)).toBe('fillsSpace KC');
    const two = { column1: 'kd AH', column2: '2C', foundation1: 'AC' };
    expect(cost(two, 'build column2 foundation1 1', across)).toBe('leavesPlace 2C AH');
    expect(cost(two, across, 'build column2 foundation1 1')).toBe('buries 2C');
    const apart = { ...sixes, column3: '9D', column4: 'TS' };
    expect(cost(apart, 'build column3 column4 1', across)).toBe('tooSoon 9D');
    expect(cost({ ...sixes, stock1: '2c' }, 'draw stock1 waste1 1', across)).toBe('passesOver 6C');
  });
});
