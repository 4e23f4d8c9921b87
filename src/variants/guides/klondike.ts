import { type Game, pilesOf } from '../../engine/variant';
import type { Guide } from '../../solver/guide';

export function klondikeGuide(game: Game): Guide {
  return {
    interchangeable: [pilesOf(game, 'column'), pilesOf(game, 'foundation')],
    forced: (t, move) => game.safe?.(t, move) === true,
    foldedDraws: [game.stock, ...pilesOf(game, 'waste')],
  };
}
