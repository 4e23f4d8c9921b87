import type { Badge, Board, Mark } from '../engine/board';
import { msg, type Text } from '../engine/message';
import type { Choice, Option } from '../engine/options';
import type { Rule } from '../engine/rule';
import type { Pile, Table } from '../engine/table';

/** The `passes` option. The first value is the default. */
export function passesOption(first: string, ...others: string[]): Option {
  const choice = (value: string): Choice => ({
    value,
    label:
      value === 'unlimited'
        ? msg('passes.unlimited')
        : msg('passes.count', { count: Number(value) }),
  });
  return {
    label: msg('passes'),
    says: msg('passes.says'),
    choices: [choice(first), ...others.map(choice)],
  };
}

export const passLimit = (value: string): number =>
  value === 'unlimited' ? Infinity : Number(value);

/** Turns `count` cards, or as many as remain, from the stock onto the waste. */
export function draw(stock: Pile, waste: Pile, count = 1): Rule {
  return {
    verb: 'draw',
    says: count === 1 ? msg('stock.drawOne') : msg('stock.drawSeveral', { count }),
    offer(t, offer): void {
      if (!t.isEmpty(stock)) offer(stock, waste, Math.min(count, t.size(stock)));
    },
    play(t): void {
      t.deal(stock, waste, count);
    },
    refusal(_, attempt): Text | undefined {
      if (attempt.from === stock) return undefined;
      if (attempt.to === waste) return msg('stock.notOntoWaste');
      const isCovered = attempt.from === waste && attempt.count > 1;
      return isCovered ? msg('stock.topOfWaste') : undefined;
    },
  };
}

/** For a stock whose top card is face up and can be paired, so that a tap may mean either. */
export const TAP_AGAIN_TO_DRAW = msg('stock.tapAgain');

/** Turns the waste over to begin another pass, while the limit allows. */
export function recycle(board: Board, waste: Pile, passes: number): Rule {
  const { stock } = board;
  // Unlimited passes go uncounted, so that going round the stock repeats the position.
  const recycles = passes === Infinity ? undefined : board.counter('recycles');
  const left = (t: Table): number =>
    recycles === undefined ? Infinity : passes - 1 - t.counter(recycles);
  return {
    verb: 'recycle',
    says:
      passes === Infinity
        ? msg('stock.unlimitedPasses')
        : passes === 1
          ? msg('stock.onePass')
          : msg('stock.passes', { count: passes }),
    offer(t, offer): void {
      if (t.isEmpty(stock) && !t.isEmpty(waste) && left(t) > 0) offer(stock, stock, 1);
    },
    play(t): void {
      t.deal(waste, stock, t.size(waste), 'down');
      if (recycles !== undefined) t.setCounter(recycles, t.counter(recycles) + 1);
    },
    refusal(t, { from }): Text | undefined {
      if (from !== stock || !t.isEmpty(stock)) return undefined;
      return t.isEmpty(waste) ? msg('stock.empty') : msg('stock.lastPass');
    },
    mark(t, pile): Mark | undefined {
      if (pile !== stock) return undefined;
      return { icon: left(t) > 0 && !t.isEmpty(waste) ? 'recycle' : 'closed' };
    },
    badge(t, pile): Badge | undefined {
      if (pile !== stock || passes === Infinity) return undefined;
      const count = left(t) + 1;
      // Under an empty stock, "1 pass" would promise another.
      const isLast = count === 1 && (passes > 1 || t.isEmpty(stock));
      const text = isLast ? msg('badge.lastPass') : msg('badge.passes', { count });
      return {
        text: t.isEmpty(stock) ? text : msg('badge.stock', { cards: t.size(stock), passes: text }),
        words: count === 1 ? msg('badge.lastPass.words') : msg('badge.passes.words', { count }),
      };
    },
  };
}

/** Makes a rule that takes cards from the stock show, and say, that the stock never comes back. */
export const onePass = (stock: Pile, rule: Rule): Rule => ({
  ...rule,
  refusal: (t, attempt) =>
    attempt.from === stock && t.isEmpty(stock) ? msg('stock.usedUp') : rule.refusal?.(t, attempt),
  mark: (t, pile) => (pile === stock ? { icon: 'closed' } : rule.mark?.(t, pile)),
});

/** For a game whose stock deals by itself: a tap on it is refused with `says`. */
export const selfDealing = (stock: Pile, says: Text, rule: Rule): Rule => ({
  ...rule,
  refusal: (t, attempt) => (attempt.from === stock ? says : rule.refusal?.(t, attempt)),
});

export const dealsBadge = (count: number): Badge => ({
  text: msg('badge.deals', { count }),
  words: msg('badge.deals.words', { count }),
});

export const dealsLeft = (deals: number): Badge | undefined =>
  deals === 0 ? undefined : dealsBadge(deals);

interface Dealing {
  readonly says: Text;
  /** The reason, while there is one, why the stock must wait. */
  readonly waits?: (t: Table) => Text | undefined;
}

/** A tap on the stock puts one card face up on each of the piles. There is one pass. */
export function dealOnto(stock: Pile, piles: readonly Pile[], { says, waits }: Dealing): Rule {
  const [only] = piles.length === 1 ? piles : [];
  return onePass(stock, {
    verb: only === undefined ? 'deal' : 'draw',
    says,
    cardsDealt: piles.length,
    offer(t, offer): void {
      if (!t.isEmpty(stock) && !waits?.(t)) offer(stock, only ?? stock, 1);
    },
    play(t): void {
      for (const pile of piles) t.deal(stock, pile);
    },
    refusal: (t, { from, to }) => (from === stock && to === undefined ? waits?.(t) : undefined),
    badge: (t, pile) =>
      pile === stock && only === undefined
        ? dealsLeft(Math.ceil(t.size(stock) / piles.length))
        : undefined,
  });
}
