import { expect, test, vi } from 'vitest';
import { msg } from '../../../src/core/engine/message';
import { seededRandom } from '../../../src/core/engine/random';
import { moveCodesOf } from '../../../src/core/play/play';
import { promptForRedeal } from '../../../src/features/endings/redeal-prompt';
import { Device, type Tab } from '../../support/device';

const PROMPT = 'Only a redeal can help now.';

const tableMoves = ({ session }: Tab) =>
  session.table.legalMoves.value.filter(({ rule }) => rule.verb !== 'redeal');

/** Until the solver has answered what it is asked after a move. */
async function pause({ device, session }: Tab) {
  const solver = vi.spyOn(session, 'solver');
  await device.clock.advance(400);
  await Promise.all(solver.mock.results.map(({ value }) => value));
  solver.mockRestore();
}

/** Plays without a thought, until the strip speaks or the moves run out. */
async function playOn(tab: Tab) {
  const random = seededRandom(1);
  for (let made = 0; made < 200 && !tab.told(); made++) {
    const moves = tableMoves(tab);
    if (moves.length === 0) return;
    tab.session.moves.make(moves[random(moves.length)]!);
    await pause(tab);
  }
}

async function opened(address: string) {
  const tab = await new Device().open(address);
  promptForRedeal(tab.session, tab.winnability);
  expect(tab.told()).toBe('');
  return tab;
}

async function playedOut(address: string) {
  const tab = await opened(address);
  await playOn(tab);
  return tab;
}

test.each(['gaps', 'la-belle-lucie'])(
  '%s offers each redeal when no other move helps, and nothing after the last',
  async (id) => {
    const tab = await playedOut(`#/play/${id}?deal=5`);
    for (let redeals = 0; redeals < 2; redeals++) {
      expect([tab.told(), tab.winnability.isStuck.value]).toEqual([PROMPT, false]);
      const { moveCount } = tab;
      await tab.device.clock.advance(2000);
      tab.session.notices.front.value!.actions![0]!.run();
      tab.session.intents.dispatch();
      expect(tab.moveCount).toBeGreaterThan(moveCount);
      await playOn(tab);
    }
    expect(tab.told()).toBe('');
  },
);

test.each(['la-belle-lucie?deal=5', 'la-belle-lucie?deal=8', 'paganini?deal=12&redeals=2'])(
  'in %s the offer comes just when “Is there a useful move?” points to a redeal',
  async (address) => {
    const tab = await opened(`#/play/${address}`);
    const { moves, notices } = tab.session;
    const random = seededRandom(1);
    let offersBesideMoves = 0;
    for (let left; (left = tableMoves(tab)).length > 0 && offersBesideMoves < 3;) {
      moves.make(left[random(left.length)]!);
      await pause(tab);
      const isOffered = tab.told() === PROMPT;
      await tab.winnability.askForUsefulMove();
      expect(notices.remark.value!.text).toEqual(msg(isOffered ? 'useful.redeal' : 'useful.table'));
      offersBesideMoves += Number(isOffered && tableMoves(tab).length > 0);
    }
    expect(offersBesideMoves).toBeGreaterThan(0);
  },
);

test('a redeal that is the only move is offered at once', async () => {
  const tab = await opened('#/play/la-belle-lucie?deal=5');
  for (let move; (move = tableMoves(tab)[0]);) tab.session.moves.make(move);
  expect(tab.told()).toBe(PROMPT);
});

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
