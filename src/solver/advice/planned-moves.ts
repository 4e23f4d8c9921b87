// The page imports this, so it must not import the search.
import { type Card, isFaceDown, isFaceUp } from '../../core/engine/card';
import { afterMove, findMove, legalMoves, playMove } from '../../core/engine/moves';
import type { Move } from '../../core/engine/rule';
import type { Pile, Table } from '../../core/engine/table';
import type { TrackedTable } from '../../core/engine/tracked-table';
import type { Game } from '../../core/engine/variant';
import { gestureOf, gripOf, leadDepth } from '../../core/play/grip';
import { turnsStock } from '../move-list';

/** A move of a line, with the ids of the card that moves and of the one that it meets. */
export interface PlannedMove {
  readonly move: Move;
  readonly before: TrackedTable;
  readonly after: TrackedTable;
  /** The card that the player knows the move by: the first of a run, or the top of a packet. */
  readonly face: Card;
  readonly card: number | undefined;
  readonly onto: number | undefined;
  /** It shows a card that the player has not seen, so no card of `after` may be read. */
  readonly showsUnseen: boolean;
}

export const idAt = (t: TrackedTable, pile: Pile, depth = 0): number | undefined =>
  t.size(pile) > depth ? t.idAt(pile, t.size(pile) - 1 - depth) : undefined;

export const isDiscarding = (game: Game, { to }: Move): boolean =>
  game.piles[to]?.kind === 'discard';

/** Which pile a card is dealt to does not depend on which card it is. */
export const isDealtOnto = (game: Game, t: Table, pile: Pile): boolean =>
  legalMoves(game, t).some(
    (move) =>
      (move.rule.verb === 'deal' || move.rule.verb === 'draw') &&
      afterMove(game, t, move).size(pile) > t.size(pile),
  );

const depthOf = (game: Game, t: TrackedTable, move: Move): number =>
  leadDepth(game, gripOf(t, move));

/** A card that is tapped away or discarded meets no other, whatever lies where it lands. */
const cardsOf = (game: Game, t: TrackedTable, move: Move): Pick<PlannedMove, 'card' | 'onto'> => ({
  card: idAt(t, move.from, depthOf(game, t, move)),
  onto: gestureOf(move) === 'tap' || isDiscarding(game, move) ? undefined : idAt(t, move.to),
});

/**
 * The first moves of a plan, as far as `plays` of them that are not draws. With `seen`, the ids of
 * the cards that have been face up, they end at the one that shows any other card.
 */
export function plannedMoves(
  game: Game,
  t: TrackedTable,
  plan: readonly string[],
  plays: number,
  seen?: ReadonlySet<number>,
): PlannedMove[] {
  const planned: PlannedMove[] = [];
  const unseen = new Set(seen ? t.idsWhere(isFaceDown).filter((id) => !seen.has(id)) : []);
  let left = plays;
  for (const code of plan) {
    const before = planned.at(-1)?.after ?? t;
    const move = findMove(game, before, code);
    if (!move) break;
    const after = before.clone();
    playMove(game, after, move);
    const showsUnseen =
      unseen.size > 0 &&
      [after, ...after.stills.map(({ table }) => table)].some((shown) =>
        shown.idsWhere(isFaceUp).some((id) => unseen.has(id)),
      );
    const face = before.top(move.from, depthOf(game, before, move));
    planned.push({ move, before, after, face, ...cardsOf(game, before, move), showsUnseen });
    const isShuffle = seen !== undefined && move.rule.reshuffled !== undefined;
    if (showsUnseen || isShuffle || (!turnsStock(move) && --left === 0)) break;
  }
  return planned;
}

/** The move between the same cards on another table, if it is legal there. */
export const sameMoveOn = (game: Game, t: TrackedTable, planned: PlannedMove): Move | undefined =>
  legalMoves(game, t).find((move) => {
    if (move.rule.verb !== planned.move.rule.verb) return false;
    if (turnsStock(move) || move.rule.verb === 'deal') return true;
    const { card, onto } = cardsOf(game, t, move);
    if (gestureOf(move) === 'pair' && card === planned.onto && onto === planned.card) return true;
    return (
      card === planned.card &&
      onto === planned.onto &&
      (onto !== undefined || move.to === planned.move.to)
    );
  });

/** The move takes the last face-up card off a face-down one. */
export const uncoversHidden = (game: Game, { before, move }: PlannedMove): boolean =>
  move.from !== game.stock && isFaceDown(before.top(move.from, move.count));
