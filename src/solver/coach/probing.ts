import { afterMove } from '../../core/engine/moves';
import type { Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import { sampleHiddenCards } from '../advice/known-position';
import type { Guide } from '../guide';
import type { Model } from '../search/model';
import { solve } from '../solve';
import { SETTING_UP, type Work } from '../work';
import type { Candidate, Question } from './candidate';
import { type Entrant, racing } from './race';

/** The part of the budget that is used. */
const EFFORT = 0.5;
const PROBE = 1000;
/** What a unit of distance counts for, against 1 for a win. */
const NEARNESS = 0.05;
/** A move that is seen to lose counts as this much further from a win than the position before it. */
const SETBACK = 4;
/** Where a card could go on a chain, samples that are won either way must not make a draw look as good. */
const DRAW_COST = 0.03;

interface Runner extends Entrant {
  readonly move: Move;
  /** The first win that was found after it. */
  plan?: readonly Move[];
}

/** The same model, which also reports each distance that it is asked for. */
const watched = (model: Model, report: (distance: number) => void): Model => ({
  parent: model.parent,
  child: model.child,
  begin: model.begin.bind(model),
  expand: model.expand.bind(model),
  isWon: model.isWon.bind(model),
  identify: model.identify.bind(model),
  movesFor: model.movesFor.bind(model),
  stage: () => model.stage?.() ?? 0,
  distance(): number {
    const distance = model.distance();
    report(distance);
    return distance;
  },
});

/**
 * Races all the moves over many short searches by the guide's first tactic. Most of those
 * end without a win, so one also counts for how near it came.
 */
export function* probing(
  game: Game,
  guide: Guide,
  moves: readonly Move[],
  { view, budget, random }: Question,
): Work<Candidate[]> {
  let sample = view.table;
  let nearest = Infinity;
  let furthest = 0;
  const [tactic = { search: 'best-first' }] = guide.tactics ?? [];
  const modelOf = tactic.streamliner?.model ?? tactic.model ?? guide.model;
  function watchedModel(start: Table): Model | undefined {
    const model = modelOf?.(start);
    return model && watched(model, (distance) => (nearest = Math.min(nearest, distance)));
  }
  const watching: Guide = { tactics: [{ ...tactic, streamliner: { model: watchedModel } }] };
  const bonusOf = ({ rule }: Move): number =>
    game.variant.family === 'sequence' && rule.verb === 'draw' ? -DRAW_COST : 0;
  const ranked = yield* racing(
    moves.map((move): Runner => ({ move, bonus: bonusOf(move), scores: [] })),
    {
      round: 8,
      tolerance: 0.01,
      nextSample(): void {
        sample = sampleHiddenCards(view, random);
        const model = modelOf?.(sample);
        model?.begin();
        furthest = (model?.distance() ?? Infinity) + SETBACK;
      },
      run(runner): number {
        nearest = furthest;
        const found = solve(game, watching, afterMove(game, sample, runner.move), PROBE);
        const isWon = found.kind === 'winnable';
        if (isWon) runner.plan ??= [runner.move, ...found.line];
        runner.scores.push(Number(isWon) - (furthest < Infinity ? NEARNESS * nearest : 0));
        return found.positions + SETTING_UP;
      },
    },
    budget * EFFORT,
  );
  return ranked.map(({ move, plan = [move], scores }) => ({
    line: [move],
    plan,
    samples: scores.length,
  }));
}
