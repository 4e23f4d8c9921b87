import type { Visitor } from '../../../solver/search/model';
import { LINGERING, NeedsModel, stepOf } from './needs';
import { OFFSETS } from './rehearsal';

/** Cards that shared too few piles or places. In a real game, one of them needs at least `need`. */
interface Dispute {
  /** The first of two doubles, or `CROWD` for any dispute among bases. */
  readonly name: number;
  readonly cards: readonly number[];
  readonly need: number;
}

const CROWD = 0;

/**
 * Starts from the least that each card needs. A rehearsal shows where cards share what they cannot,
 * and each step settles one such dispute. A win with none left is a real one.
 */
export class Disputes extends NeedsModel {
  /** By a dispute's name: how often it has failed, where each way out that loses counts for its share. */
  private readonly failures = new Float64Array(OFFSETS);

  begin(): void {
    this.next.set(this.rehearsal.leastNeeds);
    this.rehearsal.wins(this.next);
  }

  expand(visitor: Visitor): void {
    const { cards, need, name } = this.worstDispute();
    for (const at of cards) {
      if (!this.rehearse(at, need))
        this.failures[name] = (this.failures[name] ?? 0) + 1 / cards.length;
      visitor.visit(stepOf(at, need), 1);
    }
  }

  isWon(): boolean {
    const { left, early, crowd } = this.rehearsal;
    return left === 0 && early.length === 0 && crowd.length === 0;
  }

  distance(): number {
    const { left, early, homeless, lingering } = this.rehearsal;
    return left > 0 ? Infinity : early.length + homeless + LINGERING * lingering;
  }

  protected change(card: number, need: number): void {
    this.next[card] = need;
  }

  /** The one that has failed most, since it will soonest show a loss. Of equals, the latest pair. */
  private worstDispute(): Dispute {
    const { rehearsal, failures, doubles } = this;
    rehearsal.wins(this.here);
    const { early, crowd } = rehearsal;
    let worst: Dispute = { name: CROWD, cards: crowd, need: crowd.length };
    for (const at of early) {
      const cards = [at, doubles[at] ?? 0];
      const name = Math.min(...cards);
      if (worst.need === 0 || (failures[name] ?? 0) >= (failures[worst.name] ?? 0))
        worst = { name, cards, need: 2 };
    }
    return worst;
  }
}
