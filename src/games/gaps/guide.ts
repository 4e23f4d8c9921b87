import type { Table } from '../../core/engine/table';
import { type Configured, type Game, pilesOf } from '../../core/engine/variant';
import { riskOfRows } from '../../solver/coach/redealing';
import { defineGuide, type Guide, type Tactic } from '../../solver/guide';
import { disorder } from './solver/disorder';
import { GapsModel } from './solver/model';
import { Plans } from './solver/plans';
import { ACROSS, FULL_ROW, PLACES, sortedLength } from './rows';
import { gaps, type GapsConfig } from './rules';

/** Makes the search try for a while to win without a redeal. */
const REDEAL_COST = 6;

const WITH_REDEALS: readonly Tactic[] = [
  { search: 'best-first', byStages: true, restartAfter: 2000, noise: 3, share: 2 },
  { search: 'beam', width: 16, after: 10_000, share: 2 },
  { search: 'depth-first', after: 50_000 },
];

/** Nothing is pruned while a redeal is left: every card's place decides how a redeal falls. */
function gapsGuide(game: Game & Configured<GapsConfig>): Guide {
  const places = pilesOf(game, 'place');
  const used = game.counters.indexOf('redeals');
  const cards = new Uint8Array(PLACES);
  const heads = places.filter((_, i) => i % ACROSS === 0);
  function distance(t: Table): number {
    for (let i = 0; i < PLACES; i++) cards[i] = t.top(places[i] ?? 0);
    return disorder(cards) + REDEAL_COST * t.counter(used);
  }
  const model = (start: Table): GapsModel => new GapsModel(game, start);
  const plans: Tactic = {
    search: 'annealing',
    noise: 3.5,
    share: 2,
    after: 2000,
    streamliner: { model: (start) => new Plans(game, start) },
  };
  const withoutRedeals: Tactic[] = [{ search: 'best-first', byStages: true }, plans];
  return {
    model: (start) => (start.counter(used) === game.config.redeals ? model(start) : undefined),
    distance,
    tactics: game.config.redeals === 0 ? withoutRedeals : [...WITH_REDEALS, plans],
    shuffle: {
      risk: riskOfRows(heads, (t, head) => FULL_ROW - sortedLength(t, head)),
      without: { model, distance, tactics: withoutRedeals },
      // With a redeal to fall back on, looking longer wins hardly more games.
      budgets: game.config.redeals === 0 ? 4 : 0.7,
      riskBudgets: 0.1,
    },
  };
}

export const guide = defineGuide(gaps, { redeals: ['2', '1', '0'] }, gapsGuide);
