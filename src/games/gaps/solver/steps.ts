import { type Card, rankOf } from '../../../core/engine/card';
import { afterMove, legalMoves } from '../../../core/engine/moves';
import type { Move } from '../../../core/engine/rule';
import type { Pile, Table } from '../../../core/engine/table';
import { type Game, pilesOf } from '../../../core/engine/variant';
import { ByteModel } from '../../../solver/guides/packed-model';
import { COLUMN, LOWEST } from '../rows';

/** A step is a card and its new place. Any head will do for a 2, and its moves between heads are no steps. */
export const stepOf = (card: Card, place: number): number => (card << 6) | place;

interface Reached {
  readonly t: Table;
  readonly made: number;
  readonly way?: readonly [Reached, Move];
}

const lineTo = ({ way }: Reached): Move[] => (way ? [...lineTo(way[0]), way[1]] : []);

/** A model of the game without redeals, whose wins are told in steps. */
export class StepModel extends ByteModel {
  protected readonly places: readonly Pile[];

  constructor(
    private readonly game: Game,
    protected readonly start: Table,
    byteCount: number,
  ) {
    super(byteCount);
    this.places = pilesOf(game, 'place');
  }

  /** Searches by the real rules for the win that makes these steps with the fewest moves between heads. */
  movesFor(steps: readonly number[]): Move[] {
    const { game, places } = this;
    const heads = places.filter((_, place) => COLUMN[place] === 0);
    const reached = new Map<string, Reached>([['', { t: this.start, made: 0 }]]);
    // A map also visits what is added to it on the way.
    for (const here of reached.values()) {
      const { t, made } = here;
      if (game.won(t)) return lineTo(here);
      const step = steps[made] ?? 0;
      for (const move of legalMoves(game, t)) {
        const card = t.top(move.from);
        const isTwo = rankOf(card) === LOWEST;
        const isSwap = isTwo && heads.includes(move.from);
        const isStep = card === step >> 6 && (isTwo || move.to === places[step & 63]);
        if (!isSwap && !isStep) continue;
        const next = { t: afterMove(game, t, move), made: isSwap ? made : made + 1 };
        const key = `${next.made} ${heads.map((head) => next.t.top(head)).join()}`;
        if (!reached.has(key)) reached.set(key, { ...next, way: [here, move] });
      }
    }
    return [];
  }
}
