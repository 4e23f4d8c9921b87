import { LAST_DEAL_NUMBER } from '../engine/deal';
import type { Game, Variant } from '../engine/variant';
import type { Deal } from '../play/play';

/** Pure luck is always dealt at random, and Memory cannot be lost. */
export const hasWinnableDeals = ({ skill }: Variant): boolean =>
  skill !== 'luck' && skill !== 'memory';

export function takeDeal(_game: Game): Promise<Deal> {
  return Promise.resolve({
    number: 1 + Math.floor(Math.random() * LAST_DEAL_NUMBER),
    kind: 'random',
  });
}
