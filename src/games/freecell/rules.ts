import { cardsIn } from '../../core/engine/board';
import { UNNUMBERED } from '../../core/engine/deal';
import { DECK_52 } from '../../core/engine/deck';
import { msg } from '../../core/engine/message';
import { option } from '../../core/engine/options';
import { type Configured, variant } from '../../core/engine/variant';
import { underFoundations } from '../../core/layout/plans';
import { columnsOf } from '../../core/layout/shapes';
import { build, buildFinalFoundations, type Limit } from '../../core/rules/build';
import { fillCells, spacesIn } from '../../core/rules/cells';
import { dealAcross } from '../../core/rules/dealing';
import { alternatingRun, anyCard, downAlternating } from '../../core/rules/links';
import { microsoftOrder } from './microsoft-deals';
import { pastingInto } from './pasting';
import { isSafeAlternating } from '../../core/rules/safe';
import deals from './deals.json' with { type: 'json' };

export interface FreeCellConfig {
  /** Runs move only while a column is empty, and then at any length. */
  readonly needsSpace: boolean;
}

export const freecell = variant({
  id: 'freecell',
  revision: 1,
  title: msg('freecell.title'),
  tagline: msg('freecell.tagline'),
  otherNames: ['Свободная ячейка', 'Солитер'],
  family: 'builder',
  skill: 'skill',
  minutes: 8,
  deals,
  tips: [msg('freecell.tip.aces'), msg('freecell.tip.cells')],
  options: {
    runs: option('freecell.runs', 'cells', 'space'),
  },
  original: () => ({ runs: 'space' }),

  setUp(board, options): Configured<FreeCellConfig> {
    const cells = board.piles('cell', 4);
    const homes = board.piles('foundation', 4);
    const columns = board.piles('column', 8);
    const needsSpace = options.runs === 'space';
    const limit: Limit = needsSpace
      ? {
          most: (t) => (spacesIn(t, columns) > 0 ? Infinity : 1),
          says: () => msg('freecell.oneAtATime'),
        }
      : {
          most: (t, to) => (spacesIn(t, cells) + 1) << spacesIn(t, columns, to),
          says: (most) => msg('freecell.noRoom', { count: most }),
        };
    const saysOfRuns = msg(needsSpace ? 'freecell.runsNeedSpace' : 'freecell.runsNeedRoom');
    const onColumns = { to: columns, on: downAlternating, onEmpty: anyCard };
    const goHome = buildFinalFoundations([...cells, ...columns], homes);

    return {
      config: { needsSpace },
      deck: DECK_52,
      order: microsoftOrder,
      noteOn: (number) =>
        number === UNNUMBERED || microsoftOrder(number) ? undefined : msg('freecell.ownDeals'),
      pasting: pastingInto(cells, homes, columns),
      deal(t): void {
        dealAcross(t, board.stock, columns, 52);
      },
      rules: [
        goHome,
        build({
          ...onColumns,
          from: columns,
          run: alternatingRun,
          limit,
          says: [msg('freecell.columns'), saysOfRuns],
          saysOfRuns,
        }),
        build({
          ...onColumns,
          from: cells,
          says: msg('cells.toColumn'),
        }),
        fillCells([...columns, ...cells], cells),
      ],
      won: (t) => cardsIn(t, homes) === 52,
      safe: (t, { rule, from }) => rule === goHome && isSafeAlternating(t, homes, t.top(from)),
      finish: [goHome],
      layouts: underFoundations(columnsOf(columns, 19), { homes, cells }),
      text: {
        aim: msg('rules.aim.foundations'),
        deal: msg('freecell.deal'),
        notes: [msg('freecell.microsoftDeals'), msg('freecell.ownDeals')],
        odds: needsSpace ? undefined : msg('freecell.odds'),
      },
    };
  },
});
