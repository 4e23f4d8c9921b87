import type { Table } from '../../core/engine/table';
import { type Game, pilesOf } from '../../core/engine/variant';
import { plainDistance } from '../distance';
import type { Distance, Pruning } from '../guide';
import type { Work } from '../work';
import { type Way, wayToDeal } from './dealing';
import { Lookahead, type Watcher } from './lookahead';
import { BLANK } from './showings';
import { positionAfter } from './world';

const MOVE_COST = 0.05;
const CANDIDATES = 6;

/** The nearest few positions that a search passes, nearest first. */
class Nearest {
  readonly ways: { readonly steps: readonly number[]; readonly distance: number }[] = [];

  constructor(
    private readonly most: number,
    private readonly moveCost = MOVE_COST,
  ) {}

  consider(distance: number, way: () => number[]): void {
    const { ways, most } = this;
    if (distance >= (ways[most - 1]?.distance ?? Infinity)) return;
    const steps = way();
    ways.push({ steps, distance: distance + this.moveCost * steps.length });
    ways.sort((a, b) => a.distance - b.distance).splice(most);
  }
}

export const byDistance = (a: Way, b: Way): number => a.distance - b.distance;

export interface Ground {
  readonly game: Game;
  readonly pruning: Pruning;
  /** With blanks for its unseen cards. */
  readonly start: Table;
  readonly fillsFirst?: boolean | undefined;
  readonly haste: number;
}

/** The best-looking ways that the cards in view allow. Each list is in order, best first. */
export interface Survey {
  readonly turnings: Way[];
  /** The best way to turn up a card in each column. */
  readonly byColumn: Way[];
  readonly dealings: Way[];
  /** The way to put most cards away, for a game that looks lost. */
  readonly clearings: Way[];
  /** The search, which is free for other uses. */
  readonly lookahead: Lookahead;
}

/** Looks at `positions`, or at `lastResort` if the stock is empty and those turn up no card. */
export function* surveying(
  { game, pruning, start, fillsFirst, haste }: Ground,
  distance: Distance,
  positions: number,
  lastResort = positions,
): Work<Survey> {
  const columns = pilesOf(game, 'column');
  const cardsLeft = plainDistance(game);
  const lookahead = new Lookahead(game, pruning, distance, start, { moveCost: MOVE_COST });
  const turning = new Nearest(CANDIDATES, haste);
  const [full, spaced, clearing] = [new Nearest(CANDIDATES), new Nearest(1), new Nearest(1)];
  const byColumn = new Map(columns.map((pile) => [pile, new Nearest(1, haste)]));
  const consider: Watcher = (t, far, way) => {
    let list = full;
    for (const pile of columns) {
      if (t.top(pile) === BLANK) {
        list = turning;
        byColumn.get(pile)?.consider(far, way);
      } else if (list === full && fillsFirst && t.isEmpty(pile)) list = spaced;
    }
    list.consider(far, way);
    if (turning.ways.length === 0) clearing.consider(cardsLeft(t), way);
    return list !== turning;
  };
  consider(start, distance(start), () => []);
  yield* lookahead.look(start, positions, consider);
  if (start.isEmpty(game.stock) && turning.ways.length === 0) {
    yield* lookahead.look(start, lastResort, consider);
  }

  const waysOf = ({ ways }: Nearest): Way[] =>
    ways.map((way) => ({ line: lookahead.movesFor(way.steps), distance: way.distance }));
  const dealings = [...waysOf(full), ...waysOf(spaced)].flatMap(({ line }) => {
    const rest = wayToDeal(game, distance, positionAfter({ game, table: start }, line));
    if (!rest) return [];
    return { line: [...line, ...rest.line], distance: rest.distance + MOVE_COST * line.length };
  });
  return {
    turnings: waysOf(turning),
    byColumn: [...byColumn.values()].flatMap(waysOf).sort(byDistance),
    dealings: dealings.sort(byDistance),
    clearings: waysOf(clearing),
    lookahead,
  };
}
