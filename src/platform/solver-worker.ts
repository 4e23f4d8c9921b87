import type { ReadonlySignal } from '@preact/signals';
import { type Remote, wrap } from 'comlink';
import { msg, Problem } from '../core/engine/message';
import type { SolverApi } from '../solver/protocol';

/** Every call answers with a promise, as it does from a worker. */
export type RemoteSolver = {
  readonly [Name in keyof SolverApi]: (
    ...args: Parameters<SolverApi[Name]>
  ) => Promise<Awaited<ReturnType<SolverApi[Name]>>>;
};

/** Makes a call to the solver. Rejects with a `Problem` if the solver cannot be kept running. */
export type Solver = <Result>(call: (api: RemoteSolver) => Promise<Result>) => Promise<Result>;

/** A worker that is killed sends no event, so one that is busy is asked this often if it lives. */
const CHECK_EVERY_MS = 4000;

interface Connection {
  readonly api: Remote<SolverApi>;
  /** Rejects each call that has no answer yet. One promise for them all would keep every answer. */
  readonly unanswered: Set<(problem: Problem) => void>;
  readonly fail: () => void;
  /** What the worker was last told. */
  leastUrgency?: number;
}

/** Starts the worker at the first call, and again whenever it has failed. */
export function createWorkerSolver(
  isPageVisible: ReadonlySignal<boolean>,
  leastUrgency: ReadonlySignal<number>,
): Solver {
  let connection: Connection | undefined;
  isPageVisible.subscribe((isVisible) => void connection?.api.setPaused(!isVisible));
  leastUrgency.subscribe(() => {
    // An idle worker can hear of it with the next call.
    if (connection?.unanswered.size) tellLeastUrgency(connection);
  });

  function tellLeastUrgency(to: Connection): void {
    if (to.leastUrgency !== leastUrgency.peek())
      void to.api.setLeastUrgency((to.leastUrgency = leastUrgency.peek()));
  }

  function connect(): Connection {
    const worker = new Worker(new URL('../worker/main.ts', import.meta.url), { type: 'module' });
    const unanswered: Connection['unanswered'] = new Set();
    const fail = (): void => {
      worker.terminate();
      if (connection?.fail === fail) connection = undefined;
      for (const reject of unanswered) reject(new Problem(msg('solver.stopped')));
    };
    worker.addEventListener('error', fail);
    const api = wrap<SolverApi>(worker);
    void api.setPaused(!isPageVisible.peek());
    return { api, unanswered, fail };
  }

  const once: Solver = async (call) => {
    const used = (connection ??= connect());
    tellLeastUrgency(used);
    let isAlive = true;
    const watchdog = setInterval(() => {
      if (!isAlive && isPageVisible.peek()) used.fail();
      isAlive = false;
      void used.api.setPaused(!isPageVisible.peek()).then(() => (isAlive = true));
    }, CHECK_EVERY_MS);
    let reject: (problem: Problem) => void = () => undefined;
    const failure = new Promise<never>((_, withProblem) =>
      used.unanswered.add((reject = withProblem)),
    );
    try {
      return await Promise.race([call(used.api), failure]);
    } finally {
      used.unanswered.delete(reject);
      clearInterval(watchdog);
    }
  };

  // The system kills workers to free memory. An error inside the solver is a bug, and is not retried.
  return (call) =>
    once(call).catch((error: unknown) => {
      if (error instanceof Problem) return once(call);
      throw error;
    });
}
