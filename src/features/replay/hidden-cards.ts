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

/** Columns are spread out, so their cards can be shown where they lie. */
const isSpread = (game: Game, pile: Pile): boolean => game.piles[pile]?.kind === 'column';

export function withColumnsFaceUp(game: Game, t: TrackedTable): TrackedTable {
  const shown = t.clone();
  for (let pile = 0; pile < t.pileCount; pile++) {
    for (let i = 0; isSpread(game, pile) && i < t.size(pile); i++) shown.turnUp(pile, i);
  }
  return shown;
}

/** For looking at only: its moves no longer lead from one table to the next. */
export function uncovered(play: Play): Play {
  const uncover = (step: Step): Step => ({
    ...step,
    table: withColumnsFaceUp(play.game, step.table),
  });
  return { ...play, origin: uncover(play.origin), steps: play.steps.map(uncover) };
}

/** The face-down cards that cannot be shown where they lie. */
export const hiddenCardsInWords = (game: Game, t: Table, name: Naming): Text =>
  game.piles.flatMap((_, pile) => {
    const cards = isSpread(game, pile) ? [] : hiddenIn(game, t, pile).map(name);
    return cards.length > 0 ? msg('replay.hiddenIn', { pile: pileName(game, pile), cards }) : [];
  });
