import type { Game } from '../../core/engine/variant';
import { type Description, showsStockOnce } from '../../core/rules/family/description';
import { rankingOf } from '../../core/rules/family/ranking';
import type { FamilySetup } from '../../core/rules/family/set-up';
import { boldPruning, soundPruning } from '../guides/building-pruning';
import type { Coach } from './candidate';
import { diggingCoach } from './digging';
import type { Outlook } from './outlook';

const WHOLE_SUITS: Outlook = {
  weights: {
    card: 2.9,
    hidden: 32,
    deep: -0.82,
    mixed: 7.5,
    mixedRank: -0.37,
    broken: 4.2,
    level: 4,
    rising: 1.4,
    mendable: -7.3,
    together: -0.067,
    tall: 0.054,
    unopened: 1,
    lowBase: 2.8,
    top: -2.9,
    wanted: -1.4,
    neighbours: -1.4,
    ready: -2,
    noSpace: 19,
    column: 12,
  },
  perHidden: {
    hidden: 1,
    mixed: -0.24,
    broken: -0.0053,
    together: -0.0038,
    top: -0.2,
    noSpace: -0.63,
    column: 1.1,
  },
  beforeDeal: { broken: 5.3, tall: 0.045, top: 3.5, wanted: 0.27, column: 21 },
  hope: { first: 0.47, hidden: 1, broken: 0.55, mixed: 0.24, king: 0.02 },
  haste: 0.19,
  curiosity: 38,
  foresees: true,
};

const FOUNDATIONS: Outlook = {
  weights: {
    card: 3.3,
    hidden: 10,
    waste: 15,
    broken: 2.5,
    rising: 0.5,
    unopened: 5,
    lowBase: 1.8,
    noSpace: 16,
    column: 3,
  },
  hope: { first: 0.63, hidden: 0.63, broken: 0.63, mixed: 0.72, king: 0.46 },
  haste: 0.1,
  curiosity: 15,
  foresees: true,
};

/** Any card can move, but only once to each that takes it. So a move that can wait is worth keeping. */
const GROUPS: Outlook = {
  ...FOUNDATIONS,
  weights: {
    card: 2.7,
    hidden: 4,
    deep: 3,
    broken: -3,
    rising: 1,
    together: -0.2,
    unopened: -5,
    top: -2.5,
    noSpace: 3,
  },
  haste: 4,
  curiosity: 24,
  foresees: false,
};

/** Every unseen card is in a column or comes by once, and every card in play is in a column or the waste. */
const suitsDigging = (game: Description): boolean =>
  game.cells + game.reserve === 0 && game.foundations !== 'dealt-rank' && showsStockOnce(game);

/** The coach for the described games that it suits. */
export function familyCoach(game: Game & FamilySetup): Coach | undefined {
  const { description } = game;
  if (!suitsDigging(description)) return undefined;
  const { onColumn: on, inSuit } = rankingOf(description);
  const suitsLeave = description.foundations === 'whole-suits';
  const outlook = description.moves === 'group' ? GROUPS : suitsLeave ? WHOLE_SUITS : FOUNDATIONS;
  const pruning = { ...soundPruning(game), ...boldPruning(game) };
  return diggingCoach(game, { on, run: suitsLeave ? inSuit : on }, outlook, pruning);
}
