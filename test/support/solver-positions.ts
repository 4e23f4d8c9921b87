import { dealtTable } from '../../src/core/engine/deal';
import { afterMove, legalMoves } from '../../src/core/engine/moves';
import type { Random } from '../../src/core/engine/random';
import type { Table } from '../../src/core/engine/table';
import type { Game } from '../../src/core/engine/variant';
import { plainDistance } from '../../src/solver/distance';
import type { Guide } from '../../src/solver/guide';
import { positionsAlong } from '../../src/solver/shorten';
import { solve } from '../../src/solver/solve';

/** Plays at random, or with `greed` out of 4 moves the one that looks best, and never circles. */
export function wander(game: Game, start: Table, moves: number, random: Random, greed = 0) {
  const distance = plainDistance(game);
  const tables = [start];
  const visited = new Set([start.key()]);
  while (tables.length <= moves) {
    const t = tables.at(-1)!;
    const children = legalMoves(game, t)
      .map((move) => afterMove(game, t, move))
      .filter((child) => !visited.has(child.key()));
    if (children.length === 0) break;
    const next =
      random(4) < greed
        ? children.reduce((best, child) => (distance(child) < distance(best) ? child : best))
        : children[random(children.length)]!;
    visited.add(next.key());
    tables.push(next);
  }
  return tables;
}

/**
 * Endless positions late enough for a search without pruning to finish: the second half of a won
 * game, or of a careless one, each spoilt by a few random moves.
 */
export function* latePositions(game: Game, guide: Guide, random: Random): Generator<Table> {
  for (;;) {
    const start = dealtTable(game, 1 + random(1_000_000));
    const verdict = solve(game, guide, start, 5000);
    const tables =
      verdict.kind === 'winnable'
        ? positionsAlong(game, start, verdict.line)
        : wander(game, start, 200, random, 3);
    for (let i = 0; i < 6; i++) {
      const late = tables.at(-1 - random(Math.ceil(tables.length * 0.7)))!;
      yield wander(game, late, random(12), random).at(-1)!;
    }
  }
}

/** For each of the first deals that is soon won: its start, and positions a few careless moves off its way. */
export function* nearWins(game: Game, guide: Guide, deals: number, random: Random) {
  for (let number = 1; number <= deals; number++) {
    const start = dealtTable(game, number);
    const verdict = solve(game, guide, start, 4000);
    if (verdict.kind !== 'winnable') continue;
    const way = positionsAlong(game, start, verdict.line);
    const strays = Array.from({ length: 8 }, () =>
      wander(game, way[random(way.length)]!, random(6), random).at(-1)!,
    );
    yield { start, strays };
  }
}

/** A few moves before the end of a game played at random, which is likely to be lost and small. */
export function carelessEnding(game: Game, random: Random) {
  const tables = wander(game, dealtTable(game, 1 + random(1_000_000)), 300, random, random(3));
  return tables.at(-1 - random(Math.min(12, tables.length)))!;
}
