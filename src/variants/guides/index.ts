import type { Game } from '../../engine/variant';
import type { Guide } from '../../solver/guide';
import { bayanGuide } from './bayan';
import { baseGuide, herringboneGuide } from './chain';
import { freecellGuide } from './freecell';
import { klondikeGuide } from './klondike';
import { paganiniGuide } from './paganini';
import {
  columnPairsGuide,
  crossroadsGuide,
  memoryGuide,
  monteCarloGuide,
  oldFriendGuide,
  twoByTwoGuide,
} from './pairing';
import { pyramidGuide } from './pyramid';

/** By game id. Only the solver's worker and the scripts load these. */
const GUIDES: Readonly<Record<string, (game: Game) => Guide>> = {
  base: baseGuide,
  bayan: bayanGuide,
  crossroads: crossroadsGuide,
  freecell: freecellGuide,
  herringbone: herringboneGuide,
  kerchief: columnPairsGuide,
  klondike: klondikeGuide,
  memory: memoryGuide,
  'monte-carlo': monteCarloGuide,
  'old-friend': oldFriendGuide,
  paganini: paganiniGuide,
  paris: columnPairsGuide,
  pyramid: pyramidGuide,
  'two-by-two': twoByTwoGuide,
};

export const guideFor = (game: Game): Guide => GUIDES[game.variant.id]?.(game) ?? {};
