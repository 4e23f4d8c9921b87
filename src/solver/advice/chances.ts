import { type Card, FACE_DOWN, faceOf } from '../../core/engine/card';
import { type Random, seededRandom, shuffled } from '../../core/engine/random';
import type { Table } from '../../core/engine/table';
import { everyCard } from '../../core/engine/tracked-table';
import type { Game } from '../../core/engine/variant';
import { guideToWorlds, sampleWorld } from '../coach/world';
import type { Guide } from '../guide';
import { solving } from '../solve';
import { type IsTimeUp, SETTING_UP, until, type Work } from '../work';
import type { PastPosition } from './history';
import { isOpen } from './known-position';

/** The outlook after `at` moves, from what the player had seen. */
export interface Chance {
  readonly at: number;
  /** From 0 to 1, or undefined if no search decided anything. It ranks positions, and is no probability. */
  readonly outlook?: number | undefined;
  /** As the cards really lay, whatever the outlook. */
  readonly isLost: boolean;
}

/** What is proven of the game as the cards really lay. */
export interface Proven {
  /** The last position known to be winnable, or -1. */
  readonly winnableTo: number;
  /** The first known to be lost. */
  readonly lostFrom: number;
}

const INTERVALS = 12;
const MOST_SAMPLES = 64;
const FIRST_BUDGET = 1500;
const LARGEST_BUDGET = 48_000;
/** What a search counts for if it decides nothing, and if it misses a win that is known to be there. */
const UNDECIDED = 1 / 3;
const HARD_WIN = 2 / 3;

/**
 * Deals the unseen cards once for a whole game, and puts each right as the player comes to see it.
 * Neighbouring points then differ by what happened between them, and not by the luck of the sample.
 */
function sampler(random: Random): (past: PastPosition) => Table {
  let guesses: Map<number, { guess: Card; truth: Card }> | undefined;
  return ({ table, view }) => {
    const unseen = everyCard(table).filter(
      ({ pile, index }) => view.table.at(pile, index) === FACE_DOWN,
    );
    if (!guesses) {
      const faces = shuffled(view.unseen, random);
      guesses = new Map(
        unseen.map(({ id, card }, i) => [id, { guess: faces[i] ?? 0, truth: faceOf(card) }]),
      );
    }
    const ids = new Set(unseen.map(({ id }) => id));
    for (const [id, { guess, truth }] of guesses) {
      if (ids.has(id)) continue;
      guesses.delete(id);
      const holder = guess !== truth && [...guesses.values()].find((each) => each.guess === truth);
      if (holder) holder.guess = guess;
    }
    const t = view.table.clone();
    for (const { id, pile, index } of unseen)
      t.bytes[t.start(pile) + index] = FACE_DOWN | (guesses.get(id)?.guess ?? 0);
    return t;
  };
}

/** At points along a game, how often a short search wins with the unseen cards dealt at random. */
export function* charting(
  game: Game,
  guide: Guide,
  history: readonly PastPosition[],
  { winnableTo, lostFrom }: Proven,
  isTimeUp: IsTimeUp,
): Work<Chance[]> {
  const last = history.length - 1;
  const even = Array.from({ length: INTERVALS + 1 }, (_, i) => Math.round((i * last) / INTERVALS));
  const wanted = new Set([...even, winnableTo, lostFrom]);
  const points = history.flatMap((past, at) =>
    wanted.has(at) ? { at, past, samples: 0, sum: 0, isDecided: false, budget: FIRST_BUDGET } : [],
  );
  for (const point of points) {
    const isKnown = isOpen(game, point.past.view);
    const isWon = game.won(point.past.table);
    if (isWon || (isKnown && point.at >= lostFrom))
      Object.assign(point, {
        samples: MOST_SAMPLES,
        sum: isWon ? MOST_SAMPLES : 0,
        isDecided: true,
      });
  }

  const random = seededRandom(1);
  for (let round = 0; round < MOST_SAMPLES && !isTimeUp(); round++) {
    const sample = sampler(random);
    for (const point of points) {
      const isKnown = isOpen(game, point.past.view);
      const isSettled = point.samples >= MOST_SAMPLES || (isKnown && point.isDecided);
      if (isSettled || point.budget > LARGEST_BUDGET) continue;
      const world = sampleWorld(
        game,
        { table: sample(point.past), unseen: [] },
        seededRandom(round),
      );
      const found = yield* until(
        isTimeUp,
        solving(world.game, guideToWorlds(game, guide), world.table, point.budget),
      );
      if (!found) break;
      yield SETTING_UP;
      const isHardWin = isKnown && point.at <= winnableTo;
      if (found.kind !== 'unknown' || isHardWin) point.isDecided = true;
      else if (!point.isDecided) point.budget *= 2;
      // A longer search of the same cards replaces this one, but a lucky sample must not hide the others.
      if (isKnown && !point.isDecided) continue;
      point.samples++;
      point.sum += { winnable: 1, unwinnable: 0, unknown: isHardWin ? HARD_WIN : UNDECIDED }[
        found.kind
      ];
    }
  }
  return points.map(({ at, sum, samples, isDecided }) => ({
    at,
    outlook: isDecided ? sum / samples : undefined,
    isLost: at >= lostFrom,
  }));
}
