import type { Work } from '../solver/work';

interface Job {
  readonly urgency: number;
  start(): Work<() => void>;
  cancel(): void;
  fail(error: unknown): void;
}

/** How long a job runs before messages get their turn. */
const TIME_SLICE_MS = 8;

/** Runs the most urgent job a slice at a time, and sleeps when there is none. */
export class Scheduler {
  private readonly jobs = new Map<string, Job>();
  /** Only one job holds a search's memory, so one that is overtaken has to start again. */
  private current: { readonly job: Job; readonly work: Work<() => void> } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isPaused = false;
  private leastUrgency = -Infinity;

  run<Result>(id: string, urgency: number, start: () => Work<Result>): Promise<Result | undefined> {
    this.cancel(id);
    return new Promise((resolve, reject) => {
      this.jobs.set(id, {
        urgency,
        *start() {
          const result = yield* start();
          return (): void => {
            resolve(result);
          };
        },
        cancel: () => {
          resolve(undefined);
        },
        fail: reject,
      });
      this.wake();
    });
  }

  cancel(id: string): void {
    this.jobs.get(id)?.cancel();
    this.remove(id);
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.wake();
  }

  /** Less urgent jobs wait, and keep what they have done so far. */
  setLeastUrgency(urgency: number): void {
    this.leastUrgency = urgency;
    this.wake();
  }

  private next(): [id: string, job: Job] | undefined {
    const [first] = [...this.jobs].sort(([, a], [, b]) => b.urgency - a.urgency);
    return first && !this.isPaused && first[1].urgency >= this.leastUrgency ? first : undefined;
  }

  private remove(id: string): void {
    if (this.current?.job === this.jobs.get(id)) this.current = undefined;
    this.jobs.delete(id);
  }

  private wake(): void {
    if (!this.next()) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      // Browsers hold a chain of timers back by 4 ms each, so the next one waits during the slice.
      this.wake();
      const next = this.next();
      if (next) this.runTimeSlice(...next);
    });
  }

  private runTimeSlice(id: string, job: Job): void {
    if (this.current?.job !== job) this.current = { job, work: job.start() };
    const { work } = this.current;
    const until = performance.now() + TIME_SLICE_MS;
    try {
      let slice = work.next();
      while (!slice.done && performance.now() < until) slice = work.next();
      if (!slice.done) return;
      slice.value();
    } catch (error) {
      job.fail(error);
    }
    this.remove(id);
  }
}
