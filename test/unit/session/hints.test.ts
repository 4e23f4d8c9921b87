import { expect, test, vi } from 'vitest';
import { isFaceDown } from '../../../src/core/engine/card';
import { msg } from '../../../src/core/engine/message';
import { moveCode } from '../../../src/core/engine/moves';
import { gripOf } from '../../../src/core/play/grip';
import { moveCodesOf, tableOf } from '../../../src/core/play/play';
import { startLesson } from '../../../src/features/lessons/lessons';
import { playFromHere, toggleHiddenCards } from '../../../src/features/replay/replay';
import { captionOf } from '../../../src/features/replay/replay-bar';
import { reviewGame } from '../../../src/features/review/review';
import { showSolution } from '../../../src/features/review/solution';
import { historyOf } from '../../../src/solver/advice/history';
import { findingKeyMoves } from '../../../src/solver/advice/key-moves';
import { finish } from '../../../src/solver/work';
import { highlightsOf } from '../../../src/table/highlights';
import { printedBadges } from '../../../src/table/print';
import { TableView } from '../../../src/table/table-view';
import { Device, EASY_KLONDIKE } from '../../support/device';
import { guided } from '../../support/solver-games';
import { say } from '../../support/words';

test('the first press shows a move and counts, and the second plays it', async () => {
  const tab = await new Device().open(EASY_KLONDIKE);
  await Promise.all([tab.hints.ask(), tab.hints.ask()]);
  expect([tab.play.hints, tab.moveCount, tab.told()]).toEqual([1, 0, expect.stringMatching(/\w/)]);
  await tab.hints.ask();
  expect([tab.play.hints, tab.moveCount, tab.told()]).toEqual([1, 1, '']);
});

test.each(['tripeaks?deal=5', 'yukon?deal=2'])(
  'in %s the card that a hint lets follow is the one that the next hint plays',
  async (deal) => {
    const tab = await new Device().open(`#/play/${deal}`);
    const hints = [];
    while (!tab.session.game.outcome.value) {
      await tab.hints.ask();
      const { text, detail } = tab.session.notices.remark.value!;
      hints.push({ move: say(text), follows: /lets (.+) follow/.exec(say(detail))?.[1] });
      await tab.hints.ask();
    }
    const promises = hints.flatMap(({ follows }, i) =>
      follows ? { follows, next: hints[i + 1]!.move } : [],
    );
    expect(promises.length).toBeGreaterThan(5);
    expect(
      promises.filter(({ follows, next }) => !next.split(' onto ')[0]!.includes(follows)),
    ).toEqual([]);
  },
);

test('a line of the coach’s that loses only later gives its first move, which rests on no hidden card', async () => {
  const tab = await new Device().open('#/play/aces-up?deal=36');
  const deal = 'deal stock1 stock1 1';
  const discard = (from: number) => `build column${from} discard1 1`;
  tab.makeMoves([discard(2), deal, discard(1), discard(4), deal]);
  await tab.hints.ask();
  expect(moveCode(tab.play.game, tab.session.table.suggestion.value!.move)).toBe(discard(1));
  expect(tab.told()).not.toMatch(/hidden cards/);
});

test('a hint with no known win behind it says so in the strip', async () => {
  const tab = await new Device().open(EASY_KLONDIKE);
  const line = ['draw stock1 waste1 1'];
  vi.spyOn(tab.session, 'solver').mockResolvedValueOnce({ verdict: 'unknown', line, plan: line });
  await tab.hints.ask();
  expect(say(tab.session.notices.remark.value!.summary)).toMatch(/No sure win was found/);
});

test('“Can I still win?” speaks of hidden cards only where there are some', async () => {
  const answer = async (address: string) => {
    const tab = await new Device().open(address);
    await tab.winnability.ask();
    return say(tab.session.notices.remark.value!.detail);
  };
  expect(await answer(EASY_KLONDIKE)).toMatch(/hidden cards/);
  expect(await answer('#/play/freecell?deal=27')).toBe('Asking during a game counts as a hint.');
});

test.each([
  ['#/play/paganini?deal=26', 'This choice rests on the coming shuffle.'],
  [EASY_KLONDIKE, 'This choice rests on hidden cards.'],
])('in %s a hint that peeks says at what', async (address, words) => {
  const tab = await new Device().open(address);
  const line = [moveCode(tab.play.game, tab.session.table.legalMoves.value[0]!)];
  const answer = { verdict: 'winnable', line, plan: line, peeksAt: 0 };
  vi.spyOn(tab.session, 'solver').mockResolvedValueOnce(answer);
  await tab.hints.ask();
  expect(say(tab.session.notices.remark.value!.summary)).toContain(words);
});

test('a move for the coming deal rests on hidden cards, until those have been seen', async () => {
  const tab = await new Device().open('#/play/aces-up?deal=179');
  tab.makeMoves(['build column2 discard1 1', 'build column4 discard1 1']);
  const line = ['build column3 column4 1'];
  const hinted = async () => {
    tab.session.table.suggest(undefined);
    vi.spyOn(tab.session, 'solver').mockResolvedValue({ verdict: 'winnable', line, plan: line });
    await tab.hints.ask();
    return say(tab.session.notices.remark.value!.summary);
  };
  expect(await hinted()).toMatch(/next cards\. This choice rests on hidden cards\.$/);
  tab.session.preferences.change({ fairHints: true });
  expect(await hinted()).toMatch(/next cards\.$/);
  tab.session.preferences.change({ fairHints: false });
  tab.makeMoves(['deal stock1 stock1 1']);
  tab.session.moves.undo();
  expect(await hinted()).toMatch(/next cards\.$/);
});

test.each(['ask', 'askForUsefulMove'] as const)(
  'a hint goes out when other words take its place: %s',
  async (question) => {
    const tab = await new Device().open(EASY_KLONDIKE);
    const { suggestion } = tab.session.table;
    await tab.hints.ask();
    expect(suggestion.value).toBeDefined();
    await tab.winnability[question]();
    expect([tab.told(), suggestion.value]).toEqual([expect.stringMatching(/^Yes/), undefined]);
    await tab.hints.ask();
    expect(tab.moveCount).toBe(0);
  },
);

test('an answer that comes after the player has moved on is dropped', async () => {
  const tab = await new Device().open(EASY_KLONDIKE);
  const asking = tab.hints.ask();
  tab.draw();
  await asking;
  expect([tab.play.hints, tab.session.table.suggestion.value]).toEqual([0, undefined]);
});

test('a tap on the lit card makes the move that the hint shows, all the way to a win', async () => {
  const tab = await new Device().open('#/play/freecell?deal=27');
  const { table, intents, game } = tab.session;
  while (!game.outcome.value) {
    await tab.hints.ask();
    const { move } = table.suggestion.value!;
    intents.send({ kind: 'tap', grip: gripOf(tableOf(tab.play), move), style: 'move' });
    intents.dispatch();
    expect(moveCodesOf(tab.play).at(-1)).toBe(moveCode(tab.play.game, move));
  }
  expect(game.outcome.value).toBe('won');
});

test('Play from here keeps the better move lit and named, and the rest to redo', async () => {
  const tab = await new Device().open('#/play/golf');
  while (await tab.winningLine()) tab.draw();
  await reviewGame(tab.analysis);
  const { suggestion, modeKind } = tab.session.table;
  const better = suggestion.value?.move;
  expect([modeKind.value, better]).toEqual(['replay', expect.anything()]);
  playFromHere(tab.session);
  expect([modeKind.value, suggestion.value?.move]).toEqual(['play', better]);
  expect([tab.told(), tab.session.moves.canRedo.value]).toEqual([
    expect.stringMatching(/^Move/),
    true,
  ]);
});

test('once a deal is known to be impossible, a new deal is offered in place of a last chance', async () => {
  const tab = await new Device().open('#/play/canfield?deal=7');
  const offered = () => tab.session.notices.remark.value?.actions?.map(({ label }) => say(label));
  tab.draw();
  await tab.winnability.ask();
  expect(offered()).toEqual(['Look for a way back']);
  tab.winnability.wayOut(tab.play).run();
  await expect.poll(offered, { timeout: 20_000 }).toEqual(['New deal']);
  await tab.winnability.ask();
  expect([tab.told(), offered()]).toEqual([expect.stringContaining('never be won'), ['New deal']]);
});

test('a hint in a lost game says so before its move', async () => {
  const tab = await new Device().open('#/play/canfield?deal=7');
  await tab.hints.ask();
  expect(say(tab.session.notices.remark.value!.summary)).toMatch(/^The game cannot be won\. \S/);
});

test('a last chance is promised for a deal that was winnable', async () => {
  const tab = await new Device().open('#/play/golf');
  tab.draw();
  expect(say(tab.winnability.wayOut(tab.play).label)).toBe('Back to the last chance');
});

test('Show solution offers a new deal where there is no solution', async () => {
  const tab = await new Device().open('#/play/canfield?deal=7');
  await showSolution(tab.analysis);
  const { text, actions = [] } = tab.session.notices.remark.value!;
  expect([say(text), ...actions.map(({ label }) => say(label))]).toEqual([
    'This deal could never be won.',
    'New deal',
  ]);
});

test('a fair hint starts a chain sooner than draw, and no other is called the best', async () => {
  const tab = await new Device().open('#/play/tripeaks?deal=7');
  const { preferences, notices } = tab.session;
  const detail = () => say(notices.remark.value?.detail ?? []);
  preferences.change({ fairHints: true });
  await tab.hints.ask();
  expect(tab.session.table.suggestion.value?.move.rule.verb).not.toBe('draw');
  expect(detail()).toContain('This looks best');
  notices.remark.value!.actions![0]!.run();
  await expect.poll(detail, { timeout: 20_000 }).toContain('looks next best');
});

test('a hint has a short line, and Another lights a different move', async () => {
  const tab = await new Device().open('#/play/freecell?deal=27');
  const { table, notices } = tab.session;
  await tab.hints.ask();
  const [first, { summary, actions }] = [table.suggestion.value!.move, notices.remark.value!];
  expect(say(summary)).toMatch(/^(\d+|[AJQK])[♠♥♣♦]/u);
  actions![0]!.run();
  await expect.poll(() => table.suggestion.value?.move, { timeout: 10_000 }).not.toEqual(first);
  expect(tab.play.hints).toBe(2);
});

test('when Another finds no more, the first move is back with its reason, and Hint plays it', async () => {
  const tab = await new Device().open('#/play/tripeaks?deal=77');
  const { table, notices } = tab.session;
  await tab.hints.ask();
  const [best, { summary }] = [table.suggestion.value!.move, notices.remark.value!];
  let asked = 0;
  for (let remark; (remark = notices.remark.value)?.actions?.[0]; asked++) {
    remark.actions[0].run();
    const before = say(remark.text);
    await expect
      .poll(() => notices.remark.value?.summary && tab.told(), { timeout: 20_000 })
      .toSatisfy((told?: string) => told?.startsWith(before) === false);
  }
  expect(asked).toBeGreaterThan(1);
  expect(say(notices.remark.value!.summary)).toBe(
    `No other move was found that keeps the win. ${say(summary)}`,
  );
  await tab.hints.ask();
  expect(moveCodesOf(tab.play)).toEqual([moveCode(tab.play.game, best)]);
});

test('asking for a useful move shows none', async () => {
  const tab = await new Device().open(EASY_KLONDIKE);
  await tab.winnability.askForUsefulMove();
  expect([tab.told(), tab.session.table.suggestion.value]).toEqual([
    expect.stringMatching(/^Yes/),
    undefined,
  ]);
});

test('a look at the hidden cards is help, and they are face down again in play', async () => {
  const tab = await new Device().open(EASY_KLONDIKE);
  const hidden = () => tab.session.table.position.value!.idsWhere(isFaceDown).length;
  tab.draw();
  const before = hidden();
  await reviewGame(tab.analysis);
  const { hints } = tab.play;
  toggleHiddenCards(tab.session);
  expect([hidden(), tab.play.hints]).toEqual([before - 21, hints + 1]);
  playFromHere(tab.session);
  expect(hidden()).toBe(before);
});

test.each([
  [EASY_KLONDIKE, 21],
  ['#/play/tripeaks?deal=356', 18],
])('in %s a look shows %i cards, dimmed, and dims no others', async (address, count) => {
  const tab = await new Device().open(address);
  const view = new TableView(tab.session);
  view.area.value = { x: 0, y: 0, width: 390, height: 640 };
  const faceDown = () => tab.session.table.position.value!.idsWhere(isFaceDown);
  tab.draw();
  await reviewGame(tab.analysis);
  const hidden = new Set(faceDown());
  expect(view.dimmed.value.size).toBe(0);
  toggleHiddenCards(tab.session);
  expect(faceDown()).toHaveLength(hidden.size - count);
  expect(view.dimmed.value).toEqual(hidden);
});

test('a game of which the solver wins no deal still has a lesson', async () => {
  const tab = await new Device().open('#/play/own1-g-1h301000');
  await startLesson(tab.analysis);
  expect(tab.session.table.mode.value).toMatchObject({ kind: 'lesson', step: 1 });
});

test('the outline of a hint keeps off the words under the stock', async () => {
  const tab = await new Device().open('#/play/gaps?deal=21');
  const { table } = tab.session;
  const view = new TableView(tab.session);
  view.area.value = { x: 0, y: 0, width: 390, height: 640 };
  table.suggest({ move: table.legalMoves.value.find(({ rule }) => rule.reshuffled)! });
  const seen = view.seen.value!;
  const [{ rect }, badge] = [
    highlightsOf(view)[0]!,
    printedBadges(seen, tableOf(tab.play), ({ text }) => say(text ?? []))[0]!,
  ];
  const line = 0.08 * seen.arrangement.card.width;
  expect(rect.y + rect.height + line).toBeLessThan(badge.rect.y);
});

test('the review of a win calls only a move that sorts a card a big step, and ends with no odds', async () => {
  const tab = await new Device().open('#/play/gaps?deal=21');
  await tab.win();
  const { game, guide } = guided('gaps');
  const moves = tab.play.steps.flatMap((step) => step.moves);
  const history = historyOf(game, tab.play.origin.table, moves);
  // With no time to look for forks, all the key moves are strides.
  const strides = finish(
    findingKeyMoves(game, guide, history, moves, new Set(moves.keys()), moves.length, () => 1),
  );
  const unsorted = (at: number) => game.shortfall!.count(history[at]!.table);
  expect(strides).not.toEqual([]);
  expect(strides.filter(({ at }) => unsorted(at + 1) >= unsorted(at))).toEqual([]);

  const chances = [{ at: tab.play.cursor, isLost: false, outlook: 1 }];
  const details = { title: msg('review.title'), isOwn: true, isPlaying: false, chances };
  const { detail } = captionOf(tab.session, { kind: 'replay', play: tab.play, ...details });
  expect(say(detail)).toBe('The game is won.');
});
