import type { Game } from '../../core/engine/variant';
import { moveCodesOf, type Play, tableOf } from '../../core/play/play';
import { knownPositionOf } from '../../solver/advice/known-position';
import type { Deadline, MaskedPosition, PlayedGame, Request } from '../../solver/protocol';

/** How many positions the solver may look at, so that every device gives the same answer. */
export const BUDGETS = {
  live: 300_000,
  hint: 500_000,
  progress: 100_000,
  /** For each of the careful player's decisions. */
  par: 8000,
  /** The player asked outright, and can stop it. */
  thorough: 3_000_000,
} as const;

/** With these, an answer comes within a second on a desktop core, and may be that it cannot tell. */
export const DEADLINES = {
  canWin: { ms: 800, atLeast: 100_000 },
  losingMove: { ms: 800, atLeast: 60_000 },
  keyMoves: { ms: 300, atLeast: 30_000 },
  chances: { ms: 600, atLeast: 30_000 },
} as const satisfies Record<string, Deadline>;

/** "long" is for a player who has asked the solver to look longer. */
export type Patience = 'quick' | 'long';
const LONGER = { quick: 1, long: 10 } as const;

/** What the solver is asked for. A new request of a kind cancels the last, and the urgent go first. */
export const URGENCY = {
  /** Whatever the player is waiting for. */
  answer: 4,
  /** The rest of a review that is already on the table. */
  review: 3,
  live: 2,
  stuck: 2,
  /** The builder's odds. */
  survey: 2,
  impossible: 1,
  par: 1,
  prepare: 0,
} as const;

export type Task = keyof typeof URGENCY;

export const requestFor = (task: Task, { variant, options }: Game, budget: number): Request => ({
  id: task,
  urgency: URGENCY[task],
  variant: variant.id,
  options,
  budget,
});

/** The position on the table, without the cards that the player has not seen. */
export function maskedPosition(play: Play): MaskedPosition {
  const { table, unseen } = knownPositionOf(tableOf(play), play.seen);
  return { table: table.bytes, unseen };
}

export function playedGame(
  task: Task,
  play: Play,
  question: keyof typeof DEADLINES,
  patience: Patience,
): PlayedGame {
  const { ms, atLeast } = DEADLINES[question];
  return {
    ...requestFor(task, play.game, BUDGETS.thorough),
    deadline: { ms: ms * LONGER[patience], atLeast: atLeast * LONGER[patience] },
    table: play.origin.table.bytes,
    moves: moveCodesOf(play),
  };
}
