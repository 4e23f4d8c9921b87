import { type Card, isFaceUp, NO_CARD, suitOf } from '../engine/card';
import { cardName } from '../engine/card-names';
import { DECK_52 } from '../engine/deck';
import { msg, type Text } from '../engine/message';
import type { Attempt, Move, Rule } from '../engine/rule';
import type { Pile, Table } from '../engine/table';
import { acesOnly, anyCard, type Link, type EmptyPileRule, upInSuit } from './links';

/** How many cards a pile can take in one move, and the reason given for refusing another number. */
export interface Limit {
  least?(t: Table, from: Pile): number;
  most(t: Table, to: Pile): number;
  says(most: number): Text;
}

/** A `refusal` given here speaks before the usual ones. */
interface Building extends Pick<
  Rule,
  'says' | 'saysOfRuns' | 'asks' | 'prefer' | 'refusal' | 'badge' | 'mark'
> {
  readonly from: readonly Pile[];
  readonly to: readonly Pile[];
  readonly on: Link;
  /** Without it, spaces stay empty. */
  readonly onEmpty?: EmptyPileRule;
  /** What holds a run together. Without it, cards move one at a time. */
  readonly run?: Link;
  readonly limit?: Limit;
}

export const ONE_AT_A_TIME = msg('build.oneAtATime');

/** Plays a move that does nothing but take cards from one pile to another. */
export const carry: Rule['play'] = (t, from, to, count) => {
  t.move(from, to, count);
};

/** How many face-up cards at the exposed end of a pile hold together. */
export function runLength(t: Table, pile: Pile, run?: Link): number {
  if (!isFaceUp(t.top(pile))) return 0;
  let length = 1;
  while (isFaceUp(t.top(pile, length)) && run?.fits(t.top(pile, length - 1), t.top(pile, length))) {
    length++;
  }
  return length;
}

/** Some card may be built on one that it does not make a run with. */
const buildsLoosely = (on: Link, run: Link): boolean =>
  DECK_52.some((card) => DECK_52.some((onto) => on.fits(card, onto) && !run.fits(card, onto)));

/** Cards or runs are carried from one pile to another that they fit. */
export function build(building: Building): Rule {
  const { from: sources, to: targets, on, onEmpty, run, limit, ...rest } = building;

  let isLoose: boolean | undefined;

  function fits(t: Table, card: Card, to: Pile): boolean {
    const onto = t.top(to);
    return onto === NO_CARD ? onEmpty?.takes(card) === true : on.fits(card, onto);
  }

  function usualRefusal(t: Table, { from, to, count }: Attempt): Text | undefined {
    if (!sources.includes(from)) return undefined;
    // A tap on a covered card is for the rule that moves cards among piles like its own.
    if (count > runLength(t, from, run) && targets.includes(to ?? from)) {
      return run?.says ?? ONE_AT_A_TIME;
    }
    const card = t.top(from, count - 1);
    const target = to ?? targets.find((pile) => pile !== from && fits(t, card, pile));
    const isRun = count > 1 && count <= runLength(t, from, run);
    if (target === undefined && isRun) return msg('refusal.nowhere', { card: cardName(card) });
    if (target === undefined || !targets.includes(target)) return undefined;
    if (fits(t, card, target)) return limit?.says(limit.most(t, target));
    return t.isEmpty(target) ? (onEmpty?.says ?? msg('build.noSpaces')) : on.says;
  }

  return {
    ...rest,
    verb: 'build',
    offer(t, offer): void {
      for (const from of sources) {
        const longest = runLength(t, from, run);
        for (let count = limit?.least?.(t, from) ?? 1; count <= longest; count++) {
          const card = t.top(from, count - 1);
          for (const to of targets) {
            if (to === from || !fits(t, card, to)) continue;
            if (!limit || count <= limit.most(t, to)) offer(from, to, count);
          }
        }
      }
    },
    play: carry,
    liftable: (t, pile) =>
      run && sources.includes(pile) && (isLoose ??= buildsLoosely(on, run))
        ? runLength(t, pile, run)
        : undefined,
    refusal(t, attempt): Text | undefined {
      // A tap on an empty place holds no cards.
      if (attempt.count === 0) return targets.includes(attempt.from) ? onEmpty?.says : undefined;
      return rest.refusal?.(t, attempt) ?? usualRefusal(t, attempt);
    },
    mark: (t, pile) => (targets.includes(pile) ? onEmpty?.mark : rest.mark?.(t, pile)),
  };
}

const STANDARD_FOUNDATIONS = {
  on: upInSuit,
  onEmpty: acesOnly,
  says: msg('build.foundations'),
};

/** Standard foundations: an ace, then up in suit. */
export const buildFoundations = (from: readonly Pile[], to: readonly Pile[]): Rule =>
  build({ ...STANDARD_FOUNDATIONS, from, to });

/** Foundations that cards never leave. They are standard but for the `changes`. */
export const buildFinalFoundations = (
  from: readonly Pile[],
  to: readonly Pile[],
  changes?: Partial<Building>,
): Rule =>
  build({
    ...STANDARD_FOUNDATIONS,
    from,
    to,
    refusal: (_, attempt) => (to.includes(attempt.from) ? msg('build.staysHome') : undefined),
    ...changes,
  });

/**
 * Runs move between columns, and the waste's top card, if there is a waste, joins them. Any card
 * fills a space, unless `onEmpty` says otherwise.
 */
export function buildColumns(
  columns: readonly Pile[],
  waste: Pile | undefined,
  building: Omit<Building, 'from' | 'to'>,
): Rule[] {
  const onColumns = { ...building, to: columns, onEmpty: building.onEmpty ?? anyCard };
  const between = build({ ...onColumns, from: columns });
  if (waste === undefined) return [between];
  const says = msg('build.fromWaste');
  return [between, build({ ...onColumns, from: [waste], run: undefined, says })];
}

/** Tap a card that fits in several columns, and it joins its own suit if it can. */
export function ownSuitFirst(t: Table, { from, to, count }: Move): number {
  if (t.isEmpty(to)) return 0;
  return suitOf(t.top(from, count - 1)) === suitOf(t.top(to)) ? 2 : 1;
}
