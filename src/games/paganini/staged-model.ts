import { NO_CARD, rankOf, suitOf } from '../../core/engine/card';
import { Rarity } from '../../solver/guides/rarity';
import { ACROSS, following, preceding } from './gaps';
import { ACE_TO_FIVE, PLACES, RowsModel } from './model';

/** What adds to the distance. They were fitted by trial on whole searches. */
const COSTS = {
  unsorted: 1.54,
  // These are for a card beyond the sorted ones. It can only ever move to join a neighbour in its
  // suit, so each that has done so has one way fewer to get clear.
  apart: -1.33,
  foreign: -0.56,
  /** For each place between it and where its rank belongs. */
  astray: 0.24,
  /** It lies left of where its rank belongs, or in that column of the wrong row. */
  isEarly: 1.6,
  isLevel: 0.3,
  // And these are for a gap.
  move: 1.95,
  lastPlace: -1.42,
  /** Each time that the positions like this one double. */
  crowding: 1.44,
};
const STAGES_A_CARD = 0.39;

/** Judges positions for a search by stages, which wins the deals that a plain count of faults misleads. */
export class StagedRowsModel extends RowsModel {
  private readonly rarity = new Rarity(PLACES);
  private lastStage = 0;

  override begin(): void {
    super.begin();
    this.rarity.forget();
  }

  override distance(): number {
    const { next } = this;
    let total = 0;
    let sorted = 0;
    for (let head = 0; head < PLACES; head += ACROSS) {
      const five = (next[head] ?? 0) + ACE_TO_FIVE;
      let cell = 1;
      while (cell < ACROSS - 1 && next[head + cell] === five + cell) cell++;
      sorted += cell - 1;
      for (; cell < ACROSS; cell++) total += this.costAt(head + cell, cell, five);
    }
    this.lastStage = Math.floor(STAGES_A_CARD * sorted);
    const crowding = this.rarity.crowdingOf(next, this.lastStage);
    return total - COSTS.unsorted * sorted + COSTS.crowding * crowding;
  }

  stage(): number {
    return this.lastStage;
  }

  private costAt(place: number, cell: number, five: number): number {
    const { next } = this;
    const card = next[place] ?? NO_CARD;
    const wanted = following(next[place - 1] ?? NO_CARD);
    if (card === NO_CARD) {
      const other = this.bothSides ? preceding(next[place + 1] ?? NO_CARD) : NO_CARD;
      const moves = Number(wanted !== NO_CARD) + Number(other !== NO_CARD && other !== wanted);
      return COSTS.move * moves + (cell === ACROSS - 1 ? COSTS.lastPlace : 0);
    }
    const early = rankOf(card) - rankOf(five) - cell;
    let cost = COSTS.astray * Math.abs(early) + (early > 0 ? COSTS.isEarly : 0);
    if (card !== wanted) cost += COSTS.apart;
    if (suitOf(card) !== suitOf(five)) cost += COSTS.foreign + (early === 0 ? COSTS.isLevel : 0);
    return cost;
  }
}
