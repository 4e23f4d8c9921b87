import { cardsIn } from '../../core/engine/board';
import { ACE, isFaceDown, rankOf } from '../../core/engine/card';
import { DECK_52 } from '../../core/engine/deck';
import { msg } from '../../core/engine/message';
import { option } from '../../core/engine/options';
import { type Configured, type Scoring, variant } from '../../core/engine/variant';
import { underFoundations } from '../../core/layout/plans';
import { columnsOf, fan } from '../../core/layout/shapes';
import { build, buildFoundations } from '../../core/rules/build';
import { alternatingRun, anyCard, downAlternating, kingsOnly } from '../../core/rules/links';
import { isSafeAlternating } from '../../core/rules/safe';
import { againstTheClock, standardScoring, vegasScoring } from './scoring';
import { draw, passesOption, passLimit, recycle } from '../../core/rules/stock';
import deals from './deals.json' with { type: 'json' };

export interface KlondikeConfig {
  /** The cards that one draw turns. */
  readonly packet: number;
  readonly passes: number;
  readonly hasOpenSpaces: boolean;
}

export const klondike = variant({
  id: 'klondike',
  revision: 1,
  title: msg('klondike.title'),
  tagline: msg('klondike.tagline'),
  otherNames: ['Solitaire', 'Patience', 'Косынка', 'Клондайк'],
  family: 'builder',
  skill: 'balanced',
  minutes: 6,
  deals,
  tips: [msg('klondike.tip.hidden'), msg('klondike.tip.king')],
  options: {
    draw: {
      ...option('klondike.draw', '3', '1'),
      inTitle: (value) => msg('klondike.drawInTitle', { count: Number(value) }),
      question: msg('klondike.drawQuestion'),
    },
    spaces: option('klondike.spaces', 'kings', 'open'),
    passes: passesOption('unlimited', '3', '1'),
    scoring: {
      ...option('klondike.scoring', 'standard', 'timed', 'vegas', 'none'),
      scoreOnly: true,
    },
  },
  original: () => ({ spaces: 'open' }),
  forced: (options) => (options.scoring === 'vegas' ? { passes: options.draw } : {}),

  setUp(board, options): Configured<KlondikeConfig> {
    const { stock } = board;
    const waste = board.pile('waste');
    const homes = board.piles('foundation', 4);
    const columns = board.piles('column', 7);
    const packet = Number(options.draw);
    const passes = passLimit(options.passes);
    const onEmpty = options.spaces === 'open' ? anyCard : kingsOnly;
    const onColumns = { to: columns, on: downAlternating, onEmpty };

    const goHome = buildFoundations([waste, ...columns], homes);
    const fromWaste = build({
      ...onColumns,
      from: [waste],
      says: msg('klondike.fromWaste'),
    });
    const drawPacket = draw(stock, waste, packet);
    const turnStock = [drawPacket, recycle(board, waste, passes)];
    const passesCostPoints = options.scoring === 'standard' || options.scoring === 'timed';
    const standard = standardScoring(waste, homes, packet);
    const scorings: Record<string, Scoring> = {
      standard,
      timed: againstTheClock(standard),
      vegas: vegasScoring(homes),
    };

    const drawn = fan(waste, { direction: 'right', faceUp: packet, topOnly: true });
    return {
      config: { packet, passes, hasOpenSpaces: onEmpty === anyCard },
      deck: DECK_52,
      deal(t): void {
        columns.forEach((_, first) => {
          for (const pile of columns.slice(first)) t.deal(stock, pile, 1, 'down');
        });
      },
      rules: [
        goHome,
        build({
          ...onColumns,
          from: columns,
          run: alternatingRun,
          says: [msg('klondike.columns'), onEmpty.says],
        }),
        fromWaste,
        build({
          ...onColumns,
          from: homes,
          says: msg('klondike.fromFoundation'),
        }),
        ...turnStock,
      ],
      settle(t): void {
        for (const pile of columns) t.turnUp(pile);
      },
      won: (t) => cardsIn(t, homes) === 52,
      // In draw three, taking a waste card changes which others can be reached.
      safe: (t, { rule, from }) =>
        rule === goHome &&
        (from !== waste || packet === 1) &&
        isSafeAlternating(t, homes, t.top(from)),
      opening: (t, { rule, from }) => rule === goHome && rankOf(t.top(from)) === ACE,
      // Where a pass costs points, Finish never starts one. It plays waste cards to the columns
      // instead, which scores too.
      finish: passesCostPoints ? [fromWaste, goHome, drawPacket] : [goHome, ...turnStock],
      mechanical: (t, { rule }) =>
        rule !== fromWaste || !columns.some((pile) => isFaceDown(t.at(pile, 0))),
      scoring: scorings[options.scoring],
      layouts: underFoundations(columnsOf(columns, 13, 6), { homes, talon: [drawn, stock] }),
      text: {
        aim: msg('rules.aim.foundations'),
        deal: msg('klondike.deal'),
        notes: [msg('rules.turnsUp'), msg('klondike.openingAces')],
        odds:
          onEmpty === kingsOnly && passes === Infinity
            ? msg('klondike.odds', { percent: packet === 1 ? 90 : 82 })
            : undefined,
      },
    };
  },
});
