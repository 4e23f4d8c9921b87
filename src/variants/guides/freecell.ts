import { KING, rankOf, suitOf } from '../../engine/card';
import { type Game, pilesOf } from '../../engine/variant';
import { downAlternating } from '../../rules/links';
import type { Distance, Guide } from '../../solver/guide';

/** What each thing adds to the distance. */
interface Weights {
  /** A card that is not on a foundation. */
  readonly away: number;
  /** A card that lies above a lower one, and one that does so without being part of a run. */
  readonly blocker: number;
  readonly looseBlocker: number;
  /** A card that does not fit the one under it. */
  readonly misfit: number;
  /** A card that lies above one that a foundation wants next. */
  readonly cover: number;
  /** A cell in use, and a column. */
  readonly cell: number;
  readonly column: number;
  /** Having no empty cell or column at all. */
  readonly jam: number;
}

const EAGER: Weights = {
  away: 1.25,
  blocker: 1,
  looseBlocker: 1.6,
  misfit: 0.6,
  cover: 0.8,
  cell: 1.3,
  column: 1.75,
  jam: 0.8,
};
/** Slower on most deals, but it wins many of those where the eager one runs out of room. */
const CAUTIOUS: Weights = { ...EAGER, cell: 4, column: 4, jam: 4 };

function weighing(game: Game, weights: Weights): Distance {
  const [cells, homes, columns] = [
    pilesOf(game, 'cell'),
    pilesOf(game, 'foundation'),
    pilesOf(game, 'column'),
  ];
  const wanted = new Uint8Array(4);
  return (t) => {
    const { bytes } = t;
    let total = 0;
    let room = 0;
    wanted.fill(1);
    for (const home of homes) {
      const top = t.top(home);
      if (top) wanted[suitOf(top)] = rankOf(top) + 1;
      total += weights.away * (KING - rankOf(top));
    }
    for (const cell of cells) {
      if (t.isEmpty(cell)) room++;
      else total += weights.cell;
    }
    for (const column of columns) {
      const end = t.start(column + 1);
      if (t.isEmpty(column)) room++;
      else total += weights.column;
      for (let at = t.start(column), lowest = KING, under = 0; at < end; at++) {
        const card = bytes[at] ?? 0;
        const rank = rankOf(card);
        const isMisfit = under !== 0 && !downAlternating.fits(card, under);
        if (isMisfit) total += weights.misfit;
        if (rank > lowest) total += isMisfit ? weights.looseBlocker : weights.blocker;
        else lowest = rank;
        if (rank === wanted[suitOf(card)]) total += weights.cover * (end - 1 - at);
        under = card;
      }
    }
    return room === 0 ? total + weights.jam : total;
  };
}

export function freecellGuide(game: Game): Guide {
  const [cells, columns] = [pilesOf(game, 'cell'), pilesOf(game, 'column')];
  const cautious = weighing(game, CAUTIOUS);
  return {
    interchangeable: [cells, columns],
    ignored: pilesOf(game, 'foundation'),
    forced: (t, move) => game.safe?.(t, move) === true,
    needless: (t, { from, to, count }) =>
      t.isEmpty(to) && count === t.size(from) && game.piles[from]?.kind === game.piles[to]?.kind,
    distance: weighing(game, EAGER),
    tactics: [
      { search: 'best-first', moveCost: 0.1, restartAfter: 1500, noise: 8 },
      { search: 'best-first', distance: cautious, after: 2000, restartAfter: 5000, noise: 8 },
      { search: 'depth-first', distance: cautious, after: 10_000, share: 2 },
    ],
    shorteners: [{ search: 'beam', moveCost: 1, width: 12 }],
    // A run goes one card at a time, out to the cells and back.
    lengthOf: (_, { count }) => 2 * count - 1,
  };
}
