import { type Card, KING, makeCard } from '../../core/engine/card';
import { nibble } from '../../solver/guides/bits';
import { CrowdedModel } from '../../solver/guides/crowded-model';
import { EMPTY, EMPTY_FED } from '../../solver/guides/stacks';
import { HOMES, PILES, STOCK } from '../../solver/guides/stacks-model';
import { mixed } from '../../solver/search/model';

// Where a card is. A loose one lies on a card that it does not fit, and a base starts its column.
const IN_RUN = 0;
const LOOSE = 1;
const BASE = 2;
const IN_WASTE = 3;
const IN_STOCK = 4;

/** How long it takes to reach a card, in quarters of a draw. */
const TIMES = { draw: 4, card: 10, run: 32, wasteCard: 15 };

/** They were fitted by trial on whole searches. A list is by where a card is, unless it says otherwise. */
const COSTS = {
  card: [3.1, 5, 7.8, 3.1, 0],
  /** What a card adds for each card left in the stock, and for each of its ranks. */
  early: [0, -0.038, 0.11, 0.12, 0],
  rank: [0, 0.21, 0, 0.2, 0],
  /** It is reached before a lower card of its suit, so it has to wait, and for how long. */
  waits: [0, 1.9, 1.7, -2.4, 0.29],
  wait: [0, 0.0083, 0.024, 0.00069, 0],
  /** It has to wait, and is reached before any card that it could lie on. */
  homeless: [0, 2.9, 3.8, 5.9, 2.7],
  /** For a suit's higher foundation and its lower: the time until each card can go up. */
  ready: [0.018, 0.015],
  /** By the number of empty columns. */
  spaces: [9.7, 11, 1.3],
};

/** What it adds each time that the positions of a stage which share a trait double. */
const CROWDING = { waste: 3.3, homes: 3.6, buried: 3.3, column: 2.2 };

const NEVER = 2 ** 20;
const SECOND = 64;

/**
 * Guesses when each card will be reached, from what covers it or how far down the stock it is. The
 * sooner of two doubles is taken to go up first. What costs most is a card that comes too soon.
 */
export class ThievesModel extends CrowdedModel {
  protected readonly cardsPerStage = 4;
  /** By card, and `SECOND` further on for its later double: 8 times when it is reached, plus where. */
  private readonly arrivals = new Int32Array(2 * SECOND);

  protected override disorder(): number {
    const { child, stacks, stock } = this;
    const left = child[STOCK] ?? 0;
    this.arrivals.fill(NEVER);
    for (let i = 0; i < left; i++) this.note(stock[i] ?? 0, TIMES.draw * (left - i), IN_STOCK);
    let time = TIMES.draw * left;
    for (let stack = child[PILES] ?? 0; stack > EMPTY_FED; stack = stacks.under(stack)) {
      this.note(stacks.top(stack), time, IN_WASTE);
      time += TIMES.wasteCard;
    }
    let spaces = 0;
    for (let i = PILES + 1; i < child.length; i++) {
      let stack = child[i] ?? 0;
      if (stack === EMPTY) spaces++;
      for (time = 0; stack !== EMPTY; stack = stacks.under(stack)) {
        const place = stacks.run(stack) > 1 ? IN_RUN : stacks.under(stack) === EMPTY ? BASE : LOOSE;
        this.note(stacks.top(stack), time, place);
        time += TIMES.card + (place === IN_RUN ? 0 : TIMES.run);
      }
    }
    let total = COSTS.spaces[spaces] ?? 0;
    for (let home = 0; home < 8; home++) total += this.costOfFilling(home, left);
    return total;
  }

  protected crowding(): number {
    const { child, stacks } = this;
    let buried = 0;
    let rarest = Infinity;
    for (let i = PILES + 1; i < child.length; i++) {
      let stack = child[i] ?? 0;
      rarest = Math.min(rarest, this.meet(stack));
      for (let left = stacks.run(stack); left > 1; left--) stack = stacks.under(stack);
      buried = (buried + mixed(stack)) | 0;
    }
    return (
      CROWDING.waste * this.meet(child[PILES] ?? 0) +
      CROWDING.homes * this.meet(~(child[HOMES] ?? 0)) +
      CROWDING.buried * this.meet(buried) +
      CROWDING.column * rarest
    );
  }

  private note(card: Card, time: number, place: number): void {
    const { arrivals } = this;
    const arrival = 8 * time + place;
    const other = arrivals[card] ?? 0;
    arrivals[card] = Math.min(arrival, other);
    arrivals[SECOND + card] = Math.max(arrival, other);
  }

  /** The first four foundations are the higher of their suits. */
  private costOfFilling(home: number, left: number): number {
    const { arrivals } = this;
    const homes = this.child[HOMES] ?? 0;
    const suit = home & 3;
    // Above the higher foundation, the lower one gets the later of two doubles.
    const shared = home > 3 ? nibble(homes, suit) : KING;
    const perTime = COSTS.ready[home >> 2] ?? 0;
    let total = 0;
    let ready = 0;
    for (let rank = nibble(homes, home) + 1; rank <= KING; rank++) {
      const card = makeCard(rank, suit);
      const arrival = arrivals[rank > shared ? SECOND + card : card] ?? 0;
      const time = arrival >> 3;
      const place = arrival & 7;
      total +=
        (COSTS.card[place] ?? 0) +
        (COSTS.early[place] ?? 0) * left +
        (COSTS.rank[place] ?? 0) * rank;
      if (time < ready) {
        total += (COSTS.waits[place] ?? 0) + (COSTS.wait[place] ?? 0) * (ready - time);
        if ((arrivals[card + 1] ?? 0) >> 3 >= time) total += COSTS.homeless[place] ?? 0;
      } else {
        ready = time;
      }
      total += perTime * ready;
    }
    return total;
  }
}
