import type { Badge, Mark } from '../engine/board';
import { type Card, isFaceDown, isFaceUp } from '../engine/card';
import { cardName } from '../engine/card-names';
import { type Message, msg, type Value } from '../engine/message';
import type { Move } from '../engine/rule';
import type { Pile, Table } from '../engine/table';
import type { Game } from '../engine/variant';
import { dealsBadge } from '../rules/stock';
import { spareOf } from './goal';
import { type Play, stepAt } from './play';

export const markOf = (game: Game, t: Table, pile: Pile): Mark | undefined =>
  game.rules.map((rule) => rule.mark?.(t, pile)).find(Boolean);

export const badgeOf = (game: Game, t: Table, pile: Pile): Badge | undefined =>
  game.rules.map((rule) => rule.badge?.(t, pile)).find(Boolean);

/** The game to take labels from: in a challenge, the stock counts the deals that the goal allows. */
export function labelledGame(play: Play): Game {
  const { game, deal } = play;
  if (deal.goal?.limit !== 'draws') return game;
  const allowed = dealsBadge(Math.max(0, spareOf(game, stepAt(play), deal.goal)));
  const badge = (_: Table, pile: Pile): Badge | undefined =>
    pile === game.stock ? allowed : undefined;
  const rules = game.rules.map((rule) => (rule.verb === 'deal' ? { ...rule, badge } : rule));
  return { ...game, rules };
}

export function pileName(game: Game, pile: Pile): Message {
  const info = game.piles[pile];
  if (!info) throw new RangeError(`${game.variant.id} has no pile ${pile}.`);
  return info.label;
}

/** Where a move goes. A gap is easier to find by its neighbour than by counting rows and columns. */
export function destinationName(
  game: Game,
  t: Table,
  move: Move,
  name: (card: Card) => Value = cardName,
): Message {
  const beside = move.rule.neighbour?.(t, move);
  return beside === undefined
    ? pileName(game, move.to)
    : msg(beside < move.to ? 'places.gapAfter' : 'places.gapBefore', { card: name(t.top(beside)) });
}

/** "Six of clubs, column 5". Only for a face-up card. */
export const cardLabel = (game: Game, t: Table, pile: Pile, index: number): Message =>
  msg('label.card', { card: cardName(t.at(pile, index)), pile: pileName(game, pile) });

/** "Stock, 24 cards" */
export function pileLabel(game: Game, t: Table, pile: Pile): Message {
  const hidden = pile === game.stock ? 0 : t.cards(pile).filter(isFaceDown).length;
  const size = { pile: pileName(game, pile), count: t.size(pile) };
  const label = t.isEmpty(pile)
    ? msg('label.emptyPile', { pile: size.pile })
    : hidden > 0
      ? msg('label.hidingPile', { ...size, hidden })
      : msg('label.pile', size);
  const badge = badgeOf(game, t, pile)?.words;
  return badge ? msg('label.withBadge', { label, badge }) : label;
}

/** A pile in full, with the cards that a sighted player could read. */
export function pileSummary(game: Game, t: Table, pile: Pile): Message {
  const faces = t.cards(pile).filter(isFaceUp).map(cardName);
  const cards = game.piles[pile]?.kind === 'column' ? faces : faces.slice(-1);
  const label = pileLabel(game, t, pile);
  return cards.length > 0
    ? msg('label.withCards', { label, cards })
    : msg('label.alone', { label });
}
