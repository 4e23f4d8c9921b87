// The page imports this, so it must not import the search.
import { type Card, isFaceUp } from '../../core/engine/card';
import type { Pile } from '../../core/engine/table';
import type { TrackedTable } from '../../core/engine/tracked-table';
import type { Game } from '../../core/engine/variant';
import { gestureOf } from '../../core/play/grip';
import { isDiscarding, type PlannedMove, plannedMoves, uncoversHidden } from './planned-moves';

/** How a losing move gets in the way of a winning line. */
export type Cost =
  | {
      /** The line uses `card` for `other`: to put it on, to put it on and turn a card up, or to pair. */
      readonly kind: 'takesTarget' | 'takesTargetOfTurn' | 'takesPartner' | 'leavesPlace';
      readonly card: Card;
      readonly other: Card;
    }
  | {
      /** The line puts `card` on `other`. */
      readonly kind: 'ontoOther';
      readonly card: Card;
      readonly other: Card;
    }
  | {
      readonly kind: 'fillsSpace' | 'buries' | 'passesOver' | 'tooSoon';
      readonly card: Card;
    }
  | {
      /** The line moves `card` to `pile`, or with two decks takes its double from there. */
      readonly kind: 'elsewhere' | 'wrongDouble';
      readonly card: Card;
      readonly pile: Pile;
    };

/** How many moves of the line are compared, not counting draws. */
const HORIZON = 40;

/** How the bad move clashes with one move of the line, made while the bad move's cards lie as they did. */
function clash(game: Game, bad: PlannedMove, step: PlannedMove): Cost | undefined {
  const { move, before, face } = step;
  const target = before.top(move.to);
  const isSameCard = step.card === bad.card;
  if (gestureOf(bad.move) === 'pair' || move.rule.verb === 'pair') {
    const usesCard = isSameCard || (gestureOf(bad.move) === 'pair' && step.card === bad.onto);
    const usesTarget = step.onto === bad.card || (step.onto === bad.onto && bad.onto !== undefined);
    if (move.rule.verb !== 'pair' || usesCard === usesTarget) return undefined;
    const [card, other] = usesCard ? [face, target] : [target, face];
    return { kind: 'takesPartner', card, other };
  }
  if (bad.move.rule.verb !== 'build' || move.rule.verb !== 'build') return undefined;
  if (isSameCard) {
    const kind = game.piles[move.to]?.kind;
    if (step.onto === bad.onto && kind === game.piles[bad.move.to]?.kind) return undefined;
    // Piles bear no numbers, and some shift. A card is easier to find, unless its double was the bad move's target.
    const isKnownByCard =
      (kind === 'column' || kind === 'place') &&
      isFaceUp(target) &&
      target !== bad.before.top(bad.move.to);
    return isKnownByCard
      ? { kind: 'ontoOther', card: face, other: target }
      : { kind: 'elsewhere', card: face, pile: move.to };
  }
  if (move.to === bad.move.to && step.onto === bad.onto && !isDiscarding(game, move)) {
    if (face === bad.face) return { kind: 'wrongDouble', card: face, pile: move.from };
    if (step.onto === undefined) return { kind: 'fillsSpace', card: face };
    const kind = uncoversHidden(game, step) ? 'takesTargetOfTurn' : 'takesTarget';
    return { kind, card: target, other: face };
  }
  if (step.card === bad.onto) return { kind: 'buries', card: face };
  if (step.onto === bad.card && move.to === bad.move.from)
    return { kind: 'leavesPlace', card: target, other: face };
  return undefined;
}

/** The first clash between a move and a winning line from the same position. It names only cards in `seen`. */
export function costOf(
  game: Game,
  t: TrackedTable,
  badMove: string,
  line: readonly string[],
  seen?: ReadonlySet<number>,
): Cost | undefined {
  const [bad] = plannedMoves(game, t, [badMove], 1);
  const steps = plannedMoves(game, t, line, HORIZON, seen);
  const [first] = steps;
  if (!bad || !first) return undefined;
  if (gestureOf(bad.move) === 'tap' && bad.move.rule.verb !== 'discard')
    return isFaceUp(first.face) && first.card !== bad.card
      ? { kind: 'passesOver', card: first.face }
      : undefined;
  for (const step of steps) {
    const cost = clash(game, bad, step);
    if (cost) return cost;
    if (step.card === bad.card) break;
  }
  const waits = first.card !== bad.card && first.onto !== bad.card && isFaceUp(bad.face);
  return waits ? { kind: 'tooSoon', card: bad.face } : undefined;
}
