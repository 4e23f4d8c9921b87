import { type Card, FACE_DOWN, rankOf } from '../../core/engine/card';
import { type Random, shuffled } from '../../core/engine/random';
import type { Table } from '../../core/engine/table';
import type { Lookahead } from './lookahead';
import type { Distance } from '../guide';
import type { Work } from '../work';

/** Stands for an unseen card. No rank is next to its own, so nothing fits it. */
export const BLANK = 15;

/** How much better a win is than the position before it. */
const WIN = 100;

export function withBlanks(known: Table): Table {
  const t = known.clone();
  for (let at = t.start(0); at < t.start(t.pileCount); at++) {
    if (t.bytes[at] === FACE_DOWN) t.bytes[at] = FACE_DOWN | BLANK;
  }
  return t;
}

/** Orders in which the unseen cards may show. Their first cards are spread evenly over the ranks. */
export function showings(unseen: readonly Card[], count: number, random: Random): Card[][] {
  const byRank = shuffled(unseen, random).sort((a, b) => rankOf(a) - rankOf(b));
  return Array.from({ length: count }, (_, i) => {
    const rest = [...byRank];
    const first = rest.splice(Math.floor(((i + 0.5) * rest.length) / count), 1);
    return [...first, ...shuffled(rest, random)];
  });
}

interface Trial {
  readonly lookahead: Lookahead;
  readonly distance: Distance;
  readonly showings: readonly (readonly Card[])[];
  /** For each showing. */
  readonly positions: number;
}

/** How good the table can be made, on average, once its face-up blanks are real cards. */
export function* foreseeing(blanked: Table, trial: Trial): Work<number> {
  let total = 0;
  for (const cards of trial.showings) {
    const t = blanked.clone();
    for (let at = t.start(0), shown = 0; at < t.start(t.pileCount); at++) {
      if (t.bytes[at] === BLANK) t.bytes[at] = cards[shown++] ?? BLANK;
    }
    let nearest = trial.distance(t);
    const win = yield* trial.lookahead.look(t, trial.positions, (_, distance) => {
      nearest = Math.min(nearest, distance);
      return true;
    });
    total += win ? nearest - WIN : nearest;
  }
  return total / trial.showings.length;
}
