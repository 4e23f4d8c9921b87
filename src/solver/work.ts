/**
 * A long calculation in slices of a few milliseconds at most. Each yields the number of positions
 * that it looked at, and whoever runs it may stop between any two.
 */
export type Work<Result> = Generator<number, Result, undefined>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}
