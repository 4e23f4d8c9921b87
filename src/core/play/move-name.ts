import { type Card, isFaceUp } from '../engine/card';
import { type Message, msg, type Value } from '../engine/message';
import type { Move } from '../engine/rule';
import type { Table } from '../engine/table';
import { type Game, pilesOf } from '../engine/variant';
import { gripOf, leadCard } from './grip';
import { destinationName } from './labels';

/** Names a card in words, or by its sign: "8♦". */
export type Naming = (card: Card) => Value;

/** A move by its cards and where they go: "8♦ onto 9♠". */
export function plainName(game: Game, t: Table, move: Move, name: Naming): Message {
  const { rule, to } = move;
  if (rule.wording) return msg('subject.thisMove');
  const card = name(leadCard(game, t, gripOf(t, move)));
  switch (rule.verb) {
    case 'build': {
      const kind = game.piles[to]?.kind;
      if (kind === 'foundation' && pilesOf(game, kind).length > 1)
        return msg('subject.home', { card });
      if (kind === 'discard') return msg('subject.discard', { card });
      return isFaceUp(t.top(to)) && kind !== 'waste'
        ? msg('subject.onto', { card, target: name(t.top(to)) })
        : msg('subject.to', { card, pile: destinationName(game, t, move, name) });
    }
    case 'pair':
    case 'swap':
      return msg(`subject.${rule.verb}`, { card, partner: name(t.top(to)) });
    case 'discard':
      return msg('subject.discard', { card });
    case 'turn':
      return msg('subject.thisMove');
    default:
      return msg(`subject.${rule.verb}`);
  }
}
