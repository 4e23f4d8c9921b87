import { isFaceUp } from '../engine/card';
import type { Text } from '../engine/message';
import { afterMove, legalMoves } from '../engine/moves';
import type { Move } from '../engine/rule';
import type { Pile, Table } from '../engine/table';
import type { Game } from '../engine/variant';
import { type Destination, destinations, gestureOf, type Grip, isSameGrip, tapMove } from './grip';
import { refusal } from './refusal';

/** What a gesture comes to. With nothing set, it only lets go of the selection. */
export interface Response {
  readonly move?: Move;
  readonly selection?: Grip;
  readonly refusal?: Text;
}

/** "move" plays a tapped card to its best place; "select" waits to be told where. */
export type TapStyle = 'move' | 'select';

/** Among one rule's moves: its own preference, then a card over a space, then the next pile along. */
function bestOf(t: Table, moves: readonly Move[]): Move | undefined {
  const liking = (move: Move): number => move.rule.prefer?.(t, move) ?? 0;
  const isSpace = (move: Move): number => Number(t.isEmpty(move.to));
  const distance = (move: Move): number => (move.to - move.from + t.pileCount) % t.pileCount;
  const byPlace = (a: Move, b: Move): number =>
    isSpace(a) ? a.to - b.to : distance(a) - distance(b);
  return moves.toSorted(
    (a, b) => liking(b) - liking(a) || isSpace(a) - isSpace(b) || byPlace(a, b),
  )[0];
}

/** A whole cell or column moved to an empty one of its kind. A drag can do that; a tap never means it. */
function isIdle({ piles }: Game, t: Table, { from, to, count }: Move): boolean {
  const kind = piles[from]?.kind;
  return kind !== 'place' && kind === piles[to]?.kind && t.isEmpty(to) && t.size(from) === count;
}

/**
 * Whether the move would give up, for good, another card that this one fits on. Spaces and cells
 * take any card, so they are no rivals. Nor is a second foundation that wants the same card.
 */
function givesUpRival(game: Game, t: Table, move: Move, choices: readonly Move[]): boolean {
  const isRival = ({ rule, to }: Move): boolean =>
    to !== move.to && !t.isEmpty(to) && (rule !== move.rule || game.piles[to]?.kind === 'column');
  const rivals = choices.filter(isRival);
  if (rivals.length === 0 || (game.obvious ?? game.safe)?.(t, move)) return false;
  const after = afterMove(game, t, move);
  const onward = legalMoves(game, after).filter(
    ({ from, count }) => from === move.to && count === move.count,
  );
  return !game.won(after) && rivals.some((rival) => !onward.some(({ to }) => to === rival.to));
}

/** A card in hand is as good as selected, so a tap on a pile that takes it puts it there. */
const moveFromHand = (game: Game, moves: readonly Move[], pile: Pile): Move | undefined =>
  moves.find(({ from, to }) => to === pile && game.piles[from]?.kind === 'hand');

function firstTap(game: Game, t: Table, moves: Move[], grip: Grip, style: TapStyle): Response {
  const choices = destinations(moves, t, grip)
    .map(({ move }) => move)
    .filter((move) => gestureOf(move) !== 'tap' && (style === 'select' || !isIdle(game, t, move)));
  const [first] = choices;
  const direct = tapMove(moves, t, grip) ?? moveFromHand(game, moves, grip.pile);
  if (direct && (!first || grip.count === 0)) return { move: direct };
  if (!first) return { refusal: refusal(game, t, grip) };

  const byFirstRule = choices.filter(({ rule }) => rule === first.rule);
  const needsChoice =
    grip.count === 0 || gestureOf(first) === 'pair' || (first.rule.asks && byFirstRule.length > 1);
  const move = style === 'move' && !needsChoice ? bestOf(t, byFirstRule) : undefined;
  return move && !givesUpRival(game, t, move, choices) ? { move } : { selection: grip };
}

function moveBetween(choices: readonly Destination[], held: Grip, tapped: Grip): Move | undefined {
  const there = choices.filter(({ pile }) => pile === tapped.pile).map(({ move }) => move);
  // Several runs of one pile may fit an empty place, and the tapped card says which.
  return held.count === 0 ? there.find(({ count }) => count === tapped.count) : there[0];
}

export function respondToTap(
  game: Game,
  t: Table,
  tapped: Grip,
  held: Grip | undefined,
  style: TapStyle,
): Response {
  const moves = legalMoves(game, t);
  if (!held) return firstTap(game, t, moves, tapped, style);
  if (isSameGrip(held, tapped)) {
    const move = tapMove(moves, t, tapped);
    return move ? { move } : {};
  }
  const move = moveBetween(destinations(moves, t, held), held, tapped);
  if (move) return { move };

  // A tap elsewhere is a change of mind, or a mistake that deserves its reason. It never
  // makes a move of its own, such as a draw, for the player may have meant it as a target.
  const afresh = firstTap(game, t, moves, tapped, 'select');
  if (afresh.move && !isFaceUp(t.top(tapped.pile))) return {};
  if (held.pile === tapped.pile) return afresh.move ? {} : afresh;
  const reason =
    held.count === 0 ? refusal(game, t, tapped, held.pile) : refusal(game, t, held, tapped.pile);
  return { selection: afresh.selection, refusal: reason };
}

export function respondToDrop(game: Game, t: Table, held: Grip, onto: Pile): Response {
  const move = destinations(legalMoves(game, t), t, held).find(({ pile }) => pile === onto)?.move;
  return move ? { move } : { refusal: refusal(game, t, held, onto) };
}
