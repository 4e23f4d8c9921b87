import { KING, rankOf, suitOf } from '../../core/engine/card';
import { type Game, pilesOf } from '../../core/engine/variant';
import type { Link } from '../../core/rules/links';
import type { Distance } from '../guide';
import { columnFaults, type FaultWeights } from './column-faults';

interface ColumnWeights extends FaultWeights {
  /** A card that does not continue a run. */
  readonly loose: number;
  /** Each rank that a column's first card falls short of a king. */
  readonly lowBase?: number;
  readonly stock?: number;
  readonly waste?: number;
  /** For each card of the stock and the waste, each pass that has been used up. */
  readonly pass?: number;
}

/** The distance for games in which columns are taken apart onto foundations. */
export function columnDistance(
  game: Game,
  run: Pick<Link, 'fits'>,
  weights: ColumnWeights,
  isSuited = true,
): Distance {
  const { loose, lowBase = 0, stock = 0, waste = 0, pass = 0 } = weights;
  const homes = pilesOf(game, 'foundation');
  const [wastePile] = pilesOf(game, 'waste');
  const recycles = game.counters.indexOf('recycles');
  const faults = columnFaults(
    pilesOf(game, 'column'),
    {
      run,
      joint: (card, under) => (run.fits(card, under) ? 0 : loose),
      start: (rank) => lowBase * (KING - rank),
    },
    weights,
  );
  // Where suits do not matter, every card is read as a spade.
  const mask = isSuited ? 63 : 15;
  const faces = Uint8Array.from({ length: 64 }, (_, face) => face & mask);
  const wanted = new Int32Array(4);

  return (t) => {
    const passed = recycles < 0 ? 0 : pass * t.counter(recycles);
    let total = (stock + passed) * t.size(game.stock);
    if (wastePile !== undefined) total += (waste + passed) * t.size(wastePile);
    wanted[0] = wanted[1] = wanted[2] = wanted[3] = 2;
    for (const home of homes) {
      const top = t.top(home) & mask;
      wanted[suitOf(top)] = (wanted[suitOf(top)] ?? 0) | (2 << rankOf(top));
    }
    return total + faults(t, faces, wanted);
  };
}
