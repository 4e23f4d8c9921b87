import { ACE, rankOf, suitOf } from '../../core/engine/card';
import type { Move } from '../../core/engine/rule';
import type { Pile, Table } from '../../core/engine/table';
import { type Game, pilesOf } from '../../core/engine/variant';
import { defineGuide, type Guide, type Tactic } from '../../solver/guide';
import { ProofModel } from './proof';
import { HelpersModel } from './relaxations';
import { acesUp } from './rules';

/** What lies under an ace stays there until the ace finds a space. */
const UNDER_ACE = 1.5;
const IN_STOCK = 0.6;

/** The last deal is of four suits, and not the aces, so it leaves no move. */
function endsStuck(t: Table, stock: Pile): boolean {
  let suits = 0;
  let aces = 0;
  for (let i = 0; i < Math.min(4, t.size(stock)); i++) {
    suits |= 1 << suitOf(t.at(stock, i));
    aces += Number(rankOf(t.at(stock, i)) === ACE);
  }
  return suits === 0b1111 && aces < 4;
}

function acesUpGuide(game: Game): Guide {
  const columns = pilesOf(game, 'column');
  const ignored = pilesOf(game, 'discard');
  const discards = (_: Table, { to }: Move): boolean => ignored.includes(to);
  const lastDeals = (rounds: number): Tactic => ({
    search: 'depth-first',
    after: 5000,
    share: 0.7,
    relaxation: { model: (t): HelpersModel => new HelpersModel(game, t, rounds) },
  });
  return {
    ignored,
    // Once nothing more can be covered, the higher card can do all that the lower one could.
    forced: (t, move) => t.isEmpty(game.stock) && discards(t, move),
    dead: (t) => endsStuck(t, game.stock),
    distance(t): number {
      let total = IN_STOCK * t.size(game.stock);
      for (const pile of columns) {
        total += t.size(pile);
        for (let i = 1; i < t.size(pile); i++) {
          if (rankOf(t.at(pile, i)) === ACE) total += UNDER_ACE * i;
        }
      }
      return total;
    },
    tactics: [
      { search: 'best-first', streamliner: { forced: discards }, share: 2 },
      // A few wins need a beaten card to be kept.
      { search: 'beam', after: 20_000, share: 3 },
      // Most losses come from the last deals, and any of them may be the one that shows it at once.
      ...[2, 3, 4, 5, 6, 7].map(lastDeals),
      {
        search: 'depth-first',
        after: 10_000,
        share: 12,
        relaxation: { model: (t): ProofModel => new ProofModel(game, t) },
      },
      { search: 'depth-first', after: 20_000, share: 0.3 },
    ],
  };
}

export const guide = defineGuide(acesUp, {}, acesUpGuide);
