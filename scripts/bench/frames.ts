import { setTimeout as sleep } from 'node:timers/promises';
import { moveCode, playMove } from '../../src/core/engine/moves';
import type { Point } from '../../src/core/layout/geometry';
import { withMoves } from '../../src/core/play/history';
import type { Play } from '../../src/core/play/play';
import { solve } from '../../src/solver/solve';
import { BUDGETS } from '../../src/features/analysis/requests';
import { guideFor } from '../../src/games/guides';
import { spider } from '../../src/games/spider/rules';
import { BEFORE_CELEBRATION_MS } from '../../src/table/wait-for-page';
import { SHOWS } from '../../src/table/scene/motion/celebrations/celebrations';
import { storedForOffline } from '../../test/support/app';
import type { Player } from '../../test/support/player';
import { freshPlay } from '../../test/support/sample-plays';
import { Sitting } from '../../test/support/sitting';
import { plant, savedGame } from '../../test/support/stored';
import { longestTask } from './longest-task';
import {
  atRest,
  countsOf,
  drawnWithWebGl,
  graphicsTime,
  onPhone,
  RASTERISES,
  SETTLING_MS,
  slowDown,
  timeScripts,
} from './phone';
import { percentile, rounded, type Row } from './row';
import { clockOf, cpuOf, isFrame, type Task, traced } from './trace';

const DEALS = [3, 4, 5, 6];
const WON_DEAL = 7;
const COLUMNS_DRAGGED = [1, 2, 3];
const DRAG_STEPS = 100;
const FRAME_MS = 1000 / 60;
/** So that a frame fits at 120 Hz. */
const LONGEST_FRAME_MS = 8;
/** A graphics process that takes longer is drawing in software, which inflates every other figure. */
const UNDRAWN_FRAME_MS = FRAME_MS / 2;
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

interface Watched {
  readonly tasks: readonly Task[];
  readonly scripts: readonly number[];
  readonly isSolverBusy: boolean;
  readonly graphicsMs: number;
}

function frameRow(what: string, watched: readonly Watched[], limit?: number): Row {
  const frames = watched.flatMap(({ tasks }) => framesOf(tasks));
  const scripts = watched.flatMap((each) => each.scripts);
  const [cpu, clock] = [frames.map(cpuOf), frames.map(clockOf)];
  return {
    what: `Frame, ${what}, p95`,
    figure: percentile(cpu, 0.95),
    limit,
    unit: 'ms',
    note: `median ${rounded(percentile(cpu, 0.5))}; p95 with waiting ${rounded(percentile(clock, 0.95))}; p95 of the callback alone ${rounded(percentile(scripts, 0.95))}; ${frames.length} frames`,
  };
}

async function deal({ page }: Player, numbers: readonly number[]): Promise<void> {
  for (const number of numbers) {
    await page.evaluate((to) => (location.hash = to), `#/play/spider?suits=4&deal=${number}`);
    await atRest(page);
  }
}

/** Carries cards round the table, a step for each frame, and puts them back. */
async function drag(player: Player, cards: readonly Point[]): Promise<void> {
  for (const from of cards) {
    await player.touch('touchStart', [from]);
    const [start, steps] = [performance.now(), [] as Promise<void>[]];
    for (let step = 1; step <= DRAG_STEPS; step++) {
      const turn = (2 * Math.PI * step) / DRAG_STEPS;
      const [x, y] = [from.x + 110 * (1 - Math.cos(turn)), from.y + 90 * Math.sin(turn)];
      // Waiting for each step's answer would leave every other frame without one.
      steps.push(player.touch('touchMove', [{ x, y }]));
      await sleep(Math.max(0, start + step * FRAME_MS - performance.now()));
    }
    await Promise.all(steps);
    await player.touch('touchCancel');
    await sleep(2 * PAUSE_MS);
  }
}

/** What the browser spends on a frame in which the app's canvas is only cleared. */
const clearCanvas = ({ page }: Player): Promise<void> =>
  page.evaluate(async () => {
    const gl = document.querySelector<HTMLCanvasElement>('.canvas canvas')?.getContext('webgl2');
    if (!gl) throw new Error('The browser does not draw with WebGL.');
    for (let frame = 0; frame < 120; frame++) {
      await new Promise(requestAnimationFrame);
      gl.clear(gl.COLOR_BUFFER_BIT);
    }
  });

/** Milliseconds for a sum that is done a frame's worth at a time. It shows what the slowing does. */
const fixedSum = ({ page }: Player): Promise<number> =>
  page.evaluate(async () => {
    const sum = new Int32Array(1);
    let spent = 0;
    for (let frame = -30; frame < 120; frame++) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      for (let i = 0; i < 200_000; i++) sum[0] = Math.imul(sum[0] ?? 0, 31) + i;
      // The first frames are for the compiler.
      if (frame >= 0) spent += performance.now() - start;
    }
    return spent;
  });

/** A long game of four-suit Spider, and its last move. Its celebration has 104 cards. */
function nearlyWon(player: Player, id: string): { play: Play; sitting: Sitting; last: string } {
  let play = freshPlay(id, { variant: spider, options: { suits: '4' }, number: WON_DEAL });
  const { game } = play;
  const sitting = new Sitting(player, game, WON_DEAL);
  const verdict = solve(game, guideFor(game), sitting.table, BUDGETS.thorough);
  const last = verdict.kind === 'winnable' && verdict.line.at(-1);
  if (!last) throw new Error(`Deal ${WON_DEAL} was not won.`);
  for (const move of verdict.line.slice(0, -1)) {
    play = withMoves(play, [move]).play;
    playMove(game, sitting.table, move);
    sitting.moveCount++;
  }
  return { play, sitting, last: moveCode(game, last) };
}

async function win(sitting: Sitting, last: string): Promise<void> {
  await sitting.play([last]);
  await atRest(sitting.player.page);
}

/** From the end of the pause in which the summary opens, when the cards set off. */
function celebrationOf(won: Watched): Watched {
  const summary = won.tasks.find(({ did }) => did.has('summary'));
  if (!summary) throw new Error('The summary did not open.');
  // The pause begins in the frame before the summary opens.
  const from = summary.start + BEFORE_CELEBRATION_MS - 2 * FRAME_MS;
  return { ...won, tasks: won.tasks.filter(({ start }) => start >= from) };
}

export const measureFrames = (): Promise<Row[]> =>
  onPhone({ hasGraphicsChip: true }, async (player) => {
    const { page } = player;
    await player.open('#/play/spider?suits=4&deal=1');
    await storedForOffline(page);
    await drawnWithWebGl(page);
    // After a first touch, deals come with their sound.
    await player.trace([{ x: 5, y: 5 }]);
    await deal(player, [2]);
    const unslowed = await fixedSum(player);
    await slowDown(page);
    const slowdown = (await fixedSum(player)) / unslowed;
    const watch = async (act: () => Promise<void>): Promise<Watched> => {
      await timeScripts(page);
      const before = await graphicsTime(page);
      const { main, solver } = await traced(page, act);
      const graphicsMs = (await graphicsTime(page)) - before;
      const { scripts = [] } = await countsOf(page);
      return { tasks: main, scripts, isSolverBusy: cpuOf(solver) > FRAME_MS, graphicsMs };
    };

    // Shared cores change pace within seconds, so the floor is sampled after each part.
    const floors: Watched[] = [];
    const watchWithFloor = async (act: () => Promise<void>): Promise<Watched> => {
      const watched = await watch(act);
      const floor = await watch(() => clearCanvas(player));
      // Deals are prepared while the cards are still, and that would raise the floor.
      if (!floor.isSolverBusy) floors.push(floor);
      return watched;
    };

    const dealing = await watchWithFloor(() => deal(player, DEALS));
    const cards = await Promise.all(
      COLUMNS_DRAGGED.map((n) => player.centre(player.button(new RegExp(`, column ${n}$`)))),
    );
    const dragging = await watchWithFloor(() => drag(player, cards));
    const wins: Watched[] = [];
    // The celebrations take turns, so as many wins show each of them once.
    while (wins.length < SHOWS.length) {
      const { play, sitting, last } = nearlyWon(player, `win-${wins.length}`);
      await plant(page, savedGame(play));
      await player.open(sitting.address);
      // The page before this one left its garbage in the same process.
      await page.requestGC();
      await drawnWithWebGl(page);
      await sleep(SETTLING_MS);
      wins.push(await watchWithFloor(() => win(sitting, last)));
      await page.getByRole('dialog', { name: 'You won' }).waitFor();
    }
    const { mostDrawCalls } = await countsOf(page);
    const floor = frameRow('only clearing the canvas', floors);
    const limit = Math.min(2 * floor.figure, LONGEST_FRAME_MS);
    return [
      floor,
      frameRow('dealing in Spider', [dealing], limit),
      frameRow('dragging in Spider', [dragging], limit),
      ...wins.map((each, i) =>
        frameRow(`celebration ${i + 1} of ${wins.length}`, [celebrationOf(each)], limit),
      ),
      frameRow('wins, from the last move', wins),
      {
        what: 'Slowing of a fixed sum, for comparison',
        figure: slowdown,
        limit: undefined,
        unit: 'times',
      },
      {
        what: 'Graphics process, a frame of a win',
        figure: Math.max(...wins.map(({ graphicsMs, scripts }) => graphicsMs / scripts.length)),
        limit: RASTERISES ? undefined : UNDRAWN_FRAME_MS,
        unit: 'ms',
      },
      longestTask(
        'dealing and winning',
        [dealing, dragging, ...wins].flatMap(({ tasks }) => tasks),
      ),
      { what: 'Draw calls in a frame, most', figure: mostDrawCalls, limit: 1 },
    ];
  });
