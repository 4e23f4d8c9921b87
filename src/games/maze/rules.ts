import { cardsIn } from '../../core/engine/board';
import { DECK_52 } from '../../core/engine/deck';
import { msg, type Text } from '../../core/engine/message';
import { option, type Options, toggle } from '../../core/engine/options';
import type { Rule } from '../../core/engine/rule';
import type { Pile, Table } from '../../core/engine/table';
import { type Setup, variant } from '../../core/engine/variant';
import { underFoundations } from '../../core/layout/plans';
import { directed, grid, packets } from '../../core/layout/shapes';
import { dealAcross, liftAces } from '../../core/rules/dealing';
import { acesOnly, upInSuit } from '../../core/rules/links';
import { gridPlaces } from '../../core/rules/places';
import { dealsLeft, onePass } from '../../core/rules/stock';
import deals from './deals.json' with { type: 'json' };

const ROWS = 6;
const ACROSS = 8;

/** Only some combinations of the options have been measured. */
function oddsOf({ grace, corridors, continuous }: Options): Text | undefined {
  if (grace === 'on' && continuous === 'off')
    return msg(corridors === 'on' ? 'maze.odds.corridors' : 'maze.odds');
  if (grace === 'off' && corridors === 'off')
    return msg(continuous === 'on' ? 'maze.odds.continuous' : 'maze.odds.noGrace');
  return undefined;
}

export const maze = variant({
  id: 'maze',
  revision: 1,
  title: msg('maze.title'),
  tagline: msg('maze.tagline'),
  otherNames: ['Labyrinth', 'Лабиринт'],
  family: 'builder',
  skill: 'mostly-luck',
  minutes: 2,
  deals,
  tips: [msg('maze.tip.longestChain'), msg('maze.tip.shutIn')],
  options: {
    grace: option('maze.grace', 'on', 'off'),
    corridors: toggle('maze.corridors'),
    continuous: toggle('maze.continuous'),
  },
  original: () => ({ grace: 'off', continuous: 'on' }),

  setUp(board, options): Setup {
    const { stock } = board;
    const homes = board.piles('foundation', 4);
    const isContinuous = options.continuous === 'on';
    const places = gridPlaces(board, ROWS, ACROSS);
    const gracesUsed = board.counter('graces');
    const hasGrace = options.grace === 'on';
    /** A card is free when this many places above it, or below it, are empty. */
    const rowsToClear = options.corridors === 'on' ? 1 : ROWS;
    const homeFor = (t: Table, from: Pile): Pile | undefined =>
      homes.find((home) =>
        t.isEmpty(home) ? acesOnly.takes(t.top(from)) : upInSuit.fits(t.top(from), t.top(home)),
      );

    function isClear(t: Table, place: Pile, step: number): boolean {
      for (let away = 1; away <= rowsToClear; away++) {
        const other = place + away * step;
        if (places.includes(other) && !t.isEmpty(other)) return false;
      }
      return true;
    }
    const goesHome = (t: Table, place: Pile): boolean =>
      homeFor(t, place) !== undefined && (isClear(t, place, ACROSS) || isClear(t, place, -ACROSS));

    function dealRow(t: Table): void {
      dealAcross(t, stock, places.slice(-t.size(stock)), ACROSS);
    }

    function sendFreeCardsHome(t: Table): void {
      for (let next; (next = places.find((place) => goesHome(t, place))) !== undefined;) {
        t.pause?.('beat');
        t.move(next, homeFor(t, next) ?? next);
      }
    }

    const rowByRow: Rule = {
      verb: 'deal',
      says: msg('maze.rule.dealRow'),
      offer(t, offer) {
        if (!t.isEmpty(stock)) offer(stock, stock, ACROSS);
      },
      play: dealRow,
      refusal(t, { from }) {
        if (!places.includes(from)) return undefined;
        if (t.isEmpty(from)) return msg('maze.gapsStayEmpty');
        return hasGrace ? undefined : msg('maze.automatic');
      },
      mark: (_, pile) => (places.includes(pile) ? {} : undefined),
      badge: (t, pile) => (pile === stock ? dealsLeft(t.size(stock) / ACROSS) : undefined),
    };

    const allAtOnce: Rule = {
      verb: 'deal',
      says: msg('maze.rule.dealAll'),
      offer(t, offer) {
        if (!t.isEmpty(stock)) offer(stock, stock, t.size(stock));
      },
      play(t) {
        const unused = [...places];
        while (!t.isEmpty(stock)) {
          t.turnUp(stock);
          t.move(stock, homeFor(t, stock) ?? unused.shift() ?? stock);
          t.pause?.('beat');
          sendFreeCardsHome(t);
        }
      },
      refusal: (t, attempt) => rowByRow.refusal?.(t, attempt),
      mark: (t, pile) => (homes.includes(pile) ? acesOnly.mark : rowByRow.mark?.(t, pile)),
    };

    const isGraceDue = (t: Table): boolean =>
      hasGrace && t.isEmpty(stock) && t.counter(gracesUsed) === 0;

    const pass = onePass(stock, isContinuous ? allAtOnce : rowByRow);
    // The empty stock shows and explains the grace, until that is used.
    const dealing: Rule = {
      ...pass,
      refusal: (t, attempt) =>
        attempt.from === stock && isGraceDue(t) ? grace.says : pass.refusal?.(t, attempt),
      mark: (t, pile) =>
        pile === stock && isGraceDue(t)
          ? { text: msg('badge.count', { count: 1 }) }
          : pass.mark?.(t, pile),
    };

    const grace: Rule = {
      verb: 'build',
      says: msg('maze.rule.grace'),
      offer(t, offer) {
        if (!isGraceDue(t)) return;
        for (const place of places) {
          const home = homeFor(t, place);
          if (home !== undefined) offer(place, home, 1);
        }
      },
      play(t, from, to) {
        t.move(from, to);
        t.setCounter(gracesUsed, 1);
      },
      refusal(t, { from, to }) {
        if (!places.includes(from)) return undefined;
        if (to !== undefined && !homes.includes(to)) return msg('maze.withinMaze');
        if (!t.isEmpty(stock)) return msg('maze.graceTooEarly');
        return t.counter(gracesUsed) > 0 ? msg('maze.graceUsed') : upInSuit.says;
      },
      badge: (t, pile) =>
        pile === stock && isGraceDue(t)
          ? { text: msg('maze.badge.grace'), words: msg('maze.badge.graceWords') }
          : undefined,
    };

    return {
      deck: DECK_52,
      deal(t): void {
        if (isContinuous) return;
        liftAces(t, [stock], homes);
        dealRow(t);
      },
      rules: [dealing, ...(hasGrace ? [grace] : [])],
      settle: sendFreeCardsHome,
      won: (t) => cardsIn(t, homes) === 52,
      layouts: underFoundations(directed(grid(places, ACROSS)), {
        homes,
        talon: isContinuous ? stock : packets(stock, ROWS - 1, ACROSS),
      }),
      text: {
        aim: msg('rules.aim.foundations'),
        deal: isContinuous ? msg('maze.deal.continuous') : msg('maze.deal'),
        notes: [
          rowsToClear === 1 ? msg('maze.note.freeInCorridors') : msg('maze.note.free'),
          msg('maze.note.automatic'),
        ],
        odds: oddsOf(options),
        lost: msg('maze.lost'),
      },
    };
  },
});
