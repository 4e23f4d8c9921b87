import { isFaceUp, NO_CARD } from '../engine/card';
import type { Rule } from '../engine/rule';
import type { Pile, Table } from '../engine/table';
import { acesOnly, type Link, type Opening, upInSuit } from './links';

interface Building extends Pick<Rule, 'says' | 'asks' | 'prefer'> {
  readonly from: readonly Pile[];
  readonly to: readonly Pile[];
  readonly on: Link;
  /** Without it, spaces stay empty. */
  readonly onEmpty?: Opening;
  /** What holds a run together. Without it, cards move one at a time. */
  readonly run?: Link;
}

/** How many face-up cards at the exposed end of a pile hold together. */
export function runLength(t: Table, pile: Pile, run?: Link): number {
  if (!isFaceUp(t.top(pile))) return 0;
  let length = 1;
  while (isFaceUp(t.top(pile, length)) && run?.fits(t.top(pile, length - 1), t.top(pile, length))) {
    length++;
  }
  return length;
}

/** Cards or runs are carried from one pile to another that they fit. */
export function build({ from: sources, to: targets, on, onEmpty, run, ...rest }: Building): Rule {
  return {
    ...rest,
    verb: 'build',
    offer(t, offer) {
      for (const from of sources) {
        const longest = runLength(t, from, run);
        for (let count = 1; count <= longest; count++) {
          const card = t.top(from, count - 1);
          for (const to of targets) {
            const onto = t.top(to);
            const fits = onto === NO_CARD ? onEmpty?.takes(card) : on.fits(card, onto);
            if (fits && to !== from) offer(from, to, count);
          }
        }
      }
    },
    play(t, from, to, count) {
      t.move(from, to, count);
    },
    refusal(t, { from, to, count }) {
      if (!sources.includes(from)) return undefined;
      const isBroken = count > runLength(t, from, run);
      if (to === undefined) return isBroken ? run?.says : undefined;
      if (!targets.includes(to)) return undefined;
      if (isBroken) return run?.says ?? 'Only one card at a time can go there.';
      return t.isEmpty(to) ? (onEmpty?.says ?? 'Spaces stay empty in this game.') : on.says;
    },
    mark: (_, pile) => (targets.includes(pile) ? onEmpty?.mark : undefined),
  };
}

/** Standard foundations: an ace, then up in suit. */
export const buildFoundations = (from: readonly Pile[], to: readonly Pile[]): Rule =>
  build({
    from,
    to,
    on: upInSuit,
    onEmpty: acesOnly,
    says: 'Each foundation starts with an ace and builds up in suit to the king.',
  });
