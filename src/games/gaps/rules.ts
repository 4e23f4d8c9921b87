import type { Mark } from '../../core/engine/board';
import { ACE, NO_CARD, rankOf } from '../../core/engine/card';
import { cardName } from '../../core/engine/card-names';
import { DECK_52 } from '../../core/engine/deck';
import { msg, type Text } from '../../core/engine/message';
import { option } from '../../core/engine/options';
import { rowsOf } from '../../core/engine/rows-of';
import type { Rule } from '../../core/engine/rule';
import type { Pile, Table } from '../../core/engine/table';
import { type Configured, variant } from '../../core/engine/variant';
import { midway, overTalon } from '../../core/layout/plans';
import { column, directed, gap, lines, row, spaced, spring } from '../../core/layout/shapes';
import { carry } from '../../core/rules/build';
import { dealAcross } from '../../core/rules/dealing';
import { gridPlaces } from '../../core/rules/places';
import { redeal, reshuffleRows } from '../../core/rules/redeal';
import deals from './deals.json' with { type: 'json' };
import { ACROSS, following, FULL_ROW, LOWEST, sortedLength } from './rows';

export interface GapsConfig {
  readonly redeals: number;
}

/** Where a row is too long for the screen, this many of its places make its first line. */
const FOLD = 7;

export const gaps = variant({
  id: 'gaps',
  revision: 1,
  title: msg('gaps.title'),
  tagline: msg('gaps.tagline'),
  otherNames: ['Montana', 'Addiction', 'Spaces', 'Монтана'],
  family: 'placement',
  skill: 'skill',
  minutes: 10,
  deals,
  tips: [msg('gaps.tip.backwards'), msg('gaps.tip.kings')],
  options: {
    redeals: option('gaps.redeals', '2', '1', '0'),
  },

  setUp(board, options): Configured<GapsConfig> {
    const { stock } = board;
    const aces = board.pile('discard');
    const places = gridPlaces(board, 4, ACROSS);
    const heads = places.filter((_, i) => i % ACROSS === 0);
    const rows = rowsOf(places, ACROSS);
    const redeals = Number(options.redeals);
    const used = board.counter('redeals');

    function whatFills(t: Table, place: Pile): Text {
      if (heads.includes(place)) return msg('gaps.takesTwo');
      const next = following(t.top(place - 1));
      return next === NO_CARD ? msg('gaps.blocked') : msg('gaps.takes', { card: cardName(next) });
    }

    const fill: Rule = {
      verb: 'build',
      says: [msg('gaps.rule.fill'), msg('gaps.takesTwo')],
      asks: true,
      offer(t, offer): void {
        for (const to of places) {
          if (!t.isEmpty(to)) continue;
          const next = heads.includes(to) ? undefined : following(t.top(to - 1));
          if (next === NO_CARD) continue;
          for (const from of places) {
            const card = t.top(from);
            if (next === undefined ? rankOf(card) === LOWEST : card === next) offer(from, to, 1);
          }
        }
      },
      play: carry,
      neighbour: (_, { to }) => (heads.includes(to) ? undefined : to - 1),
      refusal(t, { from, to }): Text | undefined {
        if (!places.includes(from)) return undefined;
        if (t.isEmpty(from)) return whatFills(t, from);
        if (to !== undefined)
          return places.includes(to) && t.isEmpty(to) ? whatFills(t, to) : msg('gaps.onlyIntoGap');
        if (rankOf(t.top(from)) === LOWEST) return msg('gaps.twoWaits');
        return msg('gaps.cardWaits', { card: cardName(t.top(from) - 1) });
      },
      mark(t, pile): Mark | undefined {
        if (!places.includes(pile)) return undefined;
        if (!t.isEmpty(pile)) return {};
        if (heads.includes(pile)) return { rank: LOWEST };
        const next = following(t.top(pile - 1));
        return next === NO_CARD ? { icon: 'closed' } : { cards: [next] };
      },
    };

    const dealAgain = reshuffleRows(stock, rows, (t, [head = 0]) => sortedLength(t, head));
    const says = msg('gaps.rule.redeal', { redeals: options.redeals });

    const folded = rows.map((line) =>
      column(row(line.slice(0, FOLD)), row(spring, line.slice(FOLD))),
    );
    // Twice the usual room between rows keeps the two lines of each together to the eye.
    const foldedRows = directed(
      column(spaced(folded.flatMap((each, i) => (i ? [gap(0), each] : each)))),
    );
    const talon = redeals > 0 ? [stock] : [];
    const { portrait, landscape } = overTalon([lines(places, ACROSS), foldedRows], { talon });

    return {
      config: { redeals },
      deck: DECK_52,
      deal(t): void {
        dealAcross(t, stock, places);
        t.pause?.('beat');
        for (const place of places) if (rankOf(t.top(place)) === ACE) t.move(place, aces);
      },
      rules: redeals > 0 ? [fill, redeal({ stock, redeals, used, says, dealAgain })] : [fill],
      won: (t) => heads.every((head) => sortedLength(t, head) === FULL_ROW),
      shortfall: {
        count: (t) => heads.reduce((left, head) => left + FULL_ROW - sortedLength(t, head), 0),
        says: (count) => msg('places.outOfOrder', { count }),
      },
      finish: [fill],
      mechanical: (t, { to }) =>
        heads.some((head) => to > head && to === head + sortedLength(t, head)),
      layouts: { portrait: [...portrait, row(spaced(foldedRows, midway(talon)))], landscape },
      text: {
        aim: msg('gaps.aim'),
        deal: msg('gaps.deal'),
        notes: [msg('gaps.blocked'), msg('gaps.note.folded')],
        odds: redeals === 0 ? msg('gaps.odds') : undefined,
        lost: msg('gaps.lost'),
      },
    };
  },
});
