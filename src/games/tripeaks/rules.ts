import { allEmpty, type Badge, cardsIn } from '../../core/engine/board';
import { isFaceDown } from '../../core/engine/card';
import { DECK_52 } from '../../core/engine/deck';
import { msg } from '../../core/engine/message';
import type { Rule } from '../../core/engine/rule';
import type { Shape } from '../../core/engine/shape';
import { type Configured, variant } from '../../core/engine/variant';
import { picture } from '../../core/layout/pictures';
import { captioned, column, fan, row, spaced } from '../../core/layout/shapes';
import { chain, chainIsForced, gatherStock, nearRank } from '../../core/rules/chain';
import { dealAcross } from '../../core/rules/dealing';
import type { Link } from '../../core/rules/links';
import { draw, onePass } from '../../core/rules/stock';
import deals from './deals.json' with { type: 'json' };
import { OVERLAPPING, ROWS, SPOTS } from './peaks';

export interface TriPeaksConfig {
  readonly on: Link;
}

/** A chain's nth card scores n times `link`, and the nth peak cleared n times `peak`. */
const POINTS = { link: 10, peak: 100, unused: 50 };

export const tripeaks = variant({
  id: 'tripeaks',
  revision: 1,
  title: msg('tripeaks.title'),
  tagline: msg('tripeaks.tagline'),
  otherNames: ['Tri Peaks', 'Three Peaks', 'Tri Towers', 'Tres picos', 'Три вершины'],
  family: 'sequence',
  skill: 'balanced',
  minutes: 3,
  deals,
  tips: [msg('tripeaks.tip.uncover'), msg('tripeaks.tip.turn')],
  options: {},

  setUp(board): Configured<TriPeaksConfig> {
    const { stock } = board;
    const waste = board.pile('waste');
    const rows = ROWS.map(({ length }, r) =>
      board.piles('place', length, (i) => msg('tripeaks.pile.place', { row: r + 1, n: i + 1 })),
    );
    const places = rows.flat();
    const [tips = []] = rows;
    const overlapping = OVERLAPPING.map((spots) => places.filter((_, i) => spots.includes(i)));
    const links = board.counter('chain');
    const on = nearRank(1, true);

    const play: Rule = {
      ...chain({
        from: places,
        onto: waste,
        on,
        cover: { blocks: (t, pile) => isFaceDown(t.top(pile)), says: msg('tripeaks.overlapped') },
        elsewhere: msg('tripeaks.onlyOnWaste'),
        says: [msg('tripeaks.rule.play'), msg('chain.ends', { wraps: true })],
      }),
      play(t, from): void {
        t.move(from, waste);
        t.setCounter(links, t.counter(links) + 1);
      },
      badge(t, pile): Badge | undefined {
        const count = t.counter(links);
        if (pile !== waste || count === 0) return undefined;
        const values = { count, points: count * POINTS.link };
        return {
          text: msg('tripeaks.badge.chain', values),
          words: msg('tripeaks.badge.chain.words', values),
        };
      },
    };
    const turnStock: Rule = {
      ...draw(stock, waste),
      says: msg('tripeaks.rule.draw'),
      play(t): void {
        t.deal(stock, waste);
        t.setCounter(links, 0);
      },
    };

    const talon = row(
      spaced(captioned(fan(waste, { direction: 'right', faceUp: 3, topOnly: true })), stock),
    );
    const table = (rise: number, apart: number): Shape => {
      const peaks = SPOTS.map(
        ({ x, tier }, i) => [x, tier * rise, places.slice(i, i + 1)] as const,
      );
      return column(
        picture(peaks, { x: 1, y: 1.4 }),
        { kind: 'gap', least: 0.1, most: apart },
        talon,
      );
    };

    return {
      config: { on },
      deck: DECK_52,
      deal(t): void {
        dealAcross(t, stock, places, places.length, 'down');
        t.deal(stock, waste);
      },
      rules: [play, onePass(stock, turnStock)],
      settle(t): void {
        places.forEach((place, i) => {
          if (allEmpty(t, overlapping[i] ?? [])) t.turnUp(place);
        });
        gatherStock(t, places, stock, waste);
      },
      won: (t) => allEmpty(t, places),
      finish: [play],
      mechanical: (t) => chainIsForced(t, play, places),
      scoring: {
        says: [
          msg('tripeaks.score.chain', { points: POINTS.link }),
          msg('tripeaks.score.peaks', {
            first: POINTS.peak,
            second: 2 * POINTS.peak,
            third: 3 * POINTS.peak,
          }),
          msg('tripeaks.score.stock', { points: POINTS.unused }),
        ],
        start: 0,
        after(total, { from, before, after }): number {
          const peak = tips.includes(from) ? tips.length - cardsIn(after, tips) : 0;
          const unused = allEmpty(after, places) ? before.size(stock) : 0;
          return (
            total + after.counter(links) * POINTS.link + peak * POINTS.peak + unused * POINTS.unused
          );
        },
        shown: (total) => total,
      },
      layouts: { portrait: [table(0.55, 1.6)], landscape: [table(0.42, 0.35)] },
      text: {
        aim: msg('tripeaks.aim'),
        deal: msg('tripeaks.deal'),
        notes: [msg('rules.turnsUp')],
        odds: msg('tripeaks.odds'),
        lost: msg('tripeaks.lost'),
      },
    };
  },
});
