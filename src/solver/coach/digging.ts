import { moveCode } from '../../core/engine/moves';
import { type Game, pilesOf } from '../../core/engine/variant';
import type { Pruning } from '../guide';
import { type Candidate, type Coach, untried } from './candidate';
import type { Way } from './dealing';
import type { Outlook } from './outlook';
import { type Building, prospects } from './prospects';
import { foreseeing, showings, withBlanks } from './showings';
import { byDistance, surveying } from './survey';
import { positionAfter } from './world';

/** The part of the budget that is used while the stock lasts. */
const SHARE = 1 / 12;
/** Lines that are this close are a matter of taste, and the seed chooses. */
const TASTE = 0.5;
const GRAINS = 16;
/** With a smaller budget than this, the coach does not imagine what the new cards might be. */
const UNHURRIED = 50_000;
/** The part of the budget for each way that they might fall. */
const GLIMPSE = 1 / 300;
const SHOWINGS = { turning: 13, dealing: 40 };
/** The best ways to turn up any card are compared with the best for each of the best columns. */
const RIVALS = { overall: 3, columns: 5 };
/** How the table looks before the new cards show counts for this much beside how it looks after. */
const PRESENT = 0.15;

const nearestOf = ([best]: readonly Way[]): number => best?.distance ?? Infinity;

/**
 * For columns with hidden cards, or a stock that comes by once. A sample of such a game is slow to
 * solve, and is won by moves that only hindsight would make. So this coach looks ahead over the cards
 * in view for the best ways to turn one up or, if they cost too much, for the best ways to deal. It
 * then tries those with the cards that might show.
 */
export function diggingCoach(
  game: Game,
  building: Building,
  outlook: Outlook,
  { needless, forced }: Pruning,
): Coach {
  const { stock } = game;
  const { haste, curiosity, foresees, beforeDeal } = outlook;
  const pruning: Pruning = {
    ignored: [stock, ...pilesOf(game, 'foundation')],
    interchangeable: [pilesOf(game, 'column')],
    needless: (t, move) => move.from === stock || needless?.(t, move) === true,
    forced,
  };
  let measures: ReturnType<typeof prospects> | undefined;

  return function* ({ view, budget, random }) {
    measures ??= prospects(game, building, outlook);
    const start = withBlanks(view.table);
    const distance = measures(start, false);
    const ground = { game, pruning, start, fillsFirst: building.fillsFirst, haste };
    const survey = yield* surveying(ground, distance, budget * SHARE, budget);
    const { turnings, byColumn, clearings, lookahead } = survey;
    let { dealings } = survey;
    if (turnings.length + dealings.length === 0) {
      return clearings.flatMap(({ line }) => (line.length > 0 ? untried(line) : []));
    }
    const isWorthTurning = nearestOf(turnings) < nearestOf(dealings) + curiosity;
    // Weights of its own serve a deal as well as trying it with many cards, in far less time.
    const isReadied = !isWorthTurning && beforeDeal !== undefined;
    if (isReadied) {
      const readied = yield* surveying(ground, measures(start, true), budget * SHARE);
      if (readied.dealings.length > 0) ({ dealings } = readied);
    }
    const [first, second] = isWorthTurning ? [turnings, dealings] : [dealings, turnings];
    const ranking = (ways: Way[]): Candidate[] =>
      [...ways.sort(byDistance), ...second].map(({ line }) => untried(line));
    if (budget < UNHURRIED || !foresees || isReadied || first.length < 2) {
      const taste = (): number => (TASTE * random(GRAINS)) / GRAINS;
      return ranking(first.map((way) => ({ ...way, distance: way.distance + taste() })));
    }

    const rivals = isWorthTurning
      ? [...turnings.slice(0, RIVALS.overall), ...byColumn.slice(0, RIVALS.columns)]
      : dealings;
    const sight = {
      lookahead,
      distance,
      showings: showings(view.unseen, SHOWINGS[isWorthTurning ? 'turning' : 'dealing'], random),
      positions: budget * GLIMPSE,
    };
    const judged = new Map<string, Way>();
    for (const { line, distance: present } of rivals) {
      const name = line.map((move) => moveCode(game, move)).join();
      if (judged.has(name)) continue;
      const future = yield* foreseeing(positionAfter({ game, table: start }, line), sight);
      judged.set(name, { line, distance: PRESENT * present + future });
    }
    return ranking([...judged.values()]);
  };
}
