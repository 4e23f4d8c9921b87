import { playMove } from '../../core/engine/moves';
import type { Random } from '../../core/engine/random';
import type { Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import { type KnownPosition, sampleHiddenCards } from '../advice/known-position';
import type { Guide } from '../guide';
import { tidiness } from './tidiness';

/** One way that things could be: the unseen cards dealt, and the shuffles to come decided. */
export interface World {
  readonly game: Game;
  readonly table: Table;
}

const SEEDS = 2 ** 31;

export function sampleWorld(game: Game, view: KnownPosition, random: Random): World {
  const table = sampleHiddenCards(view, random);
  if (!game.rules.some((rule) => rule.reshuffled)) return { game, table };
  const seed = random(SEEDS);
  const rules = game.rules.map((rule) => rule.reshuffled?.(seed) ?? rule);
  return { game: { ...game, rules }, table };
}

/** A guide's own model knows the real shuffle, so a world with another is searched on the table itself. */
export function guideToWorlds(game: Game, guide: Guide): Guide {
  const isShuffled = game.rules.some((rule) => rule.reshuffled);
  return isShuffled && guide.model ? { distance: guide.distance ?? tidiness(game) } : guide;
}

export const withoutRedeals = (game: Game): Game => ({
  ...game,
  rules: game.rules.filter((rule) => !rule.reshuffled),
});

/** The same moves by the rules of another world. */
export const movesIn = (to: Game, from: Game, moves: readonly Move[]): Move[] =>
  moves.map((move) => ({ ...move, rule: to.rules[from.rules.indexOf(move.rule)] ?? move.rule }));

export function positionAfter({ game, table }: World, line: readonly Move[]): Table {
  const t = table.clone();
  for (const move of line) playMove(game, t, move);
  return t;
}
