import { ACE, rankOf } from '../../core/engine/card';
import { DECK_36 } from '../../core/engine/deck';
import { msg } from '../../core/engine/message';
import { option, toggle } from '../../core/engine/options';
import { type Configured, variant } from '../../core/engine/variant';
import { longRows } from '../../core/layout/long-rows';
import { dealAcross } from '../../core/rules/dealing';
import { gridPlaces } from '../../core/rules/places';
import deals from './deals.json' with { type: 'json' };
import { ACROSS, Gaps } from './gaps';

export interface PaganiniConfig {
  /** A gap also takes the card that comes before its right neighbour. */
  readonly bothSides: boolean;
}

export const paganini = variant({
  id: 'paganini',
  revision: 1,
  title: msg('paganini.title'),
  tagline: msg('paganini.tagline'),
  otherNames: ['Long Trip', 'Паганини'],
  family: 'placement',
  skill: 'skill',
  minutes: 8,
  deals,
  tips: [msg('paganini.tip.backwards'), msg('paganini.tip.deadGaps')],
  options: {
    traditional: toggle('paganini.traditional'),
    redeals: option('paganini.redeals', '1', '0', '2'),
  },
  original: () => ({ redeals: '0' }),

  setUp(board, options): Configured<PaganiniConfig> {
    const { stock } = board;
    const places = gridPlaces(board, 4, ACROSS);
    const redeals = Number(options.redeals);
    const bothSides = options.traditional === 'off';
    const gaps = new Gaps(board, places, redeals);
    const fill = gaps.fill(bothSides);

    return {
      config: { bothSides },
      deck: DECK_36,
      deal(t): void {
        dealAcross(t, stock, gaps.movable);
        t.pause?.('beat');
        const aces = gaps.movable.filter((place) => rankOf(t.top(place)) === ACE);
        aces.forEach((place, r) => {
          t.move(place, places[r * ACROSS] ?? place);
        });
      },
      rules: redeals > 0 ? [fill, gaps.redeal()] : [fill],
      won: (t) => gaps.cardsOutOfOrder(t) === 0,
      shortfall: {
        count: (t) => gaps.cardsOutOfOrder(t),
        says: (count) => msg('places.outOfOrder', { count }),
      },
      finish: [fill],
      mechanical: (t, move) => gaps.extendsRow(t, move),
      layouts: longRows(places, ACROSS, redeals > 0 ? stock : []),
      text: {
        aim: msg('paganini.aim'),
        deal: msg('paganini.deal'),
        notes: [
          bothSides ? msg('paganini.note.neighbours') : msg('paganini.note.leftNeighbour'),
          msg('paganini.note.wrapped'),
        ],
        lost: msg('paganini.lost'),
      },
    };
  },
});
