import { type Badge, cardsIn } from '../../core/engine/board';
import { type Card, faceOf, NO_CARD } from '../../core/engine/card';
import { DECK_52 } from '../../core/engine/deck';
import { msg, type Text } from '../../core/engine/message';
import { toggle } from '../../core/engine/options';
import type { Rule } from '../../core/engine/rule';
import type { Pile, Table } from '../../core/engine/table';
import { type Configured, variant } from '../../core/engine/variant';
import { underFoundations } from '../../core/layout/plans';
import { fan, tiered } from '../../core/layout/shapes';
import { build, buildFinalFoundations } from '../../core/rules/build';
import { acesOnly, type Link, oneSuitRun, upInSuit } from '../../core/rules/links';
import { redeal, seedOf } from '../../core/rules/redeal';
import deals from './deals.json' with { type: 'json' };
import { REDEALS, redealt } from './shuffle';

export interface LucieConfig {
  readonly seedAt: (t: Table) => number;
}

const downInSuit: Link = { ...oneSuitRun, says: msg('la-belle-lucie.downInSuit') };

export const laBelleLucie = variant({
  id: 'la-belle-lucie',
  revision: 1,
  title: msg('la-belle-lucie.title'),
  tagline: msg('la-belle-lucie.tagline'),
  otherNames: ['Lovely Lucy', 'Three Shuffles and a Draw', 'Fan'],
  family: 'builder',
  skill: 'balanced',
  minutes: 8,
  deals,
  tips: [msg('la-belle-lucie.tip.once'), msg('la-belle-lucie.tip.kings')],
  options: {
    merci: toggle('la-belle-lucie.merci'),
  },

  setUp(board, options): Configured<LucieConfig> {
    const { stock } = board;
    const homes = board.piles('foundation', 4);
    const fans = board.piles('column', 18, (i) => msg('la-belle-lucie.fan', { n: i + 1 }));
    const used = board.counter('redeals');
    const [low, high] = [board.counter('seedLow'), board.counter('seedHigh')];
    const seedAt = (t: Table): number => t.counter(low) + 256 * t.counter(high);
    const isLastDeal = (t: Table): boolean => t.counter(used) === REDEALS;
    const inThrees = (cards: number): Pile[] =>
      fans.flatMap((pile) => [pile, pile, pile]).slice(0, cards);

    function dealAgain(t: Table, salt: number): void {
      const order = redealt(
        fans.flatMap((pile) => t.cards(pile)),
        seedAt(t) ^ salt,
        t.counter(used),
      );
      for (const pile of fans) t.deal(pile, stock, t.size(pile), 'down');
      t.pause?.('beat');
      inThrees(order.length).forEach((pile, i) => {
        const index = t.cards(stock).findIndex((card) => faceOf(card) === order[i]);
        t.transfer(stock, index, 1, pile);
        t.turnUp(pile);
      });
    }

    function merci(): Rule {
      const drawn = board.counter('merci');
      const isOpen = (t: Table): boolean => isLastDeal(t) && t.counter(drawn) === 0;
      const goesHome = (card: Card, top: Card): boolean =>
        top === NO_CARD ? acesOnly.takes(card) : upInSuit.fits(card, top);
      return {
        verb: 'build',
        says: msg('la-belle-lucie.rule.merci'),
        offer(t, offer): void {
          if (!isOpen(t)) return;
          for (const from of fans) {
            for (let count = 2; count <= t.size(from); count++) {
              const card = t.top(from, count - 1);
              for (const to of homes) if (goesHome(card, t.top(to))) offer(from, to, count);
              for (const to of fans)
                if (downInSuit.fits(card, t.top(to)) && to !== from) offer(from, to, count);
            }
          }
        },
        prefer: (_, { to }): number => Number(homes.includes(to)),
        play(t, from, to, count): void {
          t.transfer(from, t.size(from) - count, 1, to);
          t.setCounter(drawn, 1);
        },
        refusal(t, { from, count }): Text | undefined {
          if (!fans.includes(from) || count < 2) return undefined;
          if (isOpen(t)) return msg('la-belle-lucie.merci.mustFit');
          return isLastDeal(t)
            ? msg('la-belle-lucie.merci.used')
            : msg('la-belle-lucie.merci.notYet');
        },
        badge: (t, pile): Badge | undefined =>
          pile === stock && isOpen(t)
            ? { text: msg('la-belle-lucie.merci'), words: msg('la-belle-lucie.merci.badgeWords') }
            : undefined,
      };
    }

    const draw = options.merci === 'on' ? merci() : undefined;
    const goHome = buildFinalFoundations(fans, homes);
    const shapes = fan(fans, { direction: 'down', faceUp: 6 });

    return {
      config: { seedAt },
      deck: DECK_52,
      deal(t): void {
        const hash = seedOf(t.cards(stock));
        t.setCounter(low, hash & 255);
        t.setCounter(high, (hash >> 8) & 255);
        for (const pile of inThrees(52)) t.deal(stock, pile);
      },
      rules: [
        goHome,
        build({
          from: fans,
          to: fans,
          on: downInSuit,
          says: msg('la-belle-lucie.rule.build'),
          refusal: (t, attempt) => draw?.refusal?.(t, attempt),
        }),
        redeal({
          stock,
          redeals: REDEALS,
          used,
          says: msg('la-belle-lucie.rule.redeal'),
          dealAgain,
        }),
        ...(draw ? [draw] : []),
      ],
      won: (t) => cardsIn(t, homes) === 52,
      // Before the last deal, a card that goes up changes the next shuffle.
      safe: (t, { rule }) => rule === goHome && isLastDeal(t),
      obvious: (_, { rule }) => rule === goHome,
      finish: [goHome],
      layouts: underFoundations([tiered(shapes, 6), tiered(shapes, 9)], { homes, talon: stock }),
      text: {
        aim: msg('rules.aim.foundations'),
        deal: msg('la-belle-lucie.deal'),
        lost: msg('la-belle-lucie.lost'),
      },
    };
  },
});
