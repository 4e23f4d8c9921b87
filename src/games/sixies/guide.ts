import { type Configured, type Game, pilesOf } from '../../core/engine/variant';
import { downAnySuit, oneSuitRun } from '../../core/rules/links';
import { defineGuide, type Guide } from '../../solver/guide';
import { foundationPruning, splitsRunNeedlessly, TACTICS } from '../../solver/guides/building';
import { columnDistance } from '../../solver/guides/column-distance';
import { ShapesModel } from '../../solver/guides/shapes-model';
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

/** Hard deals are won by keeping runs in one suit and the first column short. */
const HARD_DEAL_COSTS: TableCosts = {
  joint: [0, 10, 2, 2, 2],
  blocker: [1, 1, 1.6, 1.6, 1.6],
  ownSuit: [3, 3, 7.3, 7.3, 7.3],
  fed: [0, 0, 17, 17, 17],
  base: 14,
  lowBase: 0,
  fedBase: 11.5,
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
  const folded = { ...rules, foldsDraws: true };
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
      { search: 'staged-beam', patience: 8, streamliner: stacked(game, rules, COSTS) },
      {
        search: 'best-first',
        byStages: true,
        after: 5000,
        share: 7,
        streamliner: stacked(game, folded, HARD_DEAL_COSTS, ShapesModel),
      },
      {
        search: 'depth-first',
        after: 10_000,
        share: 10,
        ...stacked(game, { ...folded, triesEveryMove: true }, COSTS),
      },
    ],
  };
}

export const guide = defineGuide(sixies, { waste: ['off', 'on'] }, sixiesGuide);
