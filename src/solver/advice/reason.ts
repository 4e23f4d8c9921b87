// The page imports this, so it must not import the search.
import { cardName } from '../../core/engine/card-names';
import { type Message, msg, type Value } from '../../core/engine/message';
import { findMove } from '../../core/engine/moves';
import type { Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import type { TrackedTable } from '../../core/engine/tracked-table';
import type { Game } from '../../core/engine/variant';
import { gripOf, leadCard } from '../../core/play/grip';
import { pileName } from '../../core/play/labels';
import { type Naming, plainName } from '../../core/play/move-name';
import { type Goal, goalOf, takesBack } from './goal';

/** A move as the subject of a sentence. */
export const moveName = (game: Game, t: Table, move: Move, name: Naming): Message =>
  takesBack(game, move)
    ? msg('subject.back', { card: name(t.top(move.from)) })
    : plainName(game, t, move, name);

function wordGoal(game: Game, goal: Goal, move: Value, name: Naming): Message {
  if (goal.kind === 'uncoversIn')
    return msg('reason.uncoversIn', {
      move,
      card: name(goal.card),
      pile: pileName(game, goal.pile),
    });
  if ('pile' in goal) return msg(`reason.${goal.kind}`, { move, pile: pileName(game, goal.pile) });
  if ('partner' in goal)
    return msg(`reason.${goal.kind}`, { move, card: name(goal.card), partner: name(goal.partner) });
  if ('card' in goal) return msg(`reason.${goal.kind}`, { move, card: name(goal.card) });
  if (goal.kind === 'seen' || goal.kind === 'unseen') return msg(`reason.${goal.kind}`);
  return msg(`reason.${goal.kind}`, { move });
}

/** Why the plan's first move is worth making, to follow its instruction: "It turns up a card." */
export const reasonFor = (
  game: Game,
  t: TrackedTable,
  plan: readonly string[],
  seen?: ReadonlySet<number>,
): Message => wordGoal(game, goalOf(game, t, plan, seen), msg('subject.it'), cardName);

/** These say where the card goes, so the card alone is their subject. */
const SAYS_WHERE: readonly Goal['kind'][] = ['startsFoundation', 'buildsFoundation', 'buildsUp'];

/** The move and its reason in one line: "8♦ onto 9♠ turns up a card." */
export function moveWithReason(
  game: Game,
  t: TrackedTable,
  plan: readonly string[],
  name: Naming,
  seen?: ReadonlySet<number>,
): Message {
  const goal = goalOf(game, t, plan, seen);
  const move = findMove(game, t, plan[0] ?? '');
  if (!move) throw new Error('A reason needs a plan that starts with a legal move.');
  const subject = SAYS_WHERE.includes(goal.kind)
    ? msg('subject.card', { card: name(leadCard(game, t, gripOf(t, move))) })
    : (goal.kind === 'takesBack' ? plainName : moveName)(game, t, move, name);
  return wordGoal(game, goal, subject, name);
}
