import type { Game } from '../../core/engine/variant';
import type { FamilySetup } from '../../core/rules/family/set-up';
import { defineGuide, type Guide } from '../../solver/guide';
import { familyGuide } from '../../solver/guides/building-family';
import { columnRules, stackedFamily } from '../../solver/guides/building-stacks';
import { stacked } from '../../solver/guides/stacks-model';
import { ThievesModel } from './model';
import { fortyThieves } from './rules';

/** `ThievesModel` judges the whole table for itself. */
const NO_COSTS = { joint: [], base: 0, lowBase: 0 };

function thievesGuide(game: Game & FamilySetup): Guide {
  const rules = { ...columnRules(game), foldsDraws: true };
  return {
    ...familyGuide(game),
    tactics: [
      // The family's beam is the quickest to win an easy deal or a late position.
      { search: 'staged-beam', share: 3, streamliner: stackedFamily(game) },
      {
        search: 'best-first',
        byStages: true,
        after: 3000,
        share: 6,
        streamliner: stacked(game, rules, NO_COSTS, ThievesModel),
      },
      { search: 'depth-first', after: 3000, share: 0.5 },
    ],
  };
}

export const guide = defineGuide(fortyThieves, {}, thievesGuide);
