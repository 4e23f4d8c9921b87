import { expect, test } from 'vitest';
import { msg } from '../../../src/core/engine/message';
import { afterMove, legalMoves } from '../../../src/core/engine/moves';
import { seededRandom } from '../../../src/core/engine/random';
import { moveCodesOf, tableOf } from '../../../src/core/play/play';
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
      await tab.device.clock.advance(2000);
      tab.session.notices.front.value!.actions![0]!.run();
      tab.session.intents.dispatch();
      expect(tab.moveCount).toBeGreaterThan(moveCount);
      playOn(tab);
    }
    expect(tab.told()).toBe('');
  },
);

test.each(['gaps?deal=5', 'la-belle-lucie?deal=5', 'paganini?deal=12&redeals=2'])(
  'in %s “Is there a useful move?” agrees with the offer',
  async (address) => {
    const tab = await playedOut(`#/play/${address}`);
    expect(tab.told()).toBe(PROMPT);
    await tab.winnability.askForUsefulMove();
    expect(tab.session.notices.remark.value!.text).toEqual(msg('useful.redeal'));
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

test.each(['gaps?deal=21', 'la-belle-lucie?deal=126', 'paganini?deal=12&redeals=2'])(
  'in %s a run of slow taps spends one redeal, and a tap after a pause the next',
  async (address) => {
    const tab = await new Device().open(`#/play/${address}`);
    const { intents } = tab.session;
    const redeals = () => moveCodesOf(tab.play).filter((code) => code.startsWith('redeal')).length;
    const tapAfter = async (ms: number) => {
      await tab.device.clock.advance(ms);
      intents.send({ kind: 'tap', grip: { pile: tab.play.game.stock, count: 0 }, style: 'move' });
      intents.dispatch();
    };
    for (const ms of [0, 350, 700, 700]) await tapAfter(ms);
    expect([redeals(), tab.told()]).toEqual([1, expect.stringContaining('just redealt')]);
    await tapAfter(1500);
    expect(redeals()).toBe(2);
  },
);

test('a redeal that was undone can be made again at once', async () => {
  const tab = await new Device().open('#/play/gaps?deal=21');
  tab.draw();
  tab.session.moves.undo();
  tab.draw();
  expect(tab.moveCount).toBe(1);
});
