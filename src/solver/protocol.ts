import type { Options } from '../core/engine/options';
import type { Chance, Proven } from './advice/chances';
import type { DealSearch } from './advice/grade';
import type { KeyMove } from './advice/key-moves';
import type { Known, Review } from './advice/review';
import type { UsefulMove } from './advice/stuck';
import type { Verdict } from './verdict';

/** Move codes, as engine/moves.ts writes them. */
export type Line = readonly string[];

export interface GameRequest {
  readonly variant: string;
  readonly options: Options;
}

export interface Request extends GameRequest {
  /** Names the request to `cancel`. A new request with the same id cancels the old one. */
  readonly id: string;
  /** The most urgent request runs, the oldest first among equals. One that is overtaken starts again. */
  readonly urgency: number;
  /** In positions, of which a desktop core looks at 0.3 to 3 million a second. */
  readonly budget: number;
  /** For `check` and the parts of a review, which then answer with what they have found. */
  readonly deadline?: Deadline | undefined;
}

export interface Deadline {
  /** Of running time. */
  readonly ms: number;
  /** However slow the device, it first looks at this many positions. */
  readonly atLeast: number;
}

export interface Position {
  /** A table's bytes. */
  readonly table: Uint8Array;
}

/** A position as the player knows it, from `knownPositionOf` in solver/advice/known-position.ts. */
export interface MaskedPosition extends Position {
  readonly unseen: readonly number[];
}

export interface HintRequest extends Request, MaskedPosition {
  /** The bytes of the positions that led to this one. */
  readonly visited: readonly Uint8Array[];
  readonly seed: number;
  /** Moves that the player has been shown here, and wants another than. */
  readonly except: Line;
}

/** `table` is the deal. */
export interface PlayedGame extends Request, Position {
  readonly moves: Line;
}

export interface Answer {
  readonly verdict: Verdict['kind'];
  /** With "winnable", a shortened line that wins. */
  readonly line: Line;
}

/** `Hint` in solver/advice/hint.ts explains each part. */
export interface HintAnswer extends Answer {
  readonly plan: Line;
  readonly peeksAt?: number | undefined;
  readonly isStuck?: boolean;
}

/** How one deal went for the solver, and for a player who does not look ahead. */
export interface DealTrial {
  readonly verdict: Verdict['kind'];
  readonly isWonSimply: boolean;
}

/** Settles with undefined if the request is cancelled. */
type Reply<Result> = Promise<Result | undefined>;

/** What the solver's worker exposes through comlink. */
export interface SolverApi {
  /** The verdict alone, which spares the shortening. */
  check(request: Request & Position): Reply<Verdict['kind']>;
  solve(request: Request & Position): Reply<Answer>;
  /** `real` is the table with every card, and `known` a win from it if the page has one. */
  hint(
    request: HintRequest & { readonly real: Uint8Array; readonly known?: Line | undefined },
  ): Reply<HintAnswer>;
  /** It is never sent a hidden card. Memory's hints must come from here. */
  fairHint(request: HintRequest): Reply<HintAnswer>;
  /** The budget is the most for any one position. */
  review(request: PlayedGame & { readonly known?: Known<Line> }): Reply<Review<Line>>;
  chances(request: PlayedGame & Proven): Reply<Chance[]>;
  /** Every one of the moves must have kept the game winnable. */
  keyMoves(
    request: PlayedGame & { readonly chosen: ReadonlySet<number>; readonly count: number },
  ): Reply<KeyMove<string>[]>;
  /** The budget is for each deal. There is no `number` if the tries ran out. */
  findDeal(request: Request & DealSearch): Reply<{ readonly number: number | undefined }>;
  tryDeal(request: Request & { readonly number: number }): Reply<DealTrial>;
  /** `table` is the deal, and the budget is for each decision. */
  par(request: Request & Position): Reply<number>;
  /** It leaves redeals out, so with one left it tells whether that is needed. */
  isStuck(request: Request & MaskedPosition): Reply<boolean>;
  usefulMove(request: Request & MaskedPosition): Reply<UsefulMove>;
  /** How near a request is to giving up, from 0 to 1. */
  progress(id: string): number;
  cancel(id: string): void;
  /** Requests keep their place while the app is hidden, and no work is done. */
  setPaused(isPaused: boolean): void;
  /** Less urgent searches wait, and keep their place. */
  setLeastUrgency(urgency: number): void;
}
