import { type Card, isFaceDown } from '../../core/engine/card';
import type { Pile, Table } from '../../core/engine/table';
import type { TrackedTable } from '../../core/engine/tracked-table';
import type { Game } from '../../core/engine/variant';
import type { Play, Step } from '../../core/play/play';
import type { ReplayMode } from '../../session/table-state';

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
function uncovered(play: Play): Play {
  const uncover = (step: Step): Step => ({
    ...step,
    table: withSpreadCardsUp(play.game, step.table),
  });
  return { ...play, origin: uncover(play.origin), steps: play.steps.map(uncover) };
}

/** What a replay shows of a game, with Peek on or off. */
export const withPeek = (real: Play, isOn = false): Pick<ReplayMode, 'play' | 'covered'> =>
  isOn ? { play: uncovered(real), covered: real } : { play: real, covered: undefined };

/** How many cards each deal takes from the pile, if it is a stock that deals several at once. */
export const dealSize = (game: Game, pile: Pile): number | undefined =>
  pile === game.stock ? game.rules.find(({ verb }) => verb === 'deal')?.cardsDealt : undefined;

export interface Stack {
  readonly pile: Pile;
  readonly cards: readonly Card[];
}

/** The face-down cards that cannot be shown where they lie. */
export const hiddenStacks = (game: Game, t: Table): Stack[] =>
  game.piles.flatMap((_, pile) => {
    const cards = isSpread(game, t, pile) ? [] : hiddenIn(game, t, pile);
    return cards.length > 0 ? { pile, cards } : [];
  });
