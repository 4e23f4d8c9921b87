import { KING } from '../../core/engine/card';
import type { Game } from '../../core/engine/variant';
import { type Description, showsStockOnce } from '../../core/rules/family/description';
import { rankingOf } from '../../core/rules/family/ranking';
import type { FamilySetup } from '../../core/rules/family/set-up';
import type { Pruning } from '../guide';
import { weightsFor } from './building-weights';
import { type ColumnRules, stacked, type TableCosts } from './stacks-model';

/** For games where whole suits leave. They were fitted to the ways that beams won four-suit Spider. */
export const WHOLE_SUIT_COSTS: TableCosts = {
  joint: [0.1, 7.2, 3.3, 3, 4.5],
  overHidden: [0, 1.2, 1, 1.5, 0.4],
  onHidden: [6.4, 10.4, 6.1, 5.9, 6.6],
  rank: 0.13,
  base: 3.1,
  lowBase: 1.6,
  unopened: 2.1,
  noSpace: 4.2,
};

/** Cares little for suits and much for spaces, which wins some of the tightest deals. */
export const DIGGING_COSTS: TableCosts = {
  joint: [0, 2.5, 3, 3, 4],
  overHidden: [0, 1.2, 1, 1.5, 0.4],
  onHidden: [5, 5, 5, 5, 5],
  rank: 0.4,
  base: 9,
  lowBase: 1.6,
  unopened: 6,
  noSpace: 8,
};

/** For one deck, where a deal buries much of the table. They were fitted by trial on Spiderette. */
export const ONE_DECK_COSTS: TableCosts = {
  joint: [0, 6.8, 3.7, 1.8, 2.9],
  overHidden: [0, 1.2, 1.1, 1.1, 0.4],
  onHidden: [7.4, 8.6, 6.3, 6.3, 6.3],
  blocker: [0, 0.1, 1.4, 1.4, 1.4],
  ownSuit: [0, 0.4, -0.4, -0.4, -0.4],
  rank: 0.35,
  base: 2.4,
  lowBase: 0.2,
  unopened: -2.6,
  crowding: 0.6,
};

/** Keeps to suit at almost any price and searches more widely, which wins other hard deals. */
export const ONE_DECK_SUITED_COSTS: TableCosts = {
  ...ONE_DECK_COSTS,
  joint: [0, 13, 3, 2, 3],
  crowding: 1.1,
};

function canUseStacks(game: Description): boolean {
  // The model takes any 13 cards that move together for a whole suit.
  const hasPlainHomes =
    game.foundations === 'whole-suits'
      ? game.moves === 'suited-run' && game.building === 'any'
      : game.foundations === 'aces' && game.suits === 4;
  // Where a group moves in suit, the table's test for a deadlock is worth more than speed.
  const movesPlainly =
    game.moves === 'group' ? game.building !== 'suit' : game.moves !== 'whole-run';
  return (
    showsStockOnce(game) &&
    hasPlainHomes &&
    movesPlainly &&
    game.cells + game.reserve === 0 &&
    !game.wraps
  );
}

/** The family's weights, as far as a stack can tell them. */
function costsFor(game: Description): TableCosts {
  const weights = weightsFor(game);
  const { card, mixed, loose, rising, hidden, blocker, blockerInRun, ownSuit, waste } = weights;
  const joint = [0, mixed, loose, loose, loose + rising].map((cost) => card + cost);
  return {
    joint,
    onHidden: joint.map((cost) => cost + hidden),
    fed: joint.map((cost) => waste - cost),
    blocker: [blockerInRun, blockerInRun, blocker, blocker, blocker],
    ownSuit: joint.map(() => ownSuit),
    base: card + weights.column,
    lowBase: weights.lowBase,
    unopened: weights.unopened,
    fedBase: waste,
  };
}

/** A described game's rules, as the stacks play them. */
export function columnRules({ description, parts }: FamilySetup): ColumnRules {
  const { moves, building, spaces, foundations, decks } = description;
  const { onColumn: on, run } = rankingOf(description);
  const rules = { on, run, spaces, needsRoom: moves === 'card', fed: parts.waste };
  if (foundations === 'whole-suits') return { ...rules, mindsPlaces: decks === 1 };
  return { ...rules, lead: building === 'suit' ? KING : moves === 'group' ? 1 : 2 };
}

/** The streamliner on stacks, for the described games that it can play. */
export function stackedFamily(
  game: Game & FamilySetup,
  wholeSuitCosts = WHOLE_SUIT_COSTS,
): Pruning | undefined {
  const { description } = game;
  if (!canUseStacks(description)) return undefined;
  const costs = description.foundations === 'whole-suits' ? wholeSuitCosts : costsFor(description);
  return stacked(game, columnRules(game), costs);
}
