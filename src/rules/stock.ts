import type { Board } from '../engine/board';
import { counted, formatNumber } from '../engine/names';
import { option, type Option } from '../engine/options';
import type { Rule } from '../engine/rule';
import type { Pile, Table } from '../engine/table';

/** The `passes` option. The first value is the default. */
export function passesOption(first: string, ...others: string[]): Option {
  const entry = (value: string): [string, string] => [
    value,
    value === 'unlimited' ? 'Unlimited' : formatNumber(Number(value)),
  ];
  const says = 'This sets how many times you may go through the stock.';
  return option('Passes', says, entry(first), ...others.map(entry));
}

export const passLimit = (value: string): number =>
  value === 'unlimited' ? Infinity : Number(value);

/** Turns `count` cards, or as many as remain, from the stock onto the waste. */
export function draw(stock: Pile, waste: Pile, count = 1): Rule {
  return {
    verb: 'draw',
    says: counted(
      count,
      'Tap the stock to turn over its top card.',
      'Tap the stock to turn # cards onto the waste. Only the top one can be played.',
    ),
    offer(t, offer) {
      if (!t.isEmpty(stock)) offer(stock, waste, Math.min(count, t.size(stock)));
    },
    play(t) {
      t.deal(stock, waste, count);
    },
  };
}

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
        ? 'When the stock is empty, tap it to turn the waste over, as often as you like.'
        : counted(
            passes,
            'You go through the stock only once.',
            'When the stock is empty, tap it to turn the waste over. You have # passes in all.',
          ),
    offer(t, offer) {
      if (t.isEmpty(stock) && !t.isEmpty(waste) && left(t) > 0) offer(stock, stock, 1);
    },
    play(t) {
      t.deal(waste, stock, t.size(waste), 'down');
      if (recycles !== undefined) t.setCounter(recycles, t.counter(recycles) + 1);
    },
    refusal(t, { from }) {
      if (from !== stock || !t.isEmpty(stock)) return undefined;
      return t.isEmpty(waste)
        ? 'The stock has no cards left.'
        : 'That was your last pass through the stock.';
    },
    mark(t, pile) {
      if (pile !== stock) return undefined;
      return { icon: left(t) > 0 && !t.isEmpty(waste) ? 'recycle' : 'closed' };
    },
    badge(t, pile) {
      if (pile !== stock || passes === Infinity) return undefined;
      return {
        text: left(t) === 0 ? 'Last pass' : counted(left(t), '+# pass', '+# passes'),
        words: left(t) === 0 ? 'last pass' : counted(left(t), '# more pass', '# more passes'),
      };
    },
  };
}
