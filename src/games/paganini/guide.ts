import { rowsOf } from '../../core/engine/rows-of';
import type { Table } from '../../core/engine/table';
import { type Configured, type Game, pilesOf } from '../../core/engine/variant';
import { riskOfRows } from '../../solver/coach/redealing';
import { defineGuide, type Guide, type Tactic } from '../../solver/guide';
import { ACROSS, sortedLength } from './gaps';
import { disorder, PLACES, RowsModel } from './model';
import { StagedRowsModel } from './staged-model';
import { paganini, type PaganiniConfig } from './rules';

const COSTS = { broken: 1, foreign: 0.5, unsorted: 0.3, astray: 0 };
/** Makes the search try for a while to win without a redeal. */
const REDEAL_COST = 4;

const QUICK: Tactic = { search: 'best-first', moveCost: 0.05, restartAfter: 2000, noise: 3 };
const PROOF: Tactic = { search: 'depth-first', after: 20_000 };

/** Nothing is pruned: every card's place decides how a redeal falls. */
function paganiniGuide(game: Game & Configured<PaganiniConfig>): Guide {
  const places = pilesOf(game, 'place');
  const rows = rowsOf(places, ACROSS);
  const redeals = game.counters.indexOf('redeals');
  const { bothSides } = game.config;
  const cards = new Uint8Array(PLACES);
  function cardsOf(t: Table): Uint8Array {
    for (let i = 0; i < PLACES; i++) cards[i] = t.top(places[i] ?? 0);
    return cards;
  }
  const withoutRedeal: Tactic = {
    search: 'best-first',
    byStages: true,
    streamliner: { model: (start) => new StagedRowsModel(game, start) },
  };
  return {
    distance: (t) => REDEAL_COST * t.counter(redeals) + disorder(cardsOf(t), bothSides, COSTS),
    tactics: [{ ...QUICK, share: 3 }, { ...withoutRedeal, after: 5000, share: 3 }, PROOF],
    shuffle: {
      risk: riskOfRows(rows, (t, row) => ACROSS - 1 - sortedLength(t, row)),
      without: {
        model: (start) => new RowsModel(game, start),
        distance: (t) => disorder(cardsOf(t), bothSides),
        tactics: [QUICK, { ...withoutRedeal, after: 3000, share: 12 }, PROOF],
      },
      budgets: 2,
    },
  };
}

export const guide = defineGuide(
  paganini,
  { traditional: ['off', 'on'], redeals: ['1', '0', '2'] },
  paganiniGuide,
);
