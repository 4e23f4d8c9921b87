import { type Card, isFaceDown } from '../../core/engine/card';
import { msg, type Text } from '../../core/engine/message';
import type { Pile, Table } from '../../core/engine/table';
import type { TrackedTable } from '../../core/engine/tracked-table';
import type { Game } from '../../core/engine/variant';
import { pileName } from '../../core/play/labels';
import type { Naming } from '../../core/play/move-name';
import type { Play, Step } from '../../core/play/play';

/** From the top down. Cards that are out of play are no secret worth telling. */
const hiddenIn = (game: Game, t: Table, pile: Pile): Card[] =>
  game.piles[pile]?.kind === 'discard' ? [] : t.cards(pile).filter(isFaceDown).reverse();

export const hasHiddenCards = (game: Game, t: Table): boolean =>
  game.piles.some((_, pile) => hiddenIn(game, t, pile).length > 0);

/** The cards of a column, and a card that has a place to itself, can be shown where they lie. */
function isSpread(game: Game, t: Table, pile: Pile): boolean {
  const kind = game.piles[pile]?.kind;
  return kind === 'column' || (kind === 'place' && t.size(pile) === 1);
}

export function withSpreadCardsUp(game: Game, t: TrackedTable): TrackedTable {
  const shown = t.clone();
  for (let pile = 0; pile < t.pileCount; pile++) {
    for (let i = 0; isSpread(game, t, pile) && i < t.size(pile); i++) shown.turnUp(pile, i);
  }
  return shown;
}

/** For looking at only: its moves no longer lead from one table to the next. */
export function uncovered(play: Play): Play {
  const uncover = (step: Step): Step => ({
    ...step,
    table: withSpreadCardsUp(play.game, step.table),
  });
  return { ...play, origin: uncover(play.origin), steps: play.steps.map(uncover) };
}

/** The face-down cards that cannot be shown where they lie. */
export const hiddenCardsInWords = (game: Game, t: Table, name: Naming): Text =>
  game.piles.flatMap((_, pile) => {
    const cards = isSpread(game, t, pile) ? [] : hiddenIn(game, t, pile).map(name);
    return cards.length > 0 ? msg('replay.hiddenIn', { pile: pileName(game, pile), cards }) : [];
  });
