import { cardsIn } from '../../core/engine/board';
import { FACE_DOWN } from '../../core/engine/card';
import { movesBy } from '../../core/engine/moves';
import { seededRandom } from '../../core/engine/random';
import type { Rule } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import { type Game, pilesOf } from '../../core/engine/variant';
import { plainDistance } from '../distance';
import type { Guide } from '../guide';
import { solving } from '../solve';
import type { Verdict } from '../verdict';
import type { Work } from '../work';
import { hiddenCount, type KnownPosition, sampleHiddenCards } from './known-position';

const STOCK_VERBS: readonly Rule['verb'][] = ['draw', 'deal', 'recycle', 'redeal'];

/**
 * Progress is a win, a card turned up or seen for the first time, one more card put away, or a
 * redeal that the player cannot foresee. The search stops there, so no hidden card affects it.
 */
function progressFrom(
  game: Game,
  guide: Guide,
  view: KnownPosition,
  start: Table,
): (t: Table) => boolean {
  const away = [...pilesOf(game, 'foundation'), ...pilesOf(game, 'discard')];
  const [putAway, hidden] = [cardsIn(start, away), hiddenCount(start, game.stock)];
  const unseenInStock = view.table.cards(game.stock).lastIndexOf(FACE_DOWN) + 1;
  const surprises = game.rules.filter(
    (rule) => rule.reshuffled !== undefined || (rule.verb === 'redeal' && view.unseen.length > 0),
  );
  // Where no card is ever put away, what counts is less left to do, or else a better order.
  const order = away.length === 0 ? (guide.distance ?? plainDistance(game)) : undefined;
  const distance = game.shortfall?.count ?? order;
  const startDistance = distance?.(start) ?? 0;
  return (t) =>
    cardsIn(t, away) > putAway ||
    t.size(game.stock) < unseenInStock ||
    (hidden > 0 && hiddenCount(t, game.stock) < hidden) ||
    (surprises.length > 0 && movesBy(surprises, t).length > 0) ||
    (distance !== undefined && distance(t) < startDistance) ||
    game.won(t);
}

/** Solves the game that is won by making any progress. */
function* seekingProgress(
  game: Game,
  guide: Guide,
  view: KnownPosition,
  budget: number,
): Work<Verdict['kind']> {
  const start = sampleHiddenCards(view, seededRandom(0));
  // The rest of the guide's pruning keeps only the ways to win.
  const plain: Guide = {
    interchangeable: guide.interchangeable ?? [],
    foldedDraws: guide.foldedDraws,
    distance: guide.distance,
    tactics: [{ search: 'best-first', moveCost: 0.25 }],
  };
  const won = progressFrom(game, guide, view, start);
  return (yield* solving({ ...game, won }, plain, start, budget)).kind;
}

/**
 * Whether it is proven that no progress is possible, whatever useless moves remain. A lost game is
 * not stuck while there is still something to gain in it.
 */
export function* provingStuck(
  game: Game,
  guide: Guide,
  view: KnownPosition,
  budget: number,
): Work<boolean> {
  return (yield* seekingProgress(game, guide, view, budget)) === 'unwinnable';
}

/** Progress can be made with the cards on the table, with the stock's help, by a redeal, or not at all. */
export type UsefulMove = 'table' | 'stock' | 'redeal' | 'none' | 'unknown';

export function* seekingUsefulMove(
  game: Game,
  guide: Guide,
  view: KnownPosition,
  budget: number,
): Work<UsefulMove> {
  const rules = game.rules.filter(({ verb }) => !STOCK_VERBS.includes(verb));
  const onTable = yield* seekingProgress({ ...game, rules }, guide, view, budget);
  if (onTable === 'winnable') return 'table';
  const anywhere =
    rules.length < game.rules.length ? yield* seekingProgress(game, guide, view, budget) : onTable;
  const hasStock = game.rules.some(({ verb }) => verb === 'draw' || verb === 'deal');
  const help = hasStock ? 'stock' : 'redeal';
  return ({ winnable: help, unwinnable: 'none', unknown: 'unknown' } as const)[anywhere];
}
