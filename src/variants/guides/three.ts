import { KING, rankOf } from '../../engine/card';
import type { Move } from '../../engine/rule';
import type { Pile, Table } from '../../engine/table';
import { type Game, pilesOf } from '../../engine/variant';
import type { Guide } from '../../solver/guide';
import { lowestBit } from './bits';
import { homeward } from './homeward';
import { tangleDistance } from './tangle';

const FULL = 3;

/**
 * Supposes that a card which has once been uncovered low enough in its fan can hold any number of
 * its rank for ever. If some card still cannot go up, it cannot in the real game.
 */
function deadlockTest(fans: readonly Pile[], homes: readonly Pile[]): (t: Table) => boolean {
  const heights = new Uint8Array(fans.length);
  /** By rank, a bit for each fan that could take it. */
  const hosts = new Int32Array(KING + 1);
  const isFree = new Uint8Array(64);
  const isHome = new Uint8Array(64);

  /** Takes what cards it can off one fan, and returns whether that uncovered any. */
  function dig(t: Table, i: number): boolean {
    let hasUncovered = false;
    for (let height = heights[i] ?? 0; height > 0; heights[i] = --height) {
      const card = t.at(fans[i] ?? 0, height - 1);
      const holders = hosts[rankOf(card)] ?? 0;
      if (!isFree[card]) {
        isFree[card] = 1;
        hasUncovered = true;
        if (height < FULL) hosts[rankOf(card)] = holders | (1 << i);
        for (let next = card; isFree[next] && isHome[next - 1]; next++) isHome[next] = 1;
      }
      if (!isHome[card] && (holders & ~(1 << i)) === 0) break;
    }
    return hasUncovered;
  }

  return (t) => {
    for (const list of [hosts, isFree, isHome]) list.fill(0);
    for (const home of homes) isHome[t.top(home)] = 1;
    for (let i = 0; i < fans.length; i++) heights[i] = t.size(fans[i] ?? 0);
    for (let isOpening = true; isOpening;) {
      isOpening = false;
      for (let i = 0; i < fans.length; i++) if (dig(t, i)) isOpening = true;
    }
    return isFree.some((free, card) => free > (isHome[card] ?? 0)) || heights.some(Boolean);
  };
}

/** A bit for each rank with a card that lies on its like and could move to an earlier fan. */
function untidyRanks(t: Table, fans: readonly Pile[]): number {
  let roomy = 0;
  let untidy = 0;
  for (const fan of fans) {
    const rank = rankOf(t.top(fan));
    if (rank !== 0 && rank === rankOf(t.top(fan, 1))) untidy |= roomy & (1 << rank);
    if (t.size(fan) < FULL) roomy |= 1 << rank;
  }
  return untidy;
}

export function threeGuide(game: Game): Guide {
  const fans = pilesOf(game, 'column');
  const sameRank = { fits: (card: number, onto: number): boolean => rankOf(card) === rankOf(onto) };
  // A fan's last card is as free where it lies, and has more room on it.
  const wastesFan = (t: Table, { from, to }: Move): boolean =>
    t.size(from) === 1 && fans.includes(to);
  return {
    ...homeward(game),
    // Tidiness depends on the order of the fans.
    interchangeable: [],
    // Moving a card off its like can be undone, and touches no other rank. So the ranks can be
    // kept tidy, all but the one being played, and their arrangements do not multiply.
    needless(t, move): boolean {
      const untidy = untidyRanks(t, fans);
      return wastesFan(t, move) || (untidy !== 0 && lowestBit(untidy) !== rankOf(t.top(move.from)));
    },
    dead: deadlockTest(fans, pilesOf(game, 'foundation')),
    distance: tangleDistance(game, sameRank, {
      card: 1,
      column: 0,
      loose: 0.5,
      blocker: 1,
      blockerInRun: 0.7,
      ownSuit: 2,
      cover: 0.2,
    }),
    tactics: [
      // Tidying would only clutter a winning line.
      { search: 'best-first', share: 0.3, moveCost: 0.05, streamliner: { needless: wastesFan } },
      { search: 'depth-first', after: 1000, share: 3 },
    ],
  };
}
