import { afterMove, legalMoves } from '../../core/engine/moves';
import type { Move } from '../../core/engine/rule';
import type { Game } from '../../core/engine/variant';
import { plainDistance } from '../distance';
import type { Guide } from '../guide';
import { turnsStock } from '../move-list';
import { solving } from '../solve';
import { type IsTimeUp, SETTING_UP, type TimeSpent, until, type Work } from '../work';
import { type Foresight, weighing } from './foresight';
import type { PastPosition } from './history';
import { likeness } from './known-position';

/** A good move of the player's, made after `at` others. `Other` is a move here, and later its code. */
export type KeyMove<Other = Move> =
  | {
      /** It kept the game winnable where `other` is proven to lose. */
      readonly kind: 'fork';
      readonly at: number;
      readonly other: Other;
      readonly foresight: Foresight;
    }
  /** It is among those that brought a win nearest. */
  | { readonly kind: 'stride'; readonly at: number };

const PROOF_BUDGET = 3000;
/** The rest of the time is for telling skill from luck. */
const SEARCH_SHARE = 0.6;
/** Choices this close together are usually the same choice. */
const NEAR = 3;

/**
 * Up to `count` of the moves, all of which kept the game winnable, that mattered most. `chosen` has
 * the indices of those that the player made, and not auto-play.
 */
export function* findingKeyMoves(
  game: Game,
  guide: Guide,
  history: readonly PastPosition[],
  moves: readonly Move[],
  chosen: ReadonlySet<number>,
  count: number,
  timeSpent: TimeSpent,
): Work<KeyMove[]> {
  const distance = guide.distance ?? plainDistance(game);
  const steps = moves.flatMap((played, at) => {
    const [past, next] = [history[at], history[at + 1]];
    return past && next && chosen.has(at)
      ? { at, played, past, reached: distance(next.table) }
      : [];
  });
  // The other moves, starting with those that looked best beside the one that was made.
  const temptations = steps
    .flatMap((step) => {
      const { table } = step.past;
      return legalMoves(game, table)
        .filter((other) => likeness(game, table, other) !== likeness(game, table, step.played))
        .map((other) => {
          const lag = distance(afterMove(game, table, other)) - step.reached;
          return { ...step, other, lag, name: likeness(game, table, other) };
        });
    })
    .sort((a, b) => Number(turnsStock(a.played)) - Number(turnsStock(b.played)) || a.lag - b.lag);
  yield temptations.length;

  const forks: typeof temptations = [];
  const isSearchOver: IsTimeUp = () => timeSpent() >= SEARCH_SHARE;
  for (const each of temptations) {
    if (forks.length === count || isSearchOver()) break;
    if (forks.some(({ at, name }) => Math.abs(at - each.at) < NEAR || name === each.name)) continue;
    const after = afterMove(game, each.past.table, each.other);
    const verdict = yield* until(isSearchOver, solving(game, guide, after, PROOF_BUDGET));
    if (verdict?.kind === 'unwinnable') forks.push(each);
    yield SETTING_UP;
  }

  const found: KeyMove[] = [];
  for (const [i, { at, past, played, other }] of forks.entries()) {
    const now = timeSpent();
    const end = now + (1 - now) / (forks.length - i);
    const foresight = yield* weighing(
      game,
      guide,
      past.view,
      [played, other],
      () => timeSpent() >= end,
    );
    found.push({ kind: 'fork', at, other, foresight });
  }
  const choices = new Set(temptations.map(({ at }) => at));
  const { shortfall } = game;
  // The distance can also fall by a lucky shuffle, or by a move that sorts no card.
  const isEarned = ({ past: { table }, played }: (typeof steps)[number]): boolean =>
    !played.rule.reshuffled &&
    (!shortfall || shortfall.count(afterMove(game, table, played)) < shortfall.count(table));
  const strides = steps
    .filter((step) => choices.has(step.at) && isEarned(step))
    .map(({ at, past, played, reached }) => ({ at, played, gain: distance(past.table) - reached }))
    .filter(({ gain, played }) => gain > 0 && !turnsStock(played) && played.rule.verb !== 'deal')
    .sort((a, b) => b.gain - a.gain);
  for (const { at } of strides) {
    if (found.length >= count - 1) break;
    if (found.every((each) => Math.abs(each.at - at) >= NEAR)) found.push({ kind: 'stride', at });
  }
  return found.sort((a, b) => a.at - b.at);
}
