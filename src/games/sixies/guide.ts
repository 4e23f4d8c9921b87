import { type Configured, type Game, pilesOf } from '../../core/engine/variant';
import { downAnySuit, oneSuitRun } from '../../core/rules/links';
import { defineGuide, type Guide, type Tactic } from '../../solver/guide';
import {
  BEST_FIRST,
  foundationPruning,
  splitsRunNeedlessly,
  TACTICS,
} from '../../solver/guides/building';
import { columnDistance } from '../../solver/guides/column-distance';
import { type ColumnRules, stacked, type TableCosts } from '../../solver/guides/stacks-model';
import { sixies, type SixiesConfig } from './rules';

const COSTS: TableCosts = {
  joint: [1.5, 7.9, 7.9, 7.9, 7.9],
  blocker: [0.6, 3, 3, 3, 3],
  ownSuit: [0.2, 1, 2, 2, 2],
  base: 4.5,
  lowBase: 0.3,
  fedBase: 2.5,
};

const thirtySixGuide = (game: Game): Guide => ({
  ...foundationPruning(game),
  needless: splitsRunNeedlessly(game, downAnySuit),
  distance: columnDistance(game, downAnySuit, {
    card: 1,
    column: 2,
    loose: 1,
    blocker: 2,
    blockerInRun: 0.3,
    ownSuit: 0.5,
    cover: 0.1,
    lowBase: 0.1,
    stock: 2,
    waste: 4,
  }),
  tactics: TACTICS,
});

function sixiesGuide(game: Game & Configured<SixiesConfig>): Guide {
  if (game.config.hasWaste) return thirtySixGuide(game);
  const [fed, ...others] = pilesOf(game, 'column');
  const rules: ColumnRules = { on: downAnySuit, run: oneSuitRun, spaces: 'any', fed, lead: 2 };
  const beam = (costs: TableCosts, after: number): Tactic => ({
    search: 'staged-beam',
    after,
    share: 4,
    patience: 8,
    streamliner: stacked(game, rules, costs),
  });
  return {
    ...foundationPruning(game),
    // The first column stands apart, because the stock is drawn onto it.
    interchangeable: [others, pilesOf(game, 'foundation')],
    stage: (t) => t.size(game.stock),
    racesMoves: true,
    distance: columnDistance(game, oneSuitRun, {
      card: 1.5,
      column: 2,
      loose: 6.4,
      blocker: 3,
      blockerInRun: 0.6,
      ownSuit: 0.2,
      cover: 0.1,
      lowBase: 0.03,
      stock: 2.3,
    }),
    tactics: [
      beam(COSTS, 0),
      // Some deals are won only by keeping the first column short.
      beam({ ...COSTS, fed: [2, 8, 8, 8, 8], fedBase: 10 }, 20_000),
      {
        ...BEST_FIRST,
        after: 5000,
        share: 2,
        restartAfter: 5000,
        noise: 8,
        streamliner: stacked(game, rules, COSTS),
      },
      {
        search: 'depth-first',
        after: 10_000,
        share: 5,
        ...stacked(game, { ...rules, triesEveryMove: true }, COSTS),
      },
    ],
  };
}

export const guide = defineGuide(sixies, { waste: ['off', 'on'] }, sixiesGuide);
