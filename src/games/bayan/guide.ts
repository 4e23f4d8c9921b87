import { type Configured, type Game, pilesOf } from '../../core/engine/variant';
import { defineGuide, type Guide, type Pruning, type Tactic } from '../../solver/guide';
import { LineGraphModel } from './line-graph';
import { BayanModel } from './model';
import { bayan, type BayanConfig } from './rules';

/** What a stranded card scores for each place between it and the nearest that it could cover. */
const PLACE_TO_GO = -2;

function bayanGuide(game: Game & Configured<BayanConfig>): Guide {
  const line = pilesOf(game, 'place');
  const fromTheEnd = (frontReach: number, placeToGo = 0): Pruning => ({
    model: (start) => new BayanModel(game, start, frontReach, placeToGo),
  });
  const proof: Tactic =
    game.config.leap === 2
      ? {
          search: 'best-first',
          share: 20,
          after: 20_000,
          model: (start) => new LineGraphModel(game, start),
        }
      : { search: 'depth-first', share: 0.1 };
  return {
    ...fromTheEnd(Infinity),
    distance: (t) => line.findLastIndex((pile) => !t.isEmpty(pile)),
    tactics: [
      // The end of the line is the hard part, so the beams start there and leave the front for later.
      { search: 'beam', share: 2, streamliner: fromTheEnd(6) },
      // In the hardest deals, a few stranded cards have to be worked towards their matches.
      {
        search: 'beam',
        share: 4,
        after: 100_000,
        width: 256,
        streamliner: fromTheEnd(9, PLACE_TO_GO),
      },
      proof,
    ],
    // Every win is of the same length.
    shorteners: [],
  };
}

export const guide = defineGuide(bayan, { leap: ['2', '3'] }, bayanGuide);
