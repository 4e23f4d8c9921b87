import { setTimeout as sleep } from 'node:timers/promises';
import { findMove, playMove } from '../../src/engine/moves';
import type { Point } from '../../src/layout/geometry';
import { withMoves } from '../../src/play/history';
import type { Play } from '../../src/play/play';
import { spider } from '../../src/variants/spider';
import wins from '../../test/fixtures/wins.json';
import { storedForOffline } from '../../test/support/app';
import type { Player } from '../../test/support/player';
import { freshPlay } from '../../test/support/sample-plays';
import { Sitting } from '../../test/support/sitting';
import { plant, savedGame } from '../../test/support/stored';
import { atRest, countsOf, GPU_COMPOSITING, onPhone, slowDown } from './phone';
import { percentile, rounded, type Row } from './row';
import { clockOf, cpuOf, isFrame, type Task, traced } from './trace';

const DEALS = [3, 4, 5, 6];
const COLUMNS_DRAGGED = [1, 2, 3];
const DRAG_STEPS = 50;
/** Frames that are this far apart belong to different animations. */
const PAUSE_MS = 500;

/** All that the main thread does from the start of one frame to the start of the next. */
function framesOf(tasks: readonly Task[]): Task[][] {
  const starts = tasks.flatMap((task, i) => (isFrame(task) ? [i] : []));
  return starts.slice(1).flatMap((end, i) => {
    const frame = tasks.slice(starts[i], end);
    return (tasks[end]?.start ?? 0) - (frame[0]?.start ?? 0) < PAUSE_MS ? [frame] : [];
  });
}

async function frameRow(what: string, { page }: Player, act: () => Promise<void>): Promise<Row> {
  const frames = framesOf((await traced(page, act)).main);
  const [cpu, clock] = [frames.map(cpuOf), frames.map(clockOf)];
  return {
    what: `Frame, ${what}, p95`,
    figure: percentile(cpu, 0.95),
    limit: 4,
    unit: 'ms',
    note: `median ${rounded(percentile(cpu, 0.5))}; p95 with waiting ${rounded(percentile(clock, 0.95))}; ${frames.length} frames`,
  };
}

async function deal({ page }: Player, numbers: readonly number[]): Promise<void> {
  for (const number of numbers) {
    await page.evaluate((to) => (location.hash = to), `#/play/spider?suits=4&deal=${number}`);
    await atRest(page);
  }
}

/** Carries cards round the table, a step for each frame that is drawn, and puts them back. */
async function drag(player: Player, cards: readonly Point[]): Promise<void> {
  for (const from of cards) {
    await player.touch('touchStart', [from]);
    for (let step = 1; step <= DRAG_STEPS; step++) {
      const turn = (2 * Math.PI * step) / DRAG_STEPS;
      const [x, y] = [from.x + 110 * (1 - Math.cos(turn)), from.y + 90 * Math.sin(turn)];
      await player.touch('touchMove', [{ x, y }]);
    }
    await player.touch('touchCancel');
    await sleep(2 * PAUSE_MS);
  }
}

/** What the browser spends on a frame in which the app's canvas is only cleared. */
const clearCanvas = ({ page }: Player): Promise<void> =>
  page.evaluate(async () => {
    const gl = document.querySelector<HTMLCanvasElement>('.canvas canvas')?.getContext('webgl2');
    for (let frame = 0; frame < 120; frame++) {
      await new Promise(requestAnimationFrame);
      gl?.clear(gl.COLOR_BUFFER_BIT);
    }
  });

/** Spider's recorded win without its last move. Its celebration has 104 cards. */
function nearlyWon(player: Player): { play: Play; sitting: Sitting } {
  const { deal: number, moves } = wins.spider;
  let play = freshPlay('bench', { variant: spider, number });
  const sitting = new Sitting(player, play.game, number);
  for (const code of moves.slice(0, -1)) {
    const move = findMove(play.game, sitting.table, code);
    if (!move) throw new Error(`“${code}” is not legal.`);
    play = withMoves(play, [move]).play;
    playMove(play.game, sitting.table, move);
    sitting.moveCount++;
  }
  return { play, sitting };
}

async function win(sitting: Sitting): Promise<void> {
  await sitting.play(wins.spider.moves.slice(-1));
  await atRest(sitting.player.page);
}

export const measureFrames = (): Promise<Row[]> =>
  onPhone({ flags: GPU_COMPOSITING }, async (player) => {
    const { page } = player;
    const { play, sitting } = nearlyWon(player);
    await plant(page, savedGame(play));
    await player.open('#/play/spider?suits=4&deal=1');
    await storedForOffline(page);
    // After a first touch, deals come with their sound.
    await player.trace([{ x: 5, y: 5 }]);
    await deal(player, [2]);
    await slowDown(page);
    const rows = [await frameRow('dealing in Spider', player, () => deal(player, DEALS))];
    const cards = await Promise.all(
      COLUMNS_DRAGGED.map((n) => player.centre(player.button(new RegExp(`, column ${n}$`)))),
    );
    rows.push(await frameRow('dragging in Spider', player, () => drag(player, cards)));
    const empty = await frameRow('empty, for comparison', player, () => clearCanvas(player));
    await page.evaluate((to) => (location.hash = to), sitting.address);
    await atRest(page);
    rows.push(await frameRow('win celebration', player, () => win(sitting)));
    await page.getByRole('dialog', { name: 'You won' }).waitFor();
    rows.push({ ...empty, limit: undefined });
    const { mostDrawCalls } = await countsOf(page);
    if (mostDrawCalls === 0) throw new Error('The browser did not draw with WebGL.');
    return [...rows, { what: 'Draw calls in a frame, most', figure: mostDrawCalls, limit: 3 }];
  });
