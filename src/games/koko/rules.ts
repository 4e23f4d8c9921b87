import { allEmpty } from '../../core/engine/board';
import {
  ACE,
  type Card,
  CLUBS,
  DIAMONDS,
  HEARTS,
  isFaceDown,
  JACK,
  KING,
  makeCard,
  QUEEN,
  rankOf,
  SPADES,
} from '../../core/engine/card';
import { cardName } from '../../core/engine/card-names';
import { DECK_36 } from '../../core/engine/deck';
import { msg } from '../../core/engine/message';
import { toggle } from '../../core/engine/options';
import type { Rule } from '../../core/engine/rule';
import type { Pile } from '../../core/engine/table';
import { type Setup, variant } from '../../core/engine/variant';
import { longRows } from '../../core/layout/long-rows';
import { dealAcross } from '../../core/rules/dealing';
import { onePass } from '../../core/rules/stock';

/** The card that belongs in each place, in reading order. */
const OWNERS: readonly Card[] = [SPADES, CLUBS, DIAMONDS, HEARTS].flatMap((suit) =>
  [6, 7, 8, 9, 10, JACK, QUEEN, KING, ACE].map((rank) => makeCard(rank, suit)),
);

export const koko = variant({
  id: 'koko',
  revision: 1,
  title: msg('koko.title'),
  tagline: msg('koko.tagline'),
  otherNames: ['Коко'],
  family: 'luck',
  skill: 'luck',
  hasNoChoices: true,
  minutes: 2,
  tips: [msg('koko.tip.hope')],
  options: {
    strict: toggle('koko.strict'),
  },

  setUp(board, options): Setup {
    const { stock } = board;
    const isStrict = options.strict === 'on';
    const hand = board.pile('hand');
    const places = board.piles('place', 36, (i) =>
      msg('koko.pile.home', { card: cardName(OWNERS[i] ?? 0) }),
    );
    const ownerOf = (place: Pile): Card => OWNERS[places.indexOf(place)] ?? 0;
    const homeOf = (card: Card): Pile => places[OWNERS.indexOf(card)] ?? hand;

    const sendHome: Rule = {
      verb: 'build',
      says: msg('koko.rule.sendHome'),
      offer(t, offer) {
        if (!t.isEmpty(hand)) offer(hand, homeOf(t.top(hand)), 1);
      },
      play(t, _, home) {
        t.move(hand, home);
        if (t.size(home) === 1) return;
        t.pause?.('beat');
        t.transfer(home, 0, 1, hand);
        t.turnUp(hand);
      },
      refusal(t, { from }) {
        if (from === stock || t.isEmpty(from)) return undefined;
        if (from === hand) return msg('koko.onlyOwnHome');
        return isFaceDown(t.top(from)) ? msg('koko.faceDown') : msg('koko.stays');
      },
      mark: (_, pile) => (places.includes(pile) ? { cards: [ownerOf(pile)] } : undefined),
    };
    const start: Rule = {
      verb: 'draw',
      says: msg('koko.rule.draw'),
      offer(t, offer) {
        if (t.isEmpty(hand) && !t.isEmpty(stock)) offer(stock, hand, 1);
      },
      play(t) {
        t.deal(stock, hand);
      },
      refusal: (t, { from }) =>
        from === stock && !t.isEmpty(hand) ? msg('koko.handFirst') : undefined,
    };

    return {
      deck: DECK_36,
      deal(t): void {
        const dealt = places.filter((place) => rankOf(ownerOf(place)) !== ACE);
        dealAcross(t, stock, dealt, dealt.length, 'down');
      },
      rules: [onePass(stock, start), sendHome],
      settle(t): void {
        if (isStrict || !allEmpty(t, [stock, hand])) return;
        for (const place of places.filter((each) => isFaceDown(t.top(each)))) {
          t.pause?.('beat');
          t.turnUp(place);
        }
      },
      won: (t) => places.every((place, i) => t.top(place) === OWNERS[i]),
      layouts: longRows(places, 9, [hand, stock]),
      text: {
        aim: msg('koko.aim'),
        deal: msg('koko.deal'),
        notes: [
          msg('koko.note.rows'),
          msg('koko.note.wrapped'),
          isStrict ? msg('koko.note.strictEnd') : msg('koko.note.end'),
        ],
        odds: isStrict ? msg('koko.odds.strict') : msg('koko.odds'),
        lost: isStrict ? msg('koko.lost.strict') : msg('koko.lost'),
      },
    };
  },
});
