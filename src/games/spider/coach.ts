import { suitOf } from '../../core/engine/card';
import type { Configured, Game } from '../../core/engine/variant';
import type { Coach } from '../../solver/coach/candidate';
import { diggingCoach } from '../../solver/coach/digging';
import type { Pruning } from '../../solver/guide';
import { FOUR_SUITS, ONE_SUIT, TWO_SUITS } from './outlooks';
import type { SpiderConfig } from './rules';

export function spiderCoach(game: Game & Configured<SpiderConfig>, pruning: Pruning): Coach {
  const suits = new Set(game.deck.map(suitOf)).size;
  const outlook = suits === 1 ? ONE_SUIT : suits === 2 ? TWO_SUITS : FOUR_SUITS;
  return diggingCoach(game, { ...game.config, fillsFirst: true }, outlook, pruning);
}
