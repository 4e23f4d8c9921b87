import { FACE_DOWN, KING, rankOf } from '../../core/engine/card';
import type { Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import { type Configured, type Game, pilesOf } from '../../core/engine/variant';
import { runLength } from '../../core/rules/build';
import { downAlternating } from '../../core/rules/links';
import { defineGuide, type Guide } from '../../solver/guide';
import { pairOf, pairTable } from '../../solver/guides/pairs';
import { WHOLE_SUIT_COSTS } from '../../solver/guides/building-stacks';
import { stacked, type TableCosts } from '../../solver/guides/stacks-model';
import { spiderCoach } from './coach';
import { spider, type SpiderConfig } from './rules';

// What adds to the distance.
const CARD = 0.2;
const HIDDEN = 2.7;
/** A column that is in use, one that starts with anything but a king, and one with hidden cards. */
const COLUMN = 1.3;
const LOW_BASE = 0.8;
const UNOPENED = 4.2;
/** A card on one that it does not fit, and the same if it is the higher of the two. */
const BROKEN = 2.3;
const RISING = 3.4;
/** A card on the right rank of another suit. It spends a place to build and joins nothing. */
const MIXED = 7.9;

/** The same weights serve the beam where colours alternate, and so no card can be mixed. */
const JOINTS = [0, MIXED, BROKEN, BROKEN, RISING].map((cost) => cost + CARD);
const ALTERNATING_COSTS: TableCosts = {
  joint: JOINTS,
  onHidden: JOINTS.map((cost) => cost + HIDDEN),
  base: COLUMN + CARD,
  lowBase: LOW_BASE,
  unopened: UNOPENED,
};

function spiderGuide(game: Game & Configured<SpiderConfig>): Guide {
  const { stock } = game;
  const columns = pilesOf(game, 'column');
  const { on, run } = game.config;
  const costs = on === downAlternating ? ALTERNATING_COSTS : WHOLE_SUIT_COSTS;
  const joints = pairTable((card, under) => {
    if (run.fits(card, under)) return 0;
    if (on.fits(card, under)) return MIXED;
    return rankOf(card) > rankOf(under) ? RISING : BROKEN;
  });

  function distance(t: Table): number {
    const { bytes } = t;
    let total = t.size(stock) * (BROKEN + CARD);
    for (const pile of columns) {
      let at = t.start(pile);
      const end = t.start(pile + 1);
      if (at === end) continue;
      total += COLUMN + CARD * (end - at);
      let under = bytes[at] ?? 0;
      if (under >= FACE_DOWN) total += UNOPENED;
      if (rankOf(under) !== KING) total += LOW_BASE;
      while (++at < end) {
        const above = bytes[at] ?? 0;
        if (under >= FACE_DOWN) total += HIDDEN;
        total += joints[pairOf(above, under)] ?? 0;
        under = above;
      }
    }
    return total;
  }

  /** Rarely of use, unless it makes a longer run or fills a space for a deal. */
  function splitsRun(t: Table, { from, to, count }: Move): boolean {
    if (from === stock) return false;
    const length = runLength(t, from, run);
    if (count === length) return false;
    if (t.isEmpty(to)) return t.isEmpty(stock) || count > 1;
    return !run.fits(t.top(from, count - 1), t.top(to)) || runLength(t, to, run) + count <= length;
  }

  return {
    // Finished runs play no further part. Proofs prune nothing else, for the deals go by column.
    ignored: pilesOf(game, 'foundation'),
    stage: (t) => t.size(stock),
    distance,
    coach: spiderCoach(game, { needless: splitsRun }),
    gradesByCoach: true,
    tactics: [
      {
        search: 'staged-beam',
        share: 8,
        patience: 12,
        streamliner: stacked(game, { on, run, spaces: 'any', fillsFirst: true }, costs),
      },
      { search: 'best-first', share: 0.2 },
    ],
  };
}

export const guide = defineGuide(
  spider,
  { suits: ['1', '2', '4'], alternating: ['off', 'on'] },
  spiderGuide,
);
