import { cardsIn } from '../../core/engine/board';
import { dealtTable } from '../../core/engine/deal';
import type { Text } from '../../core/engine/message';
import { legalMoves, movesAlong, playMove } from '../../core/engine/moves';
import { seededRandom } from '../../core/engine/random';
import type { Move, Rule } from '../../core/engine/rule';
import { type Game, pilesOf } from '../../core/engine/variant';

/** One move for the learner to make, and the moves from the deal that lead up to it. */
export interface Exercise {
  readonly dealNumber: number;
  readonly leadUp: readonly Move[];
  readonly move: Move;
  /** How the winning line goes on after the move, where the move is on it. */
  readonly sequel: readonly Move[];
}

/** A game with few kinds of move is padded to this many, to give a feel for it. */
const FEWEST_EXERCISES = 4;
const DETOURS = 30;
const LONGEST_DETOUR = 120;

function firstChance(
  game: Game,
  dealNumber: number,
  path: readonly Move[],
  rule: Rule,
): Exercise | undefined {
  const t = dealtTable(game, dealNumber);
  for (const [index, next] of path.entries()) {
    const move = legalMoves(game, t).find((each) => each.rule === rule);
    if (move) return { dealNumber, leadUp: path.slice(0, index), move, sequel: [] };
    playMove(game, t, next);
  }
  return undefined;
}

function randomPath(game: Game, dealNumber: number): Move[] {
  const random = seededRandom(dealNumber);
  const path: Move[] = [];
  for (const t = dealtTable(game, dealNumber); path.length < LONGEST_DETOUR;) {
    const moves = legalMoves(game, t);
    const move = moves.length > 0 ? moves[random(moves.length)] : undefined;
    if (!move) break;
    path.push(move);
    playMove(game, t, move);
  }
  return path;
}

/** For a kind of move that the winning line does without: where it is legal, on another deal if need be. */
function detour(
  game: Game,
  dealNumber: number,
  path: readonly Move[],
  rule: Rule,
): Exercise | undefined {
  let found = firstChance(game, dealNumber, path, rule);
  for (let other = 1; !found && other <= DETOURS; other++) {
    found = firstChance(game, other, randomPath(game, other), rule);
  }
  return found;
}

/** Where the line first moves a run, and where it first completes one. */
function firstRuns(game: Game, dealNumber: number, path: readonly Move[]): number[] {
  const t = dealtTable(game, dealNumber);
  const homes = pilesOf(game, 'foundation');
  const isOntoColumn = ({ rule, to }: Move): boolean =>
    rule.verb === 'build' && game.piles[to]?.kind === 'column';
  const completing = path.findIndex((move) => {
    const before = cardsIn(t, homes);
    playMove(game, t, move);
    return isOntoColumn(move) && cardsIn(t, homes) > before;
  });
  return [path.findIndex((move) => isOntoColumn(move) && move.count > 1), completing];
}

/** An exercise for each kind of move that the game has, in the order that they come up. */
export function planLesson(game: Game, dealNumber: number, line: readonly string[]): Exercise[] {
  const path = movesAlong(game, dealtTable(game, dealNumber), line);
  const firstUses = game.rules.map((rule) => path.findIndex((move) => move.rule === rule));
  const detours = game.rules.flatMap((rule, i) =>
    firstUses[i] === -1 ? (detour(game, dealNumber, path, rule) ?? []) : [],
  );
  const keyMoves = [...firstUses, ...firstRuns(game, dealNumber, path)];
  const chosen = new Set(keyMoves.filter((index) => index >= 0));
  for (
    let index = 0;
    index < path.length && chosen.size + detours.length < FEWEST_EXERCISES;
    index++
  )
    chosen.add(index);
  const onLine = path.flatMap((move, index) =>
    chosen.has(index)
      ? [{ dealNumber, leadUp: path.slice(0, index), move, sequel: path.slice(index + 1) }]
      : [],
  );
  const order = (each: Exercise): number =>
    each.dealNumber === dealNumber ? each.leadUp.length : path.length;
  return [...onLine, ...detours].sort((a, b) => order(a) - order(b));
}

/** What an exercise is the first to show of its rule, if anything. A caption has room for little. */
export function newInRule(exercises: readonly Exercise[], { move }: Exercise): Text | undefined {
  const { says, saysOfRuns } = move.rule;
  const ofRule = exercises.map((each) => each.move).filter(({ rule }) => rule === move.rule);
  const firstRun = ofRule.find(({ count }) => count > 1);
  if (move !== ofRule[0]) return move === firstRun ? saysOfRuns : undefined;
  return firstRun && firstRun !== move ? [says].flat().filter((each) => each !== saysOfRuns) : says;
}
