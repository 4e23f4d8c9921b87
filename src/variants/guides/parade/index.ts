import { type Game, pilesOf } from '../../../engine/variant';
import { Bases } from '../../../rules/bases';
import type { Guide } from '../../../solver/guide';
import { paradeDistance } from './distance';
import { Doubles } from './doubles';
import { Rehearsal } from './rehearsal';

export function paradeGuide(game: Game): Guide {
  const places = pilesOf(game, 'place');
  const isRoyal = game.options.royal === 'on';
  const bases = new Bases(places, pilesOf(game, 'column'), isRoyal);
  const rehearsal = new Rehearsal(game, bases);
  return {
    // A place differs from another only by the bases that it takes.
    interchangeable: isRoyal ? [0, 8, 16].map((first) => places.slice(first, first + 8)) : [places],
    // Discarded aces play no further part.
    ignored: pilesOf(game, 'discard'),
    // Auto-play never costs the game.
    forced: (t, move) => game.safe?.(t, move) === true,
    dead: (t) => rehearsal.loses(t),
    stage: (t) => t.size(game.stock),
    distance: paradeDistance(game, bases),
    tactics: [
      { search: 'staged-beam', share: 3, patience: 8 },
      {
        search: 'depth-first',
        after: 1000,
        share: 0.4,
        relaxation: { model: (start) => new Doubles(rehearsal, start) },
      },
      { search: 'depth-first', after: 1000, share: 0.3 },
    ],
  };
}
