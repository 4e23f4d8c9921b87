import { dealtTable } from '../engine/deal';
import { legalMoves, moveCode, playMove } from '../engine/moves';
import type { Move } from '../engine/rule';
import type { Table } from '../engine/table';
import type { Game } from '../engine/variant';
import { fingerprint } from '../play/saved';

// Letters and digits only, which no messenger trims from a link or takes for emphasis.
const DIGITS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ012345678';
/** Adds `DIGITS.length` to the digit that follows. */
const CARRY = '9';
const CHECK_LENGTH = 4;

const checkOf = (codes: readonly string[]): string =>
  fingerprint(codes.join()).toString(36).padStart(CHECK_LENGTH, '0').slice(-CHECK_LENGTH);

/** The legal moves in the order of their codes, which does not depend on the order of the rules. */
function choices(game: Game, t: Table): [code: string, move: Move][] {
  const moves = legalMoves(game, t).reverse();
  const byCode = new Map(moves.map((move) => [moveCode(game, move), move]));
  return [...byCode].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** About one character a move. Undefined if the moves do not follow from the deal. */
export function packMoves(
  game: Game,
  dealNumber: number,
  codes: readonly string[],
): string | undefined {
  const t = dealtTable(game, dealNumber);
  let packed = '';
  for (const code of codes) {
    const legal = choices(game, t);
    const index = legal.findIndex(([each]) => each === code);
    const move = legal[index]?.[1];
    if (!move) return undefined;
    playMove(game, t, move);
    packed += CARRY.repeat(index / DIGITS.length) + DIGITS.charAt(index % DIGITS.length);
  }
  return packed + checkOf(codes);
}

/** Undefined if the text was cut or altered, or if a change of rules gives it another meaning. */
export function unpackMoves(game: Game, dealNumber: number, packed: string): string[] | undefined {
  const t = dealtTable(game, dealNumber);
  const codes: string[] = [];
  let carried = 0;
  for (const digit of packed.slice(0, -CHECK_LENGTH)) {
    if (digit === CARRY) {
      carried += DIGITS.length;
      continue;
    }
    const chosen = DIGITS.includes(digit) && choices(game, t)[carried + DIGITS.indexOf(digit)];
    if (!chosen) return undefined;
    codes.push(chosen[0]);
    playMove(game, t, chosen[1]);
    carried = 0;
  }
  return packed.endsWith(checkOf(codes)) ? codes : undefined;
}
