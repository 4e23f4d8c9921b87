// Writes the winnable deals that come with the app. With game ids as arguments, only theirs.
import { readFileSync, writeFileSync } from 'node:fs';
import { dealtTable } from '../src/engine/deal';
import { moveCode } from '../src/engine/moves';
import { allOptionSets } from '../src/engine/options';
import { type Game, setUpGame } from '../src/engine/variant';
import { packMoves } from '../src/records/packed-moves';
import { Grader } from '../src/solver/advice/grade';
import { judging } from '../src/solver/advice/judge';
import { solve } from '../src/solver/solve';
import { finish } from '../src/solver/work';
import { catalogue } from '../src/variants/catalogue';
import { guideFor } from '../src/variants/guides';
import {
  DEAL_BUDGET,
  hasWinnableDeals,
  type Stock,
  stockName,
} from '../src/variants/winnable/stock';

const FOLDER = 'src/variants/winnable';
/** Deals are graded in thirds, so this many give ten of each grade. */
const GRADED = 30;
const KEPT = { usual: 8, other: 3 };
/** Where the phone's budget wins too few of the first deals, they are solved ahead with this one. */
const AHEAD_BUDGET = 3_000_000;
const TRIAL_DEALS = 30;
const MOST_DEALS = 5000;

interface Graded {
  readonly number: number;
  readonly difficulty: number;
}

function graded(game: Game, budget: number, wanted: number, mostDeals: number): Graded[] {
  const grader = new Grader(game, guideFor(game), budget);
  const found: Graded[] = [];
  for (let number = 1; number <= mostDeals && found.length < wanted; number++) {
    const difficulty = finish(grader.difficulty(number));
    if (difficulty !== undefined) found.push({ number, difficulty });
  }
  return found.sort((a, b) => a.difficulty - b.difficulty);
}

function stockFrom(found: readonly Graded[], kept: number): Stock {
  const third = Math.floor(found.length / 3);
  const numbers = (part: readonly Graded[]): number[] =>
    part.slice(0, kept).map(({ number }) => number);
  const bound = (index: number): number => Number(found[index]?.difficulty.toFixed(3));
  return {
    scale: [bound(third), bound(found.length - 1 - third)],
    easy: numbers(found.slice(0, third)),
    medium: numbers(found.slice(third, found.length - third)),
    hard: numbers(found.slice(found.length - third)),
  };
}

/** Deals go unwon because they are too hard for the budget, not because they are impossible. */
function isBeyondPhone(game: Game): boolean {
  let undecided = 0;
  let wins = 0;
  for (let number = 1; number <= TRIAL_DEALS; number++) {
    const { kind } = solve(game, guideFor(game), dealtTable(game, number), DEAL_BUDGET);
    if (kind === 'unknown') undecided++;
    if (kind === 'winnable' && ++wins === 3) return false;
  }
  return undecided > TRIAL_DEALS / 2;
}

function lineOf(game: Game, number: number): string {
  const verdict = finish(judging(game, guideFor(game), dealtTable(game, number), AHEAD_BUDGET));
  if (verdict.kind !== 'winnable') throw new Error(`Deal ${number} was won once and not again.`);
  return packMoves(
    game,
    number,
    verdict.line.map((move) => moveCode(game, move)),
  );
}

/** One entry a line, with a game's old entries replaced by its new ones. */
function rewrite(file: string, id: string, entries: ReadonlyMap<string, unknown>): void {
  const path = `${FOLDER}/${file}`;
  const old = Object.entries(JSON.parse(readFileSync(path, 'utf8')) as object);
  const all = [...old.filter(([name]) => name.split(' ')[0] !== id), ...entries];
  const lines = all.map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)}`);
  writeFileSync(path, `{\n${lines.sort().join(',\n')}\n}\n`);
}

const ids = process.argv.slice(2);
for (const variant of catalogue.filter(
  (each) => hasWinnableDeals(each) && (ids.length === 0 || ids.includes(each.id)),
)) {
  const stocks = new Map<string, Stock>();
  const lines = new Map<string, string>();
  for (const game of allOptionSets(variant).map((options) => setUpGame(variant, options))) {
    const name = stockName(game);
    if (stocks.has(name)) continue;
    const solvedAhead = isBeyondPhone(game) || undefined;
    const found = graded(game, solvedAhead ? AHEAD_BUDGET : DEAL_BUDGET, GRADED, MOST_DEALS);
    if (found.length < GRADED) throw new Error(`Only ${found.length} deals of ${name} were won.`);
    const stock = stockFrom(
      found,
      solvedAhead ? GRADED : name === variant.id ? KEPT.usual : KEPT.other,
    );
    stocks.set(name, { ...stock, solvedAhead });
    if (solvedAhead)
      for (const { number } of found) lines.set(`${name} ${number}`, lineOf(game, number));
    const tried = Math.max(...found.map(({ number }) => number));
    console.log(`${name}: ${GRADED} wins in ${tried} deals${solvedAhead ? ', solved ahead' : ''}`);
  }
  rewrite('deals.json', variant.id, stocks);
  rewrite('lines.json', variant.id, lines);
}
