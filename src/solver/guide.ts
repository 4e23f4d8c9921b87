import type { Card } from '../core/engine/card';
import type { Move } from '../core/engine/rule';
import type { Pile, Table } from '../core/engine/table';
import type { Game, Setup, Variant } from '../core/engine/variant';
import type { Coach } from './coach/candidate';
import type { Model } from './search/model';

/**
 * Ways to search fewer positions. In a guide each must be sound, which means that it never loses
 * the last way to win. The functions run for every position: they should not allocate, and must not
 * keep the table or the move, which are reused.
 */
export interface Pruning {
  /** Groups of piles whose order does not matter. Not while a stock still deals to them by place. */
  readonly interchangeable?: readonly (readonly Pile[])[];
  /** Piles whose cards decide nothing, or follow from the other piles: discards, most foundations. */
  readonly ignored?: readonly Pile[];
  /** Piles of which only the top card matters, such as a waste that is never turned over. */
  readonly topOnly?: readonly Pile[];
  /** Groups of piles whose cards count as one unordered set, such as a stock drawn by ones for ever. */
  readonly pooled?: readonly (readonly Pile[])[];
  /** What matters about a card: `rankOf` makes the search blind to suits. */
  readonly face?: (card: Card) => number;
  /** A move to make at once, without trying any other. A chain of them must come to an end. */
  readonly forced?: ((t: Table, move: Move) => boolean) | undefined;
  /** A move that need not be tried. */
  readonly needless?: ((t: Table, move: Move) => boolean) | undefined;
  /** A position that cannot be won. */
  readonly dead?: ((t: Table) => boolean) | undefined;
  /**
   * The stock and the waste, to make "draw until a card shows, then play it" a single step. After a
   * draw, only moves from or to these piles are tried. That is sound if the other moves can just as
   * well be made before drawing, and drawing changes no counter except the passes used.
   */
  readonly foldedDraws?: readonly Pile[] | undefined;
  /** For a search by stages: a number that changes with each deal from the stock, and only then. */
  readonly stage?: ((t: Table) => number) | undefined;
  /** How long a move counts as in a line, if not 1. It loses no win, whatever it says. */
  readonly lengthOf?: (t: Table, move: Move) => number;
  /** A compact model to search in place of the table, if it can. It prunes and evaluates for itself. */
  readonly model?: ((start: Table) => Model | undefined) | undefined;
}

/** How far a position looks from a win, in any unit, though about one a move suits the defaults. */
export type Distance = (t: Table) => number;

/** One search of the portfolio. */
export interface Tactic {
  /**
   * Best-first suits most games, and starts afresh with a little noise when its memory is full.
   * Beam doubles its width until it wins, and suits long games. Depth-first needs the least
   * memory for a position, so it finishes the largest proofs. A staged beam suits games whose
   * stock deals onto the piles, and needs the guide's `stage`. Annealing needs a model of plans.
   */
  readonly search: 'best-first' | 'beam' | 'depth-first' | 'staged-beam' | 'annealing';
  /** A staged beam deals when it has come no nearer to a win in this many steps. */
  readonly patience?: number;
  /** Its part of the positions and the memory, against 1 for a tactic that does not say. */
  readonly share?: number;
  /** It joins in when the others have tried this many positions. */
  readonly after?: number;
  /** Added to the distance for each move made so far, which favours short lines. */
  readonly moveCost?: number;
  /** Best-first starts afresh after this many positions, and allows half as many again each time. */
  readonly restartAfter?: number;
  /** Best-first shares its effort evenly among the model's stages, where early progress deceives. */
  readonly byStages?: boolean;
  /** The most that a fresh start adds to a distance at random, or annealing's temperature. The default is 2. */
  readonly noise?: number;
  /** The width that a beam starts with. The default is 4. */
  readonly width?: number;
  /** These two replace the guide's. The model must be as sound as the guide's own. */
  readonly distance?: Distance;
  readonly model?: Pruning['model'];
  /** Replaces parts of the guide's pruning with bolder ones. The tactic can then only find wins. */
  readonly streamliner?: Pruning;
  /** Swaps in the model of an easier game, which is lost only if this one is. It can only prove losses. */
  readonly relaxation?: Pick<Pruning, 'model'>;
}

/** What the coach needs to know of a redeal that shuffles. */
export interface Shuffle {
  /** How bad it would be to shuffle now, in a unit near the distance's. */
  readonly risk: Distance;
  /** Leaves out moves on the way to the shuffle. */
  readonly pruning?: Pruning;
  /** Seeks a win that needs no further shuffle, where that is a long search. It must foresee none. */
  readonly without?: Guide;
  /** How many of the coach's budgets that search gets, since it settles the whole game at once. */
  readonly budgets?: number;
  /** And how many the search for the safest position gets. Both are 1 by default. */
  readonly riskBudgets?: number;
}

/** What a game tells the solver. Every part is optional: the empty guide works for any game. */
export interface Guide extends Pruning {
  readonly distance?: Distance | undefined;
  /** They take turns until one has the answer. The default is best-first, beam and depth-first. */
  readonly tactics?: readonly Tactic[];
  /** Each searches a won position again for a shorter line. The default is best-first with a high move cost. */
  readonly shorteners?: readonly Tactic[];
  /** Chooses moves while cards are unseen, where the game knows better than the general coach. */
  readonly coach?: Coach | undefined;
  /** That coach, on a small budget, is the careful player that grades deals. */
  readonly gradesByCoach?: boolean;
  /** Has the general coach try every move on samples. It needs few moves, and a model for the first tactic. */
  readonly racesMoves?: boolean;
  /** Has the coach try to win without a shuffle, and failing that shuffle where it risks least. */
  readonly shuffle?: Shuffle;
}

/** By option, the values that a guide has been checked against. */
type KnownOptions = Readonly<Record<string, readonly string[]>>;

/** What a game's guide.ts exports. */
export interface GameGuide {
  readonly id: string;
  /** Undefined under an option or a value that the guide does not know. */
  create(game: Game): Guide | undefined;
}

/**
 * A guide's pruning is sound only for the rules that it was written for. So it lists the options
 * that it `knows`, and under any other it gives way to the general model, which plays the real rules.
 */
export const defineGuide = <OwnSetup extends Setup>(
  { id }: Variant<string, OwnSetup>,
  knows: KnownOptions,
  create: (game: Game & OwnSetup) => Guide,
): GameGuide => ({
  id,
  create(game): Guide | undefined {
    const isKnown = Object.entries(game.options).every(
      ([name, value]) =>
        game.variant.options[name]?.scoreOnly === true || knows[name]?.includes(value),
    );
    // A game with this id was made by this variant's `setUp`.
    return isKnown && game.variant.id === id ? create(game as Game & OwnSetup) : undefined;
  },
});
