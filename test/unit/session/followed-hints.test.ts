import { expect, test } from 'vitest';
import { afterMove, legalMoves } from '../../../src/core/engine/moves';
import type { Table } from '../../../src/core/engine/table';
import { type Game, pilesOf } from '../../../src/core/engine/variant';
import { tableOf } from '../../../src/core/play/play';
import { hiddenCount } from '../../../src/solver/advice/known-position';
import { Device } from '../../support/device';
import { say } from '../../support/words';

/** Plays the first hints of a game, and gives each with its reason. */
async function followed(address: string, count: number) {
  const tab = await new Device().open(`#/play/${address}`);
  const hints = [];
  while (!tab.session.game.outcome.value && hints.length < count) {
    const before = tableOf(tab.play);
    await tab.hints.ask();
    const reason = say(tab.session.notices.remark.value!.detail);
    await tab.hints.ask();
    hints.push({ before, reason, after: tableOf(tab.play) });
  }
  return { game: tab.play.game, hints };
}

/** The fewest moves to each position within three of `start`. */
function distancesFrom(game: Game, start: Table): Map<string, number> {
  const distances = new Map([[start.key(), 0]]);
  let tables = [start];
  for (const distance of [1, 2, 3]) {
    tables = tables
      .flatMap((t) => legalMoves(game, t).map((move) => afterMove(game, t, move)))
      .filter((t) => !distances.has(t.key()) && distances.set(t.key(), distance));
  }
  return distances;
}

test.for([
  ['aces-up?deal=179', 80],
  ['sixies?deal=181', 45],
] as const)(
  'in %s no run of hints ends where fewer moves would',
  { timeout: 120_000 },
  async ([address, count]) => {
    const { game, hints } = await followed(address, count);
    const longWays = hints.flatMap(({ before }, at) => {
      const distances = distancesFrom(game, before);
      const run = hints
        .slice(at, at + 6)
        .filter((hint) => hiddenCount(hint.before) === hiddenCount(before));
      return run.some(({ after }, i) => (distances.get(after.key()) ?? Infinity) <= i) ? at : [];
    });
    expect(longWays).toEqual([]);
  },
);

test(
  'a column that a hint helps to empty is emptied before any card is added or drawn',
  { timeout: 120_000 },
  async () => {
    const { game, hints } = await followed('sixies?deal=180', 70);
    const kept = hints.flatMap(({ reason, before }, at) => {
      const number = /helps to empty column (\d)/.exec(reason)?.[1];
      if (!number) return [];
      const pile = pilesOf(game, 'column')[Number(number) - 1]!;
      const end = hints
        .slice(at)
        .find(
          (hint) =>
            hint.after.isEmpty(pile) ||
            hint.after.size(pile) > hint.before.size(pile) ||
            hiddenCount(hint.after) < hiddenCount(before),
        );
      return end?.after.isEmpty(pile) ?? [];
    });
    expect(new Set(kept)).toEqual(new Set([true]));
  },
);
