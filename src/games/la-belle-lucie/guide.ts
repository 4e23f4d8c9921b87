import { cardsIn } from '../../core/engine/board';
import { type Game, pilesOf } from '../../core/engine/variant';
import { defineGuide, type Shuffle } from '../../solver/guide';
import { FansModel } from './model';
import { laBelleLucie } from './rules';

function shuffleOf(game: Game): Shuffle {
  const homes = pilesOf(game, 'foundation');
  return {
    risk: (t) => game.deck.length - cardsIn(t, homes),
    pruning: { forced: (_, { to }) => homes.includes(to) },
  };
}

export const guide = defineGuide(laBelleLucie, { merci: ['off', 'on'] }, (game) => ({
  model: (start): FansModel => new FansModel(game, start, false),
  shuffle: shuffleOf(game),
  tactics: [
    // A win that sends every card up as soon as it can is one that a player can find too.
    {
      search: 'best-first',
      streamliner: { model: (start): FansModel => new FansModel(game, start, true) },
    },
    { search: 'best-first', after: 10_000, share: 2 },
    { search: 'depth-first', after: 100_000, share: 2 },
  ],
}));
