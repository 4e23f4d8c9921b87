import type { Game } from '../../engine/variant';
import type { Guide } from '../../solver/guide';
import { klondikeGuide } from './klondike';

/** By game id. Only the solver's worker and the scripts load these. */
const GUIDES: Readonly<Record<string, (game: Game) => Guide>> = {
  klondike: klondikeGuide,
};

export const guideFor = (game: Game): Guide => GUIDES[game.variant.id]?.(game) ?? {};
