// The page imports this, so it must not import the search.
import { cardsIn } from '../../core/engine/board';
import { type Card, isFaceUp, rankOf, suitOf } from '../../core/engine/card';
import { afterMove, legalMoves, playMove } from '../../core/engine/moves';
import type { Move } from '../../core/engine/rule';
import type { Pile, Table } from '../../core/engine/table';
import type { TrackedTable } from '../../core/engine/tracked-table';
import { type Game, pilesOf } from '../../core/engine/variant';
import { gripOf, leadCard } from '../../core/play/grip';
import { markOf } from '../../core/play/labels';
import { turnsStock } from '../move-list';
import { hiddenCount } from './known-position';
import {
  idAt,
  isDealtOnto,
  type PlannedMove,
  plannedMoves,
  sameMoveOn,
  uncoversHidden,
} from './planned-moves';

/** What a move is for. Those that start with "toward" are reached by a later move that needs this one. */
export type Goal =
  | {
      readonly kind:
        | 'wins'
        | 'unseen'
        | 'seen'
        | 'turn'
        | 'completesRun'
        | 'emptiesColumn'
        | 'emptiesCell'
        | 'makesSpace'
        | 'beforeDeal'
        | 'refills'
        | 'parks'
        | 'startsFoundation'
        | 'buildsFoundation'
        | 'pair'
        | 'discard'
        | 'joinsSuit'
        | 'takesBack'
        | 'draw'
        | 'look'
        | 'deal'
        | 'recycle'
        | 'redeal'
        | 'close'
        | 'towardRun';
    }
  | {
      readonly kind:
        | 'nowPlayable'
        | 'laterPlayable'
        | 'saves'
        | 'frees'
        | 'letsFollow'
        | 'makesPlace'
        | 'opensMove'
        | 'finalPlace'
        | 'uncovers'
        | 'towardHome'
        | 'towardMove';
      readonly card: Card;
    }
  | {
      readonly kind:
        | 'nowPairs'
        | 'nowTakes'
        | 'laterPairs'
        | 'laterTakes'
        | 'letsPair'
        | 'swap'
        | 'towardPair'
        | 'covers';
      readonly card: Card;
      readonly partner: Card;
    }
  | {
      readonly kind: 'buildsUp' | 'takesLast' | 'movesSpace' | 'towardTurn' | 'towardSpace';
      readonly pile: Pile;
    }
  | { readonly kind: 'uncoversIn'; readonly card: Card; readonly pile: Pile };

/** How many moves, not counting draws, a goal may take. */
const HORIZON = 16;

const partnerOf = ({ before, move }: PlannedMove): Card => before.top(move.to);

/** With two decks: the step moves the double of a card that the first move names, and would be taken for it. */
const isDoubleIn = (first: PlannedMove, { card, face }: PlannedMove): boolean =>
  (face === first.face && card !== first.card) ||
  (face === partnerOf(first) && card !== first.onto);

/** In some games a space stays empty, and is no gain. One that waits for a rank bears its mark. */
const canBeFilled = (game: Game, t: Table, space: Pile): boolean =>
  markOf(game, t, space) !== undefined || legalMoves(game, t).some(({ to }) => to === space);

const turnsUp = ({ stock }: Game, { before, after }: PlannedMove): boolean =>
  hiddenCount(after, stock) < hiddenCount(before, stock);

/** What a move achieves by itself, if it is worth working towards. */
function gainOf(game: Game, step: PlannedMove): Goal | undefined {
  const { move, before, after, showsUnseen } = step;
  const [from, to] = [game.piles[move.from]?.kind, game.piles[move.to]?.kind];
  if (showsUnseen) return uncoversHidden(game, step) ? { kind: 'turn' } : undefined;
  const homes = pilesOf(game, 'foundation');
  if (to === 'column' && cardsIn(after, homes) > cardsIn(before, homes) + 1)
    return { kind: 'completesRun' };
  if (turnsUp(game, step)) return { kind: 'turn' };
  const isCleared = move.rule.verb === 'build' && from === 'column' && after.isEmpty(move.from);
  if (!isCleared) return undefined;
  if (!before.isEmpty(move.to))
    return canBeFilled(game, after, move.from) ? { kind: 'emptiesColumn' } : undefined;
  if (to !== 'column') return undefined;
  // With a deal onto both columns, all that changes is which card lands where.
  if ([move.from, move.to].every((pile) => isDealtOnto(game, after, pile)))
    return { kind: 'beforeDeal' };
  return { kind: 'movesSpace', pile: move.from };
}

export const takesBack = (game: Game, { rule, from, to }: Move): boolean =>
  rule.verb === 'build' &&
  game.piles[from]?.kind === 'foundation' &&
  game.piles[to]?.kind !== 'foundation';

const isInSuitOn = (card: Card, under: Card): boolean =>
  isFaceUp(under) && suitOf(card) === suitOf(under) && rankOf(card) + 1 === rankOf(under);

/** The draw shows new cards while other moves wait, and going round the stock leads back to them. */
function isFreeLook(game: Game, { before, showsUnseen }: PlannedMove): boolean {
  if (!showsUnseen || legalMoves(game, before).every(turnsStock)) return false;
  let t: Table = before;
  for (let turns = 0; turns <= game.deck.length; turns++) {
    const turn = legalMoves(game, t).find(turnsStock);
    if (!turn || turn.rule.reshuffled) return false;
    t = afterMove(game, t, turn);
    if (t.key() === before.key()) return true;
  }
  return false;
}

function drawGoal(game: Game, first: PlannedMove, later: readonly PlannedMove[]): Goal | undefined {
  if (isFreeLook(game, first)) return { kind: 'look' };
  const draws = later.findIndex(({ move }) => !turnsStock(move));
  const play = later[draws];
  if (!play || sameMoveOn(game, first.before, play)) return undefined;
  const isDrawn = (pile: Pile): boolean =>
    pile === game.stock || pile === (later[draws - 1] ?? first).move.to;
  const when = draws === 0 ? 'now' : 'later';
  const { move, face } = play;
  if (!isFaceUp(face)) return undefined;
  if (isDrawn(move.from) && move.count === 1) return { kind: `${when}Playable`, card: face };
  if (!isDrawn(move.to) || !isFaceUp(partnerOf(play))) return undefined;
  const use = move.rule.verb === 'pair' ? 'Pairs' : 'Takes';
  return { kind: `${when}${use}`, card: partnerOf(play), partner: face };
}

/** A card could be played on the one that the draw covers, and would be used up there. */
function savedByDraw(game: Game, { move, before }: PlannedMove): Goal | undefined {
  const passed = legalMoves(game, before).find(
    ({ rule, from, to }) => rule.verb === 'build' && from !== game.stock && to === move.to,
  );
  return passed && move.rule.verb === 'draw' && game.piles[move.to]?.kind === 'waste'
    ? { kind: 'saves', card: leadCard(game, before, gripOf(before, passed)) }
    : undefined;
}

/** The later moves that could not be made if the first were left out. */
function needing(game: Game, first: PlannedMove, later: readonly PlannedMove[]): PlannedMove[] {
  const t = first.before.clone();
  const needs: PlannedMove[] = [];
  for (const step of later) {
    // In another pass a missing card shifts all the others, which is no plan of a player's.
    if (step.move.rule.verb === 'recycle' || step.move.rule.verb === 'redeal') break;
    const move = sameMoveOn(game, t, step);
    if (move) playMove(game, t, move);
    else if (isFaceUp(step.face) && !turnsStock(step.move)) needs.push(step);
  }
  return needs;
}

/** A later move that is legal as soon as this one has been made. */
function openedMove(
  game: Game,
  first: PlannedMove,
  needs: readonly PlannedMove[],
): Goal | undefined {
  const next = needs.find(
    (step) =>
      step.card !== first.card &&
      !isDoubleIn(first, step) &&
      sameMoveOn(game, first.after, step) &&
      !sameMoveOn(game, first.before, step),
  );
  if (!next) return undefined;
  const { move, face: card } = next;
  if (move.rule.verb === 'pair') return { kind: 'letsPair', card, partner: partnerOf(next) };
  const { from, count } = first.move;
  if (next.onto !== undefined && next.onto === idAt(first.before, from))
    // "Follow" is a promise about the very next move.
    return { kind: next.before === first.after ? 'letsFollow' : 'opensMove', card };
  const under = idAt(first.before, from, count);
  if (move.from === from && first.before.size(from) > count) return { kind: 'frees', card };
  return { kind: move.to === from && next.onto === under ? 'makesPlace' : 'opensMove', card };
}

function laterGain(game: Game, steps: readonly PlannedMove[], step: PlannedMove): Goal | undefined {
  const { move, face: card } = step;
  const pile = move.from;
  const gain = gainOf(game, step)?.kind;
  if (gain === 'completesRun') return { kind: 'towardRun' };
  // To name a pile and then add to it would read as a change of mind.
  const isAddedTo = steps
    .slice(0, steps.indexOf(step))
    .some(({ before, after }) => after.size(pile) > before.size(pile));
  if (!isAddedTo) {
    if (gain === 'turn' && uncoversHidden(game, step)) return { kind: 'towardTurn', pile };
    if (gain === 'emptiesColumn') return { kind: 'towardSpace', pile };
  }
  if (move.rule.verb === 'pair') return { kind: 'towardPair', card, partner: partnerOf(step) };
  if (game.piles[move.to]?.kind !== 'foundation') return undefined;
  // A lone foundation goes by a name of its own.
  return { kind: pilesOf(game, 'foundation').length > 1 ? 'towardHome' : 'towardMove', card };
}

/** What can be said of a move that no later one is known to need. */
function plainGoal(game: Game, step: PlannedMove): Goal {
  const { move, before, after, face: card } = step;
  const { verb } = move.rule;
  const partner = partnerOf(step);
  if (verb === 'swap') return { kind: verb, card, partner };
  if (verb !== 'build') return { kind: verb };
  const [from, to] = [game.piles[move.from]?.kind, game.piles[move.to]?.kind];
  // A card can overlap one in another pile. That it turns up does not depend on which card it is.
  if (to === 'waste' || to === 'discard') return { kind: turnsUp(game, step) ? 'turn' : 'discard' };
  if (from === 'cell' && to !== 'cell') return { kind: 'emptiesCell' };
  if (takesBack(game, move)) return { kind: 'takesBack' };
  const under = before.top(move.from, move.count);
  if (from === 'hand') return { kind: 'parks' };
  if (from === 'waste' || from === 'stock') {
    if (isFaceUp(under)) return { kind: 'uncoversIn', card: under, pile: move.from };
    if (before.size(move.from) === move.count) return { kind: 'takesLast', pile: move.from };
  }
  if (isInSuitOn(card, partner) && !isInSuitOn(card, under)) return { kind: 'joinsSuit' };
  if (isFaceUp(under))
    return under === partner
      ? { kind: 'uncoversIn', card: under, pile: move.from }
      : { kind: 'uncovers', card: under };
  if (before.size(move.from) > move.count) return { kind: 'turn' };
  // A line of places may close up over the space.
  if (from === 'place' && !before.isEmpty(move.to)) return { kind: 'covers', card, partner };
  return { kind: after.isEmpty(move.from) ? 'makesSpace' : 'refills' };
}

/** The whole plan wins, and leaves the card where its first move puts it. */
function isFinal(game: Game, whole: readonly PlannedMove[]): boolean {
  const [first, last] = [whole[0], whole.at(-1)];
  if (!first || !last || last.showsUnseen || !game.won(last.after)) return false;
  return whole.every(({ after }) => idAt(after, first.move.to) === first.card);
}

/**
 * What the first of the plan's move codes is for. With `seen`, the ids of the cards that have been
 * face up, no other card affects the answer.
 */
export function goalOf(
  game: Game,
  t: TrackedTable,
  plan: readonly string[],
  seen?: ReadonlySet<number>,
): Goal {
  const steps = plannedMoves(game, t, plan, HORIZON, seen);
  const [first, ...later] = steps;
  if (!first) throw new Error('A goal needs a plan that starts with a legal move.');
  const { move, showsUnseen } = first;
  if (!showsUnseen && game.won(first.after)) return { kind: 'wins' };
  if (game.variant.testsMemory) return { kind: showsUnseen ? 'unseen' : 'seen' };
  if (turnsStock(move))
    return drawGoal(game, first, later) ?? savedByDraw(game, first) ?? plainGoal(game, first);
  if (!['build', 'pair', 'discard', 'swap'].includes(move.rule.verb)) return plainGoal(game, first);

  const gain = gainOf(game, first);
  if (gain) return gain;
  // All the cards to come wait for the one in the hand, wherever it goes.
  const needs = game.piles[move.from]?.kind === 'hand' ? [] : needing(game, first, later);
  const opened = openedMove(game, first, needs);
  const to = game.piles[move.to]?.kind;
  if (to === 'foundation') {
    if (opened) return opened;
    if (pilesOf(game, to).length === 1) return { kind: 'buildsUp', pile: move.to };
    return { kind: t.isEmpty(move.to) ? 'startsFoundation' : 'buildsFoundation' };
  }
  if (move.rule.verb === 'pair' || move.rule.verb === 'discard' || to === 'waste')
    return opened ?? plainGoal(game, first);
  const whole = to === 'place' ? plannedMoves(game, t, plan, Infinity, seen) : [];
  if (isFinal(game, whole)) return { kind: 'finalPlace', card: first.face };
  // Where every move joins two piles or leaves a gap, only a later one can tell it from the rest, however far off.
  const looksFar = to === 'place' && (!t.isEmpty(move.to) || needs.length === 0);
  const others = (looksFar ? needing(game, first, whole.slice(1)) : needs).filter(
    (step) => step.card !== first.card && !isDoubleIn(first, step),
  );
  const [next] = others;
  return (
    others.map((step) => laterGain(game, steps, step)).find(Boolean) ??
    opened ??
    (next ? { kind: 'towardMove', card: next.face } : plainGoal(game, first))
  );
}
