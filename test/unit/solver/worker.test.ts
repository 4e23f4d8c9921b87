import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { dealtTable } from '../../../src/core/engine/deal';
import { finish, until } from '../../../src/solver/work';
import { Meter } from '../../../src/worker/meter';
import { Scheduler } from '../../../src/worker/scheduler';
import { guidedWithId } from '../../../src/games/guides';
import { createSolverApi } from '../../../src/worker/solver-api';
import { replay } from '../../support/replay';
import { guided, playerAt } from '../../support/solver-games';

beforeEach(() => vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] }));
afterEach(() => vi.restoreAllMocks().useRealTimers());

/** A job whose every slice outlasts a stint. */
function slowJob(log: string[], name: string, slices: number) {
  return function* () {
    for (let i = 0; i < slices; i++) {
      log.push(name);
      vi.spyOn(performance, 'now').mockReturnValue(performance.now() + 100);
      yield 1;
    }
    return name;
  };
}

test('an urgent job overtakes, and nothing runs when nothing is asked', async () => {
  const [scheduler, log] = [new Scheduler(), [] as string[]];
  const slow = scheduler.run('a', 0, slowJob(log, 'deal', 2));
  vi.advanceTimersToNextTimer();
  const urgent = scheduler.run('b', 1, slowJob(log, 'hint', 2));
  vi.runAllTimers();
  expect(await Promise.all([slow, urgent])).toEqual(['deal', 'hint']);
  expect(log).toEqual(['deal', 'hint', 'hint', 'deal', 'deal']);
  expect(vi.getTimerCount()).toBe(0);
});

test('the timer for the next slice runs during this one, so that a browser’s delay costs nothing', () => {
  const timersDuring: number[] = [];
  void new Scheduler().run('a', 0, function* () {
    timersDuring.push(vi.getTimerCount());
    yield 1;
  });
  vi.runAllTimers();
  expect(timersDuring).toEqual([1]);
});

test('a job stops when it is cancelled or replaced, and waits while paused', async () => {
  const [scheduler, log] = [new Scheduler(), [] as string[]];
  const first = scheduler.run('a', 0, slowJob(log, 'first', 9));
  vi.advanceTimersToNextTimer();
  const second = scheduler.run('a', 0, slowJob(log, 'second', 9));
  scheduler.setPaused(true);
  vi.runAllTimers();
  expect(log).toEqual(['first']);
  scheduler.setPaused(false);
  vi.advanceTimersToNextTimer();
  scheduler.cancel('a');
  vi.runAllTimers();
  expect(log).toEqual(['first', 'second']);
  expect(await Promise.all([first, second])).toEqual([undefined, undefined]);
});

test.for([
  [1, 5],
  [8, 8],
])('a deadline waits for its time and for %i positions', ([atLeast, slices]) => {
  const meter = new Meter({ budget: 100, deadline: { ms: 500, atLeast: atLeast! } });
  const log: string[] = [];
  const work = until(() => meter.timeSpent() >= 1, slowJob(log, 'search', 100)());
  expect([finish(meter.run(work)), log.length, meter.progress]).toEqual([undefined, slices, 1]);
});

test('requests and answers survive being copied between threads', async () => {
  const api = createSolverApi(guidedWithId);
  const ask = async <Result>(reply: Promise<Result>) => {
    vi.runAllTimers();
    return structuredClone(await reply) as NonNullable<Result>;
  };
  const { game } = guided('klondike', 'draw=1');
  const request = {
    id: 'x',
    urgency: 0,
    variant: 'klondike',
    options: { draw: '1' },
    budget: 20_000,
  };
  const { number } = await ask(api.findDeal({ ...request, from: 1, tries: 20 }));
  const start = dealtTable(game, number!);
  const position = { ...request, table: start.bytes, visited: [] };
  const { table, unseen } = playerAt(game, start).view();
  const masked = { ...position, table: table.bytes, unseen, seed: 1, except: [] };

  expect(await ask(api.check(position))).toBe('winnable');
  const { line } = await ask(api.solve(position));
  expect(game.won(replay(game, start, line)!)).toBe(true);
  const { plan } = await ask(api.hint({ ...masked, real: start.bytes, known: line }));
  expect(game.won(replay(game, start, plan)!)).toBe(true);
  expect((await ask(api.fairHint(masked))).line).not.toEqual([]);
  expect(await ask(api.review({ ...position, moves: line.slice(0, 9) }))).toMatchObject({
    kind: 'still-winnable',
    at: 9,
  });
  expect(await ask(api.isStuck(masked))).toBe(false);
  await expect(ask(api.check({ ...position, variant: 'whist' }))).rejects.toThrow('no game called');
});
