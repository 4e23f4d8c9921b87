import { isFaceUp } from '../engine/card';
import { legalMoves, moveCode, playMove } from '../engine/moves';
import type { Move } from '../engine/rule';
import type { Table } from '../engine/table';
import { type Still, TrackedTable } from '../engine/tracked-table';
import type { Game } from '../engine/variant';
import { choiceOf } from './choices';
import type { Edits } from './edits';
import { drawingRule, type Goal, goalOutcome, spareOf } from './goal';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

export interface Deal {
  /** `UNNUMBERED` if, and only if, there is a `layout`. */
  readonly number: number;
  /** The code of the cards that the player pasted. */
  readonly layout?: string | undefined;
  /** "chosen" came from a link, a typed number or the history. */
  readonly kind: 'random' | 'chosen' | 'winnable' | 'daily' | 'challenge' | 'puzzle';
  readonly grade?: Grade | undefined;
  /** The local date of a daily deal: "2026-12-31". */
  readonly day?: string | undefined;
  /** Names a challenge or a puzzle, by its date or its number. These are not games in the statistics. */
  readonly task?: string | undefined;
  readonly goal?: Goal | undefined;
}

export const isDealtWinnable = ({ kind }: Deal): boolean => kind === 'winnable' || kind === 'daily';

/** Someone else's finished game on the same deal, to beat and then watch. */
export interface Rival {
  readonly moves: readonly string[];
  readonly elapsedMs: number;
  readonly hadHelp?: boolean | undefined;
}

/** One press of Undo: a move by the player with the automatic moves that followed it. */
export interface Step {
  readonly moves: readonly Move[];
  readonly codes: readonly string[];
  /** Worked out move by move, because a whole game's would stall the table as it ends. */
  readonly choices: readonly number[];
  /** The position afterwards. Nothing changes it. */
  readonly table: TrackedTable;
  /** Running totals since the deal. */
  readonly points: number;
  readonly moveCount: number;
  readonly movesByRule: readonly number[];
}

/** A game in progress, as an immutable value. */
export interface Play {
  readonly id: string;
  readonly game: Game;
  readonly deal: Deal;
  /** The deal, unless a change of rules cut the history short: then its `moveCount` is above 0. */
  readonly origin: Step;
  readonly steps: readonly Step[];
  /** The steps that auto-play made as the deal ended. Undo and Restart stop after them. */
  readonly openingSteps: number;
  /** How many steps stand; the rest can be redone. */
  readonly cursor: number;
  /** The ids of the cards that have ever been face up. Undo does not unsee them. */
  readonly seen: ReadonlySet<number>;
  readonly startedAt: number;
  readonly elapsedMs: number;
  /** A move has been made, even if it was then undone. */
  readonly isTouched: boolean;
  readonly hints: number;
  /** Times that the solver took the game back to a winnable position or showed the way. */
  readonly rewinds: number;
  /** Times that moves were taken back. Unknown for a game that was begun in format 1. */
  readonly undos?: number | undefined;
  readonly rival?: Rival | undefined;
  readonly edits: Edits;
  /** The game already has its result, so nothing that happens now is recorded. */
  readonly isPractice?: boolean | undefined;
  /** The cursor before Restart. Undo returns there until a move is made. */
  readonly restartedFrom?: number | undefined;
  /** The game that New deal replaced. Undo returns to it from the start of this one. */
  readonly previousId?: string | undefined;
}

export function startPlay(id: string, game: Game, deal: Deal, dealt: Table, now: number): Play {
  const table = TrackedTable.tracking(dealt);
  const points = game.scoring?.start ?? 0;
  return {
    id,
    game,
    deal,
    origin: {
      moves: [],
      codes: [],
      choices: [],
      table,
      points,
      moveCount: 0,
      movesByRule: game.rules.map(() => 0),
    },
    steps: [],
    openingSteps: 0,
    cursor: 0,
    seen: new Set(table.idsWhere(isFaceUp)),
    startedAt: now,
    elapsedMs: 0,
    isTouched: false,
    hints: 0,
    rewinds: 0,
    undos: 0,
    edits: {},
  };
}

export const stepAt = (play: Play, cursor = play.cursor): Step =>
  play.steps[cursor - 1] ?? play.origin;

export const tableOf = (play: Play): TrackedTable => stepAt(play).table;

/** Every move that stands, automatic ones included. */
export const moveCodesOf = (play: Play): string[] =>
  play.steps.slice(0, play.cursor).flatMap((step) => step.codes);

const outcomeOfGoal = (play: Play): 'won' | 'lost' | undefined =>
  play.deal.goal && goalOutcome(play.game, stepAt(play), play.deal.goal);

export const isWon = (play: Play): boolean =>
  play.deal.goal ? outcomeOfGoal(play) === 'won' : play.game.won(tableOf(play));

/** Whether the move would turn the stock more often than a challenge allows. */
export const overdraws = (play: Play, { rule }: Move): boolean =>
  play.deal.goal?.limit === 'draws' &&
  rule === play.game.rules[drawingRule(play.game)] &&
  spareOf(play.game, stepAt(play), play.deal.goal) < 1;

/** The legal moves, less those that a challenge forbids. */
export const allowedMoves = (play: Play): Move[] =>
  legalMoves(play.game, tableOf(play)).filter((move) => !overdraws(play, move));

/** "lost" only when no move of any kind can be made, or a goal has been missed. */
export function outcomeOf(play: Play): 'won' | 'lost' | undefined {
  if (isWon(play)) return 'won';
  return allowedMoves(play).length === 0 ? 'lost' : outcomeOfGoal(play);
}

export const scoreOf = (play: Play, elapsedMs = play.elapsedMs): number | undefined =>
  play.deal.task
    ? undefined
    : play.game.scoring?.shown(stepAt(play).points, Math.floor(elapsedMs / 1000), isWon(play));

/** Plays legal moves on from a step. The stills show them one by one, and end on the new table. */
export function nextStep(
  game: Game,
  from: Step,
  moves: readonly Move[],
): { step: Step; stills: Still[] } {
  const stills: Still[] = [];
  const choices: number[] = [];
  const movesByRule = [...from.movesByRule];
  let { table, points } = from;
  for (const move of moves) {
    const before = table;
    choices.push(choiceOf(game, before, move));
    table = before.clone();
    playMove(game, table, move);
    stills.push(...table.stills.splice(0), { table, pause: 'beat' });
    const ruleIndex = game.rules.indexOf(move.rule);
    const ordinal = (movesByRule[ruleIndex] ?? 0) + 1;
    movesByRule[ruleIndex] = ordinal;
    points = game.scoring?.after(points, { ...move, before, after: table, ordinal }) ?? 0;
  }
  const codes = moves.map((move) => moveCode(game, move));
  const moveCount = from.moveCount + moves.length;
  return { step: { moves, codes, choices, table, points, moveCount, movesByRule }, stills };
}
