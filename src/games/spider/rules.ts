import { cardsIn } from '../../core/engine/board';
import { KING, SUITS } from '../../core/engine/card';
import { deckFrom } from '../../core/engine/deck';
import { msg } from '../../core/engine/message';
import { option, toggle } from '../../core/engine/options';
import { type Configured, variant } from '../../core/engine/variant';
import { overFoundations } from '../../core/layout/plans';
import { columnsOf, packets } from '../../core/layout/shapes';
import { build, ownSuitFirst, runLength } from '../../core/rules/build';
import { dealAcross } from '../../core/rules/dealing';
import {
  alternatingRun,
  anyCard,
  downAlternating,
  downAnySuit,
  type Link,
  oneSuitRun,
} from '../../core/rules/links';
import { dealOnto } from '../../core/rules/stock';
import { joinsRuns, WHOLE_SUIT_MARK } from '../../core/rules/whole-suits';
import { spiderScoring } from './scoring';
import deals from './deals.json' with { type: 'json' };

export interface SpiderConfig {
  readonly on: Link;
  readonly run: Link;
}

export const spider = variant({
  id: 'spider',
  revision: 1,
  title: msg('spider.title'),
  tagline: msg('spider.tagline'),
  otherNames: ['Spinne', 'Araña', 'Araignée', 'Ragno', 'Aranha', 'Паук'],
  family: 'builder',
  skill: 'skill',
  minutes: 12,
  deals,
  tips: [msg('spider.tip.space'), msg('spider.tip.tidy')],
  options: {
    suits: {
      ...option('spider.suits', '1', '2', '4'),
      inTitle: (value) => msg('spider.suitsInTitle', { count: Number(value) }),
    },
    alternating: toggle('spider.alternating'),
  },
  original: (options) => ({ ...(options.suits === '1' && { suits: '2' }), alternating: 'on' }),
  forced: (options) => (options.suits === '1' ? { alternating: 'off' } : {}),

  setUp(board, options): Configured<SpiderConfig> {
    const { stock } = board;
    const homes = board.piles('foundation', 8);
    const columns = board.piles('column', 10);
    const suits = homes.map((_, i) => SUITS[i % Number(options.suits)] ?? 0);
    const alternates = options.alternating === 'on';
    const on = alternates ? downAlternating : downAnySuit;
    const run = alternates ? alternatingRun : oneSuitRun;
    const kind = alternates ? 'alternating' : 'suited';
    // Five deals can stack a column past 70 cards, but few games see more than this.
    const tableau = columnsOf(columns, 19, 5);
    const moveRun = build({
      from: columns,
      to: columns,
      on,
      onEmpty: anyCard,
      run,
      says: msg(`spider.columns.${kind}`),
      // Among equals, the longest run that the cards would extend.
      prefer: (t, move) =>
        (alternates ? 0 : KING * ownSuitFirst(t, move)) + runLength(t, move.to, run),
      refusal: (_, { from, to }) =>
        homes.includes(from) || homes.includes(to ?? from)
          ? msg(`spider.wholeRuns.${kind}`)
          : undefined,
      mark: (_, pile) => (homes.includes(pile) ? WHOLE_SUIT_MARK : undefined),
    });

    return {
      config: { on, run },
      deck: deckFrom(2, suits),
      deal(t): void {
        dealAcross(t, stock, columns, 54, 'down');
      },
      rules: [
        moveRun,
        dealOnto(stock, columns, {
          says: msg('spider.stock'),
          waits: (t) =>
            columns.some((pile) => t.isEmpty(pile)) && cardsIn(t, columns) >= columns.length
              ? msg('spider.fillFirst')
              : undefined,
        }),
      ],
      settle(t): void {
        for (const pile of columns) {
          t.turnUp(pile);
          if (t.size(pile) < KING || runLength(t, pile, run) < KING) continue;
          t.pause?.('beat');
          t.move(pile, homes.find((home) => t.isEmpty(home)) ?? pile, KING);
          t.turnUp(pile);
        }
      },
      won: (t) => cardsIn(t, homes) === 104,
      finish: [moveRun],
      mechanical: joinsRuns(stock, columns, run),
      scoring: spiderScoring(homes),
      layouts: overFoundations(tableau, homes, packets(stock, 5, 10)),
      text: {
        aim: msg(`spider.aim.${kind}`),
        deal: [msg('spider.deck', { suits: options.suits }), msg('spider.deal')],
        notes: [msg(`spider.runLeaves.${kind}`), msg('rules.turnsUp')],
        odds: alternates ? undefined : msg('rules.odds.nearlyAll'),
      },
    };
  },
});
