import { expect, test, vi } from 'vitest';
import * as saved from '../../../src/core/play/saved';
import { keptReview } from '../../../src/features/analysis/kept-review';
import { findLosingMove } from '../../../src/features/analysis/losing-move';
import type { Patience } from '../../../src/features/analysis/requests';
import { introduceGames } from '../../../src/features/lessons/introductions';
import { findingHere, seek } from '../../../src/features/replay/replay';
import { reviewGame } from '../../../src/features/review/review';
import type { ReplayMode } from '../../../src/session/table-state';
import { Device, type Tab } from '../../support/device';
import { say } from '../../support/words';

const shown = (tab: Tab) => tab.session.table.mode.value as ReplayMode;

/** A winnable deal, thrown away by drawing. */
async function drawnOut(draws = 12) {
  const tab = await new Device().open('#/play/golf?deal=5');
  introduceGames(tab.analysis);
  for (let draw = 0; draw < draws; draw++) tab.draw();
  return tab;
}

async function resumed(tab: Tab) {
  const next = await tab.reload();
  const solver = vi.spyOn(next.session, 'solver');
  introduceGames(next.analysis);
  await expect.poll(() => shown(next).chances?.length).toBeGreaterThan(0);
  return { next, solver };
}

test('a review comes back with its findings, graph and arrow, and with no search', async () => {
  const tab = await new Device().open('#/play/golf?deal=5');
  introduceGames(tab.analysis);
  tab.makeMoves((await tab.analysis.judge(tab.play, 'answer', 500_000))!.line.slice(0, 12));
  await reviewGame(tab.analysis);
  const { findings, chances } = shown(tab);
  seek(tab.session, findings![0]!.cursor, false);
  const { next, solver } = await resumed(tab);
  expect(shown(next).chances).toEqual(chances);
  expect(shown(next).findings!.map(({ text, detail }) => say([text, detail!]))).toEqual(
    findings!.map(({ text, detail }) => say([text, detail!])),
  );
  expect(findingHere(shown(next))!.mark).toBe('good');
  expect(next.session.table.suggestion.value?.move).toBe(findingHere(shown(next))!.better);
  expect(solver).not.toHaveBeenCalled();
});

test('a good move’s rival is named as one that the player avoided', async () => {
  const tab = await new Device().open('#/play/golf?deal=5');
  tab.makeMoves((await tab.analysis.judge(tab.play, 'answer', 500_000))!.line);
  await reviewGame(tab.analysis);
  const forks = shown(tab).findings!.filter(({ text }) => say(text).includes('kept the win'));
  const details = forks.map(({ detail }) => say(detail));
  for (const detail of details)
    expect(detail).toMatch(/\. You avoided a losing move: [^.]+\.( That move [^.]+\.)?$/);
  expect(details.join()).toContain('That move');
});

test('what a review proved holds after another game’s review, a reload and a further move', async () => {
  const first = await drawnOut();
  const lost = await findLosingMove(first.analysis, first.play, 'long');
  if (lost?.kind !== 'losing-move') throw new Error('The draws did not lose the game.');
  await first.follow('#/play/pyramid?deal=617');
  first.draw();
  await findLosingMove(first.analysis, first.play, 'quick');
  await first.follow('#/play/golf');
  const tab = await first.reload();
  expect(keptReview(tab.session, tab.play).review).toEqual(lost);
  tab.draw();
  const review = vi.fn();
  vi.spyOn(tab.session, 'solver').mockImplementationOnce((ask) =>
    Promise.resolve(ask({ review } as never)),
  );
  await findLosingMove(tab.analysis, tab.play, 'quick');
  expect(review.mock.lastCall?.[0]).toMatchObject({
    known: { win: { at: lost.at, line: lost.line }, lostFrom: lost.at + 1 },
  });
});

test('a move that auto-play made is no key move', async () => {
  const tab = await new Device({ autoPlay: true }).open('#/play/klondike?deal=617');
  expect(tab.play.openingSteps).toBe(1);
  tab.draw();
  await reviewGame(tab.analysis);
  expect(shown(tab).findings!.map(({ cursor }) => cursor)).not.toContain(0);
});

async function undecided(...looks: Patience[]) {
  const tab = await drawnOut(1);
  for (const patience of looks) {
    vi.spyOn(tab.session, 'solver').mockResolvedValueOnce({ kind: 'unknown', lostFrom: 2 });
    await reviewGame(tab.analysis, patience);
  }
  return tab;
}

test('a longer look that settled nothing is not offered again', async () => {
  const { next } = await resumed(await undecided('quick', 'long'));
  const { text, actions } = findingHere(shown(next))!;
  expect([say(text), actions]).toEqual([expect.stringMatching(/did not settle/), undefined]);
});

test('an undecided review is searched again for a longer look, or once more is known', async () => {
  const kind = async (tab: Tab, patience: Patience) =>
    (await findLosingMove(tab.analysis, tab.play, patience))?.kind;
  const [patient, informed] = [await undecided('quick'), await undecided('quick')];
  expect(await kind(patient, 'quick')).toBe('unknown');
  expect(await kind(patient, 'long')).toBe('still-winnable');
  await informed.analysis.judge(informed.play, 'answer', 500_000);
  expect(await kind(informed, 'quick')).toBe('still-winnable');
});

test('a review goes over the game’s moves only once', async () => {
  const tab = await drawnOut();
  const continued = vi.spyOn(saved, 'continued');
  await reviewGame(tab.analysis);
  expect(continued).toHaveBeenCalledOnce();
});
