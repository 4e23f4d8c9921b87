import { Board, type PileInfo, type PileKind } from './board';
import type { Card } from './card';
import type { Message, Text } from './message';
import { movesBy } from './moves';
import { completeOptions, type Configurable, type Options } from './options';
import type { Move, Rule } from './rule';
import type { Layouts } from './shape';
import type { Pile, Table } from './table';

export interface PlayedMove extends Move {
  readonly before: Table;
  readonly after: Table;
  /** How many moves by this rule the game has had, this one included. */
  readonly ordinal: number;
}

export interface Scoring {
  /** How points are won and lost, in whole sentences. */
  readonly says: Text;
  readonly start: number;
  /** The running total after a move. It may dip below what is shown, so that no cycle gains. */
  after(total: number, played: PlayedMove): number;
  shown(total: number, seconds: number, won: boolean): number;
  /** The score is a stake won or lost, which can be carried from game to game. */
  readonly isStake?: boolean;
}

/** The rules page, less the moves, which the rules word themselves. It follows the options. */
export interface RulesText {
  /** One sentence. */
  readonly aim: Text;
  readonly deal: Text;
  /** What happens by itself, and anything else that is not a move. */
  readonly notes?: readonly Text[];
  readonly odds?: Text | undefined;
  /** Why the game is over when no move is left, if there is more to say than that. */
  readonly lost?: Text;
}

/** For a game whose cards can be pasted as text. Reading either form may throw a `Problem`. */
export interface Pasting {
  /** What may be pasted, in a sentence. */
  readonly says: Text;
  /** The text is meant as a layout, even if it has mistakes. Its lines end in line breaks or "|". */
  isLayout(text: string): boolean;
  /** The layout as saves and links hold it, in lower-case letters and digits. It can never change. */
  codeOf(text: string): string;
  tableOf(code: string): Table;
}

/** What a game's file says once its options are known. */
export interface Setup {
  readonly deck: readonly Card[];
  /** The deck in dealing order for a deal number, where the usual shuffle will not do. */
  order?(dealNumber: number): Card[] | undefined;
  /** What a player who asks for this deal by its number should know. */
  noteOn?(dealNumber: number): Text | undefined;
  deal(t: Table): void;
  readonly pasting?: Pasting;
  /** In the order that a tap prefers them. */
  readonly rules: readonly Rule[];
  /** Consequences that the rules force, after the deal and after every move. */
  settle?(t: Table): void;
  won(t: Table): boolean;
  /** Where no card ever leaves the table: how much is still to be done. Less of it is progress. */
  readonly shortfall?: { readonly count: (t: Table) => number; says(count: number): Message };
  /** Auto-play makes the legal moves that this accepts. They must never cost the game. */
  safe?(t: Table, move: Move): boolean;
  /**
   * A tap makes these without offering the card's other places. They may cost the game only through
   * a shuffle that the player cannot foresee. Without it, they are the safe ones.
   */
  obvious?(t: Table, move: Move): boolean;
  /** Auto-play makes the legal moves that this accepts as the deal ends. They do not begin the game. */
  opening?(t: Table, move: Move): boolean;
  /**
   * The cards in view show that the deal cannot be won, so New deal passes over it. A deal with no
   * move at all counts without being declared.
   */
  isVisiblyLost?(t: Table): boolean;
  /** Finish tries these rules in order, and is offered when that wins. */
  readonly finish?: readonly Rule[] | undefined;
  /** Where those rules also offer real choices, Finish makes only the moves that this accepts. */
  mechanical?(t: Table, move: Move): boolean;
  readonly scoring?: Scoring | undefined;
  readonly layouts: Layouts;
  readonly text: RulesText;
}

/** A setup that also tells the game's solver guide what the options came to. */
export interface Configured<Config> extends Setup {
  readonly config: Config;
}

/** Graded deal numbers for one game and set of options. A grade that was not found has none. */
export interface DealPool {
  readonly easy: readonly number[];
  readonly medium: readonly number[];
  readonly hard: readonly number[];
}

export type Family = 'builder' | 'pairing' | 'sequence' | 'placement' | 'luck';
/** What decides the result, as the catalogue says it. Behaviour goes by `Capabilities`. */
export type Skill = 'skill' | 'balanced' | 'mostly-luck' | 'luck' | 'memory';

/** What sets a game apart for the code that serves every game. */
export interface Capabilities {
  /** No choice matters. The game can play itself, has no hints, and is dealt at random. */
  readonly hasNoChoices?: boolean;
  /** Every deal can be won from every position, so the solver has nothing to decide. */
  readonly cannotBeLost?: boolean;
  /** Cards that were seen turn back. Hints never look at the others, and Undo counts as help. */
  readonly testsMemory?: boolean;
  /** Players count turns of this many moves. */
  readonly movesPerTurn?: number;
}

/** A game known by its own name that is another with options set, as Golf is Base. */
export interface Preset<Name extends string = string> {
  /** As written in links, commands and saves. */
  readonly id: string;
  readonly title: Message;
  readonly tagline: Message;
  readonly otherNames: readonly string[];
  readonly options: Partial<Options<Name>>;
}

export interface Variant<Name extends string = string, OwnSetup extends Setup = Setup>
  extends Configurable<Name>, Capabilities {
  readonly id: string;
  /** Raised whenever a change to the rules could make a saved move illegal. */
  readonly revision: number;
  /** One short line for the catalogue that says what the game is like. */
  readonly tagline: Message;
  /** For search and the rules page, in any language. Search knows the translated titles too. */
  readonly otherNames: readonly string[];
  readonly presets?: readonly Preset<NoInfer<Name>>[];
  /** The values that the Original rules switch sets, given the other options. */
  original?(options: Options<Name>): Partial<Options<Name>>;
  readonly family: Family;
  readonly skill: Skill;
  /** The length of a typical game. */
  readonly minutes: number;
  readonly tips: readonly Text[];
  /** The game's deals.json, by `dealPoolName`. */
  readonly deals?: Readonly<Record<string, DealPool>>;
  setUp(board: Board, options: Options<Name>): OwnSetup;
}

/** A variant with its options applied. */
export interface Game extends Setup {
  readonly variant: Variant;
  readonly options: Options;
  readonly piles: readonly PileInfo[];
  readonly counters: readonly string[];
  readonly stock: Pile;
  isVisiblyLost(t: Table): boolean;
}

/** Checks a game's use of its own option names. */
export const variant = <Name extends string, OwnSetup extends Setup>(
  definition: Variant<Name, OwnSetup>,
): Variant<string, OwnSetup> => definition;

export function setUpGame(definition: Variant, given?: Options): Game {
  const options = completeOptions(definition, given);
  const board = new Board();
  const setup = definition.setUp(board, options);
  return {
    ...setup,
    isVisiblyLost: (t) =>
      !setup.won(t) && (movesBy(setup.rules, t).length === 0 || setup.isVisiblyLost?.(t) === true),
    variant: definition,
    options,
    piles: board.pileInfo,
    counters: board.counterNames,
    stock: board.stock,
  };
}

export const pilesOf = (game: Game, kind: PileKind): Pile[] =>
  game.piles.flatMap((info, pile) => (info.kind === kind ? [pile] : []));
