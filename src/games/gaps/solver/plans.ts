import { ACE, type Card, makeCard, rankOf, SUITS, suitOf } from '../../../core/engine/card';
import type { Move } from '../../../core/engine/rule';
import type { Table } from '../../../core/engine/table';
import type { Game } from '../../../core/engine/variant';
import { mixed, type Model, type Visitor } from '../../../solver/search/model';
import { ACROSS, COLUMN, FULL_ROW, LOWEST, PLACES } from '../rows';
import { PLAN_BYTES, Rehearsal } from './rehearsal';
import { StepModel, stepOf } from './steps';

/** What a plan gains by its game. These and the wear were fitted by trial on whole searches. */
const GAINS = { step: 0.6, sorted: 0.65, cardMoved: 1.75 };
const WEAR = {
  /** It is added to the plan in hand once in so many changes. */
  every: 32,
  move: 0.047,
  /** For a card that ends to the left of where its rank belongs. */
  early: 0.67,
  fadesEvery: 512,
  fadesTo: 0.68,
};
/** A change touches about this many bytes, since most alter nothing by themselves. */
const CHANGED = 36;

/** A rehearsal takes as long as three positions of the other searches. */
const EXTRA_POSITIONS = 2;

/** The 128 draws among the bytes that choose 2s and 3s. They get half of the changes. */
const AT_HEADS = Uint16Array.from(
  SUITS.flatMap((suit) =>
    [0, 1, 2, 3].flatMap((row) => {
      const code = (rank: number, column: number): number =>
        stepOf(makeCard(rank, suit), ACROSS * row + column);
      const [two, three] = [code(LOWEST, 0), code(LOWEST + 1, 1)];
      return [two, two, three, three, code(ACE, 2), code(ACE, 3), code(ACE, 4), code(ACE, 4)];
    }),
  ),
);

/** Below 128, and seldom low, so that only a few moves wait long. It uses the top 14 bits of `luck`. */
const urgencyOf = (luck: number): number => Math.max(luck >>> 25, (luck >> 18) & 127);
const isEarly = (card: Card, place: number): boolean =>
  (COLUMN[place] ?? 0) + LOWEST < rankOf(card);

/**
 * Searches plans instead of positions. A plan says how urgent each move is, and is judged by the game
 * that it plays. So a change to one gap's moves keeps what has been learnt about the other three.
 */
export class Plans extends StepModel implements Model {
  private readonly rehearsal: Rehearsal;
  /**
   * Grows on whatever the search keeps doing, and so drives it elsewhere. It is laid out as a plan
   * is, with a card's wear for ending early after its last place.
   */
  private readonly wear = new Float32Array(PLAN_BYTES);
  /** By card: the last rehearsal in which it moved. */
  private readonly lastMoved = new Int32Array(64);
  /** The steps of the plan in hand, when it was last worn. */
  private made = new Int32Array(0);
  private changes = 0;
  private draws = 0;
  private rehearsals = 0;
  private sorted = 0;
  private cost = 0;
  /** The search remembers the distance of the plan in hand. This keeps wear from changing it. */
  private allowance = 0;

  constructor(game: Game, start: Table) {
    super(game, start, PLAN_BYTES);
    this.rehearsal = new Rehearsal(Uint8Array.from(this.places, (place) => start.top(place)));
  }

  begin(): void {
    for (let i = 0; i < PLAN_BYTES; i++) this.next[i] = urgencyOf(mixed(++this.draws));
    this.judge(this.next);
  }

  expand(visitor: Visitor): void {
    if (this.changes++ % WEAR.every === 0) this.wearParent();
    const { next, made } = this;
    next.set(this.here);
    let luck;
    do {
      luck = mixed(++this.draws);
      const pick = luck & 255;
      const code = luck & 256 ? AT_HEADS[pick >> 1] : made[(pick * made.length) >> 8];
      next[code ?? 0] = urgencyOf(luck);
    } while (((luck >> 9) & 255) >= 256 / CHANGED);
    this.judge(next);
    visitor.visit(0, EXTRA_POSITIONS);
  }

  isWon(): boolean {
    return this.sorted === 4 * FULL_ROW;
  }

  distance(): number {
    return this.cost + this.allowance;
  }

  /** The search stops at the plan that wins, so that is the last one played. */
  override movesFor(): Move[] {
    return super.movesFor([...this.rehearsal.line()]);
  }

  private judge(plan: Uint8Array): void {
    const { rehearsal, wear, lastMoved } = this;
    const { cards, steps } = rehearsal;
    const now = ++this.rehearsals;
    let cost = 0;
    for (let i = rehearsal.play(plan) - 1; i >= 0; i--) {
      const step = steps[i] ?? 0;
      const card = step >> 6;
      // The 2s and 3s can move to no purpose.
      cost += (wear[step] ?? 0) - (rankOf(card) > LOWEST + 1 ? GAINS.step : 0);
      if (lastMoved[card] !== now) cost -= GAINS.cardMoved;
      lastMoved[card] = now;
    }
    let sorted = 0;
    for (let head = 0; head < PLACES; head += ACROSS) {
      const two = makeCard(LOWEST, suitOf(cards[head] ?? 0));
      let place = head;
      while (cards[place] === two + place - head) place++;
      for (sorted += place - head; place < head + FULL_ROW; place++) {
        const card = cards[place] ?? 0;
        if (isEarly(card, place)) cost += wear[stepOf(card, PLACES)] ?? 0;
      }
    }
    this.sorted = sorted;
    this.cost = cost - GAINS.sorted * sorted;
  }

  private wearParent(): void {
    const { rehearsal, wear } = this;
    const add = (code: number, amount: number): void => {
      wear[code] = (wear[code] ?? 0) + amount;
    };
    this.judge(this.here);
    this.allowance += this.cost;
    if (this.changes % WEAR.fadesEvery === 1)
      for (let i = 0; i < PLAN_BYTES; i++) wear[i] = (wear[i] ?? 0) * WEAR.fadesTo;
    this.made = rehearsal.line();
    for (const step of this.made) add(step, WEAR.move);
    rehearsal.cards.forEach((card, place) => {
      if (isEarly(card, place)) add(stepOf(card, PLACES), WEAR.early);
    });
    this.judge(this.here);
    this.allowance -= this.cost;
  }
}
