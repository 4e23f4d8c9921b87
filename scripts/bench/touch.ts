import { setTimeout as sleep } from 'node:timers/promises';
import { legalMoves, playMove } from '../../src/core/engine/moves';
import { seededRandom } from '../../src/core/engine/random';
import { setUpGame } from '../../src/core/engine/variant';
import { spider } from '../../src/games/spider/rules';
import { Sitting } from '../../test/support/sitting';
import { longestTask } from './longest-task';
import { onPhone, slowDown } from './phone';
import { percentile, rounded, type Row } from './row';
import { clockOf, cpuOf, isFrame, type Task, type Trace, traced } from './trace';

const MOVES = 30;
/** The live indicator starts its search 350 ms after a move. */
const THINKING_MS = 500;
/** The worker can be kept off its core between the slices of one search. */
const BETWEEN_SLICES_MS = 20;

/** From each lift of the finger while the solver searched, to the end of the frame that follows. */
function responses({ main, solver }: Trace): Task[][] {
  return main.flatMap((lift, first) => {
    if (!lift.did.has('pointerup')) return [];
    const isBusy = solver.some(
      ({ start, end, cpu }) =>
        cpu > 2 && start < lift.start && lift.start < end + BETWEEN_SLICES_MS,
    );
    const last = main.findIndex((task, i) => i >= first && isFrame(task));
    return isBusy ? [main.slice(first, last + 1)] : [];
  });
}

/** A first visit to four-suit Spider, which keeps the solver busy, with everything still to load. */
export const measureTouch = (): Promise<Row[]> =>
  onPhone({ pixelRatio: 3, hasGraphicsChip: true }, async (player) => {
    const sitting = new Sitting(player, setUpGame(spider, { suits: '4' }), 1);
    const { game, table } = sitting;
    const random = seededRandom(1);
    await player.prefer({ autoPlay: false, liveVerdict: true });
    await slowDown(player.page);
    const trace = await traced(player.page, async () => {
      await player.page.goto(`./${sitting.address}`);
      await player.expectMoves(0);
      await sleep(2000 + THINKING_MS);
      while (sitting.moveCount < MOVES) {
        const moves = legalMoves(game, table);
        const move = moves[random(moves.length)];
        if (!move) break;
        await sitting.byTouch(move);
        playMove(game, table, move);
        // Looking at the page any sooner would put the benchmark's own work into the figure.
        await sleep(THINKING_MS);
        await player.expectMoves(++sitting.moveCount);
      }
    });
    const timed = responses(trace);
    const inPlay = trace.main
      .slice(trace.main.findIndex(({ did }) => did.has('game-ready')) + 1)
      // Chromium is still closing the blank page that the tab began with.
      .filter(({ source }) => source !== 'Shutdown');
    return [
      {
        what: 'Touch to first frame, solver busy, p95',
        figure: percentile(timed.map(cpuOf), 0.95),
        limit: 32,
        unit: 'ms',
        note: `median ${rounded(percentile(timed.map(cpuOf), 0.5))}; p95 with waiting ${rounded(percentile(timed.map(clockOf), 0.95))}; ${timed.length} moves`,
      },
      longestTask(`first ${MOVES} moves`, inPlay),
    ];
  });
