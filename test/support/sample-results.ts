import { type Result, resultOf } from '../../src/records/result';
import { NOON, wonPlay } from './sample-plays';

const WIN = resultOf(wonPlay('a'), 'won', NOON);

const ENDINGS: Record<string, Partial<Result>> = {
  W: {},
  H: { hints: 1 },
  R: { rewinds: 1 },
  L: { outcome: 'lost' },
  I: { outcome: 'lost', isImpossible: true },
};

/** A result an hour for each letter: Won, won with a Hint or a Rewind, Lost, or Impossible. */
export const resultsLike = (endings: string, each: (i: number) => Partial<Result> = () => ({})) =>
  Array.from(endings, (letter, i): Result => {
    const endedAt = NOON - (endings.length - i) * 3_600_000;
    const times = { startedAt: endedAt - 600_000, endedAt, elapsedMs: 240_000 };
    return { ...WIN, id: `game-${i}`, ...times, ...ENDINGS[letter], ...each(i) };
  });
