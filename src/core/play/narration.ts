import { ACE, type Card, isFaceDown, isFaceUp } from '../engine/card';
import { cardName, cardsInWords } from '../engine/card-names';
import { type Message, msg, type Text, type Value } from '../engine/message';
import { movesBy } from '../engine/moves';
import type { Move } from '../engine/rule';
import type { Pile, Table } from '../engine/table';
import {
  everyCard,
  type LocatedCard,
  type Still,
  type TrackedTable,
} from '../engine/tracked-table';
import { type Game, pilesOf } from '../engine/variant';
import { destinationName, markOf, pileName } from './labels';
import { gripOf, leadCard } from './grip';

/** A name that two cards share, as doubles and jokers do, needs the card's place too. */
function nameIn(game: Game, card: Card, pile: Pile, where: 'at' | 'from'): Message {
  const name = cardName(card);
  const isShared = game.deck.filter((other) => cardName(other) === name).length > 1;
  return isShared ? msg(`card.${where}`, { card: name, pile: pileName(game, pile) }) : name;
}

function targetName(game: Game, t: Table, move: Move): Value {
  const { rule, to: pile } = move;
  const kind = game.piles[pile]?.kind;
  const hasOwnStart = t.isEmpty(pile) && markOf(game, t, pile)?.rank !== ACE;
  // Where the player is asked to choose a foundation, they are not alike.
  if (kind === 'foundation' && !hasOwnStart && !rule.asks && pilesOf(game, kind).length > 1)
    return msg('pile.anyFoundation');
  const namesCard = isFaceUp(t.top(pile)) && (kind === 'column' || kind === 'place');
  return namesCard ? nameIn(game, t.top(pile), pile, 'at') : destinationName(game, t, move);
}

/** Whether a twin of the card, elsewhere in its pile, can go to the same place. */
const hasTwinMove = (t: Table, { rule, from, to, count }: Move): boolean =>
  movesBy([rule], t).some(
    (other) =>
      other.from === from &&
      other.to === to &&
      other.count !== count &&
      t.top(from, other.count - 1) === t.top(from, count - 1),
  );

/** A move as an instruction: "Move the seven of spades to the eight of hearts." */
export function instruction(game: Game, t: Table, move: Move): Text {
  const { rule, from, to } = move;
  if (rule.wording) return rule.wording.instruction;
  const lead = leadCard(game, t, gripOf(t, move));
  const card = nameIn(game, lead, from, 'from');
  switch (rule.verb) {
    case 'build': {
      const words = msg('instruction.build', { card, target: targetName(game, t, move) });
      return hasTwinMove(t, move)
        ? [words, msg('instruction.cards', { count: move.count })]
        : words;
    }
    case 'pair':
    case 'swap':
      return msg(`instruction.${rule.verb}`, {
        card: nameIn(game, lead, from, 'at'),
        partner: nameIn(game, t.top(to), to, 'at'),
      });
    case 'discard':
      return msg('instruction.discard', { card });
    case 'turn':
      return isFaceUp(t.top(from))
        ? msg('instruction.play', { card })
        : msg('instruction.turn', { pile: pileName(game, from) });
    default:
      return msg(`instruction.${rule.verb}`);
  }
}

function report(game: Game, t: Table, move: Move): Text {
  const { rule, from, to } = move;
  if (rule.wording) return rule.wording.report;
  const card = cardName(leadCard(game, t, gripOf(t, move)));
  switch (rule.verb) {
    case 'build':
      return msg('report.build', { card, pile: pileName(game, to) });
    case 'pair':
    case 'swap':
      return msg(`report.${rule.verb}`, { card, partner: cardName(t.top(to)) });
    case 'discard':
      return msg('report.discard', { card });
    case 'turn':
    case 'draw':
      // A card that was face down is named among those that turned up.
      return isFaceUp(t.top(from)) ? msg(`report.${rule.verb}`, { card }) : [];
    default:
      return msg(`report.${rule.verb}`);
  }
}

const cardList = (cards: readonly LocatedCard[]): Value =>
  cardsInWords(cards.map(({ card }) => card));

/** What a step did, briefly: the player's move, the cards that it turned, and what followed. */
export function narrate(
  game: Game,
  before: TrackedTable,
  move: Move,
  stills: readonly Still[],
): Text {
  const earlier = new Map(everyCard(before).map((each) => [each.id, each]));
  const moments = stills.map(({ table }) => everyCard(table));
  const final = moments.at(-1) ?? [];
  const turnedUp = new Map(
    moments
      .flat()
      .filter(({ id, card }) => isFaceUp(card) && isFaceDown(earlier.get(id)?.card ?? 0))
      .map((each) => [each.id, each]),
  );
  const wasFaceUp = (id: number): boolean =>
    turnedUp.has(id) || isFaceUp(earlier.get(id)?.card ?? 0);
  const turnedBack = final.some(
    ({ id, card, pile }) => isFaceDown(card) && wasFaceUp(id) && pile !== game.stock,
  );

  const played = new Set(
    [move.from, move.to].map((pile) => before.idAt(pile, before.size(pile) - 1)),
  );
  // The move's own words say where its cards went, unless they were built on and then went further.
  const isTold = (id: number, pile: Pile): boolean =>
    played.has(id) && (move.rule.verb !== 'build' || pile === move.to);
  const sentTo = (kind: string): LocatedCard[] =>
    final.filter(
      ({ id, pile }) =>
        game.piles[pile]?.kind === kind && earlier.get(id)?.pile !== pile && !isTold(id, pile),
    );
  const [onlyFoundation, another] = pilesOf(game, 'foundation');
  const foundations =
    onlyFoundation === undefined || another
      ? msg('pile.foundations')
      : pileName(game, onlyFoundation);
  const [home, out] = [sentTo('foundation'), sentTo('discard')];
  return [
    report(game, before, move),
    turnedUp.size > 0 && msg('report.turnedUp', { cards: cardList([...turnedUp.values()]) }),
    turnedBack && msg('report.turnedBack'),
    home.length > 0 && msg('report.wentHome', { cards: cardList(home), pile: foundations }),
    out.length > 0 && msg('report.left', { cards: cardList(out) }),
  ].filter((sentence) => sentence !== false);
}
