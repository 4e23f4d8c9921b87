import { afterMove, findMove, legalMoves } from '../engine/moves';
import { seededRandom } from '../engine/random';
import type { Move, Rule } from '../engine/rule';
import type { Table } from '../engine/table';
import type { Game } from '../engine/variant';

/** One move for the learner to make, and the moves from the deal that lead up to it. */
export interface Exercise {
  readonly leadUp: readonly Move[];
  readonly move: Move;
  /** How the winning line goes on after the move, where the move is on it. */
  readonly sequel: readonly Move[];
}

/** A game with few kinds of move is padded to this many, to give a feel for it. */
const FEWEST_EXERCISES = 4;
const DETOURS = 30;
const LONGEST_DETOUR = 120;

function movesAlong(game: Game, start: Table, line: readonly string[]): Move[] {
  let t = start;
  return line.flatMap((code) => {
    const move = findMove(game, t, code);
    if (move) t = afterMove(game, t, move);
    return move ?? [];
  });
}

function firstChance(
  game: Game,
  start: Table,
  path: readonly Move[],
  rule: Rule,
): Exercise | undefined {
  let t = start;
  for (const [index, next] of path.entries()) {
    const move = legalMoves(game, t).find((each) => each.rule === rule);
    if (move) return { leadUp: path.slice(0, index), move, sequel: [] };
    t = afterMove(game, t, next);
  }
  return undefined;
}

function randomPath(game: Game, start: Table, seed: number): Move[] {
  const random = seededRandom(seed);
  const path: Move[] = [];
  for (let t = start; path.length < LONGEST_DETOUR;) {
    const moves = legalMoves(game, t);
    const move = moves.length > 0 ? moves[random(moves.length)] : undefined;
    if (!move) break;
    path.push(move);
    t = afterMove(game, t, move);
  }
  return path;
}

/** For a kind of move that the winning line does without: the first place where it is legal. */
function detour(game: Game, start: Table, path: readonly Move[], rule: Rule): Exercise | undefined {
  let found = firstChance(game, start, path, rule);
  for (let seed = 1; !found && seed <= DETOURS; seed++)
    found = firstChance(game, start, randomPath(game, start, seed), rule);
  return found;
}

/** An exercise for each kind of move that the game has, in the order that they come up. */
export function planLesson(game: Game, start: Table, line: readonly string[]): Exercise[] {
  const path = movesAlong(game, start, line);
  const firstUses = game.rules.map((rule) => path.findIndex((move) => move.rule === rule));
  const detours = game.rules.flatMap((rule, i) =>
    firstUses[i] === -1 ? (detour(game, start, path, rule) ?? []) : [],
  );
  const chosen = new Set(firstUses.filter((index) => index >= 0));
  for (
    let index = 0;
    index < path.length && chosen.size + detours.length < FEWEST_EXERCISES;
    index++
  )
    chosen.add(index);
  const onLine = path.flatMap((move, index) =>
    chosen.has(index)
      ? [{ leadUp: path.slice(0, index), move, sequel: path.slice(index + 1) }]
      : [],
  );
  return [...onLine, ...detours].sort((a, b) => a.leadUp.length - b.leadUp.length);
}
