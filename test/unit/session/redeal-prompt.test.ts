import { expect, test } from 'vitest';
import { afterMove, legalMoves } from '../../../src/core/engine/moves';
import { seededRandom } from '../../../src/core/engine/random';
import { tableOf } from '../../../src/core/play/play';
import { needsRedeal, promptForRedeal } from '../../../src/features/endings/redeal-prompt';
import { Device, type Tab } from '../../support/device';

const PROMPT = 'Only a redeal can help now.';

const tableMoves = ({ session }: Tab) =>
  session.table.legalMoves.value.filter(({ rule }) => rule.verb !== 'redeal');

/** Plays without a thought, until the strip speaks or the moves run out. */
function playOn(tab: Tab) {
  const random = seededRandom(1);
  for (let made = 0; made < 200 && !tab.told(); made++) {
    const moves = tableMoves(tab);
    if (moves.length === 0) return;
    tab.session.moves.make(moves[random(moves.length)]!);
  }
}

async function playedOut(address: string) {
  const tab = await new Device().open(address);
  promptForRedeal(tab.session);
  expect(tab.told()).toBe('');
  playOn(tab);
  return tab;
}

test.each(['gaps', 'la-belle-lucie'])(
  '%s offers each redeal when no other move helps, and nothing after the last',
  async (id) => {
    const tab = await playedOut(`#/play/${id}?deal=5`);
    for (let redeals = 0; redeals < 2; redeals++) {
      expect(tab.told()).toBe(PROMPT);
      const { moveCount } = tab;
      tab.session.notices.front.value!.actions![0]!.run();
      tab.session.intents.dispatch();
      expect(tab.moveCount).toBeGreaterThan(moveCount);
      playOn(tab);
    }
    expect(tab.told()).toBe('');
  },
);

test('the offer comes back after a refusal, and goes with Undo', async () => {
  const tab = await playedOut('#/play/gaps?deal=5');
  const { moves, notices } = tab.session;
  moves.refuse({ pile: 2, count: 1 }, tab.play.game.text.aim);
  expect(tab.told()).not.toBe(PROMPT);
  notices.setRemark(undefined);
  expect(tab.told()).toBe(PROMPT);
  moves.undo();
  expect(tab.told()).toBe('');
});

test('moves that sort no card do not hold the offer back, but one that sorts a card does', async () => {
  const tab = await playedOut('#/play/paganini?deal=12&redeals=2');
  expect(tab.told()).toBe(PROMPT);
  expect(tableMoves(tab)).not.toEqual([]);

  const { game } = tab.play;
  tab.draw();
  // A redeal leaves a gap after each sorted head.
  const t = tableOf(tab.play);
  const counts = legalMoves(game, t).map((move) => game.shortfall!.count(afterMove(game, t, move)));
  expect(Math.min(...counts)).toBeLessThan(game.shortfall!.count(t));
  expect(needsRedeal(game, t)).toBe(false);
});
