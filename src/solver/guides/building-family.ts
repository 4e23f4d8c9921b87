import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import type { FamilySetup } from '../../core/rules/family/set-up';
import { familyCoach } from '../coach/family';
import type { Guide, Pruning, Tactic } from '../guide';
import { familyDistance } from './building-distance';
import { boldPruning, soundPruning } from './building-pruning';
import { proofByRanks, canUseRanksModel } from './building-ranks';
import { ReserveModel, canUseReserveModel } from './building-reserve';
import { RunsModel, canUseRunsModel } from './building-runs';
import {
  columnRules,
  DIGGING_COSTS,
  ONE_DECK_COSTS,
  ONE_DECK_SUITED_COSTS,
  stackedFamily,
} from './building-stacks';
import { styleOf, weightsFor } from './building-weights';
import { ShapesModel } from './shapes-model';
import { stacked, type TableCosts } from './stacks-model';

/** The searches that look for a win. */
function winSearches(game: Game & FamilySetup): Tactic[] {
  const streamliner = boldPruning(game);
  const staged: Pruning = {
    ...streamliner,
    stage: (t) => t.size(game.stock),
    foldedDraws: undefined,
  };
  const eager: Tactic = {
    search: 'best-first',
    moveCost: 0.05,
    restartAfter: 5000,
    noise: 4,
    streamliner,
  };
  const onStacks = stackedFamily(game);
  // A position of stacks takes a small part of the time that a table does.
  const beam = (tactic: Tactic, shareOnStacks: number): Tactic =>
    onStacks ? { ...tactic, share: shareOnStacks, streamliner: onStacks } : tactic;
  const byStages = (share: number, patience: number): Tactic =>
    beam({ search: 'staged-beam', share, patience, streamliner: staged }, 3 * share);
  switch (styleOf(game.description)) {
    case 'onePass':
      return [byStages(10, 4), { ...eager, share: 0.5 }];
    case 'dealt':
      return [byStages(2, 8), eager];
    case 'dealtWholeSuits': {
      const digging = stackedFamily(game, DIGGING_COSTS);
      if (!digging) return [byStages(6, 8), eager];
      const oneDeck = game.description.decks === 1 && stackedFamily(game, ONE_DECK_COSTS);
      if (oneDeck) {
        const byShapes = (costs: TableCosts, after: number, share: number): Tactic => ({
          search: 'best-first',
          byStages: true,
          after,
          share,
          streamliner: stacked(game, columnRules(game), costs, ShapesModel),
        });
        return [
          { search: 'staged-beam', share: 2.5, patience: 8, streamliner: oneDeck },
          byShapes(ONE_DECK_COSTS, 5000, 9),
          byShapes(ONE_DECK_SUITED_COSTS, 20_000, 11),
        ];
      }
      return [
        byStages(2, 8),
        { search: 'staged-beam', after: 20_000, share: 6, patience: 8, streamliner: digging },
        { ...eager, share: 3, noise: 8, streamliner: digging },
      ];
    }
    default:
      return [eager, beam({ search: 'beam', after: 2000, share: 0.5, streamliner }, 6)];
  }
}

/**
 * Most losses beside a reserve are decided by the reserve and the first few cards of the talon, so
 * easier games in which only those have to be drawn prove them far sooner.
 */
function reserveProofs(game: Game & FamilySetup): Tactic[] {
  const drawingOnly = (cards: number, after: number): Tactic => ({
    search: 'depth-first',
    after,
    share: 2,
    relaxation: { model: (t) => new ReserveModel(game, t, cards) },
  });
  return canUseReserveModel(game.description)
    ? [drawingOnly(6, 2000), drawingOnly(15, 10_000), drawingOnly(24, 100_000)]
    : [];
}

/** One deck of whole suits is proved on stacks, where a position takes a quarter of the time. */
function proof(game: Game & FamilySetup): Tactic {
  const rules = { ...columnRules(game), triesEveryMove: true };
  return rules.mindsPlaces && rules.fed === undefined && stackedFamily(game)
    ? { search: 'depth-first', after: 5000, share: 10, ...stacked(game, rules, DIGGING_COSTS) }
    : { search: 'depth-first', after: 5000, share: 2 };
}

/** Searches of the real game, for a win and for a proof. */
function mainSearches(game: Game & FamilySetup): Tactic[] {
  if (!canUseRunsModel(game.description)) return [...winSearches(game), proof(game)];
  const model = (t: Table): RunsModel => new RunsModel(game, t);
  return [
    { search: 'best-first', moveCost: 0.05, restartAfter: 2000, noise: 4, share: 0.2, model },
    { search: 'best-first', byStages: true, after: 2000, share: 0.7, model },
    { search: 'depth-first', after: 2000, share: 4, model },
  ];
}

/** The guide for any described game. */
export const familyGuide = (game: Game & FamilySetup): Guide => ({
  ...soundPruning(game),
  distance: familyDistance(game, weightsFor(game.description)),
  coach: familyCoach(game),
  tactics: [
    ...mainSearches(game),
    ...reserveProofs(game),
    ...(canUseRanksModel(game.description) ? [proofByRanks(game)] : []),
  ],
});
