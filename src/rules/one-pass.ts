import type { Rule } from '../engine/rule';
import type { Pile } from '../engine/table';

/** Makes a rule that takes cards from the stock show, and say, that the stock never comes back. */
export const onePass = (stock: Pile, rule: Rule): Rule => ({
  ...rule,
  refusal: (t, attempt) =>
    attempt.from === stock && t.isEmpty(stock)
      ? 'The stock is used up, and there is no second pass.'
      : rule.refusal?.(t, attempt),
  mark: (t, pile) => (pile === stock ? { icon: 'closed' } : rule.mark?.(t, pile)),
});
