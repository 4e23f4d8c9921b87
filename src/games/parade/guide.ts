import { rowsOf } from '../../core/engine/rows-of';
import type { Table } from '../../core/engine/table';
import { type Configured, type Game, pilesOf } from '../../core/engine/variant';
import { defineGuide, type Guide, type Tactic } from '../../solver/guide';
import { ACROSS } from './bases';
import { parade, type ParadeConfig } from './rules';
import { Disputes } from './solver/disputes';
import { paradeDistance } from './solver/distance';
import { Plans } from './solver/plans';
import { Rehearsal } from './solver/rehearsal';

function paradeGuide(game: Game & Configured<ParadeConfig>): Guide {
  const places = pilesOf(game, 'place');
  const { bases } = game.config;
  const isRoyal = bases.byRow;
  const rehearsal = new Rehearsal(game, bases);
  const disputes = (start: Table): Disputes => new Disputes(game, start, bases);
  // A rehearsal leaves royal rows out, so with them it is only an easier game.
  const tactics: Tactic[] = isRoyal
    ? [
        { search: 'staged-beam', share: 3, patience: 8 },
        { search: 'depth-first', after: 1000, share: 0.4, relaxation: { model: disputes } },
      ]
    : [
        {
          search: 'annealing',
          share: 2,
          streamliner: { model: (start) => new Plans(game, start, bases) },
        },
        { search: 'best-first', restartAfter: 1000, noise: 6, share: 2, model: disputes },
      ];
  return {
    // A place differs from another only by the bases that it takes.
    interchangeable: isRoyal ? rowsOf(places, ACROSS) : [places],
    // Discarded aces play no further part.
    ignored: pilesOf(game, 'discard'),
    // Auto-play never costs the game.
    forced: (t, move) => game.safe?.(t, move) === true,
    dead: (t) => rehearsal.loses(t),
    stage: (t) => t.size(game.stock),
    distance: paradeDistance(game, bases),
    tactics: [...tactics, { search: 'depth-first', after: 1000, share: 0.3 }],
  };
}

export const guide = defineGuide(parade, { royal: ['off', 'on'] }, paradeGuide);
