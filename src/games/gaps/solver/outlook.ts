import { KING, NO_CARD, rankOf, suitOf } from '../../../core/engine/card';
import { Rarity } from '../../../solver/guides/rarity';
import { ACROSS, FULL_ROW, LOWEST, PLACES } from '../rows';

/** What adds to the distance. They were fitted by trial on whole searches. */
const COSTS = {
  unsorted: 1.05,
  // These are for a card outside its row's sequence.
  linked: -0.55,
  /** For each place that it lies to the right of where its rank belongs, or to the left. */
  late: 0.15,
  early: 0.13,
  /** Any card to the left has to leave before the sequence can get to where it belongs. */
  isEarly: 0.35,
  /** It is in its own suit's row, and at its place or beyond. */
  atHome: -0.3,
  nearHome: -0.12,
  /** For each rank of a card that cannot be followed, at the end of a row. */
  lastRank: 0.1,
  lastKing: -1.1,
  /** For each card that must follow one which lies after a king. */
  afterKing: 0.07,
  gapAfterKing: 1.2,
  emptyHead: 0.6,
  // And these are for the position as a whole.
  kingWithWayOut: -0.8,
  detour: 1.2,
  step: -0.1,
  /** Each time that the positions like this one double. */
  crowding: 0.95,
  linkStage: 0.7,
  stepStage: 0.7,
};

/** This many stages count their positions together. */
const BAND = 4;

/** Ranks the positions of one search. It favours those with a card where few others had it. */
export class Outlook {
  /** How far on the position last judged is, by its order and by the steps that it took. */
  stage = 0;
  private readonly rarity = new Rarity(PLACES);

  forget(): void {
    this.rarity.forget();
  }

  /** `freeKings` is how many kings could get to the end of a row. */
  judge(cards: Uint8Array, freeKings: number, steps: number, detours: number): number {
    let total = COSTS.kingWithWayOut * freeKings + COSTS.step * steps + COSTS.detour * detours;
    let sorted = 0;
    let links = 0;
    for (let head = 0; head < PLACES; head += ACROSS) {
      const first = cards[head] ?? 0;
      const suit = rankOf(first) === LOWEST ? suitOf(first) : -1;
      let column = 0;
      while (suit >= 0 && column < FULL_ROW && cards[head + column] === first + column) column++;
      sorted += column;
      if (first === NO_CARD) total += COSTS.emptyHead;
      for (let left = column ? first + column - 1 : NO_CARD; column < ACROSS; column++) {
        const card = cards[head + column] ?? 0;
        total += PLACE_COSTS[16 * rankOf(card) + column] ?? 0;
        if (rankOf(left) === KING) total += costAfterKing(rankOf(card), column);
        else if (card === left + 1) links++;
        if (card !== NO_CARD && suitOf(card) === suit) {
          const late = column + LOWEST - rankOf(card);
          if (late >= 0) total += late ? COSTS.nearHome : COSTS.atHome;
        }
        left = card;
      }
    }
    this.stage = Math.floor(sorted + COSTS.linkStage * links + COSTS.stepStage * steps);
    total += COSTS.unsorted * (4 * FULL_ROW - sorted) + COSTS.linked * links;
    return total + COSTS.crowding * this.rarity.crowdingOf(cards, Math.floor(this.stage / BAND));
  }
}

/** By rank and column. */
const PLACE_COSTS = Float64Array.from({ length: 16 * 16 }, (_, i) => placeCost(i >> 4, i & 15));

function placeCost(rank: number, column: number): number {
  if (rank === 0) return 0;
  const late = column + LOWEST - rank;
  const last = rank === KING ? COSTS.lastKing : COSTS.lastRank * rank;
  return (
    (late < 0 ? COSTS.isEarly - COSTS.early * late : COSTS.late * late) +
    (column === FULL_ROW ? last : 0)
  );
}

function costAfterKing(rank: number, column: number): number {
  if (rank > 0) return COSTS.afterKing * (KING + 1 - rank);
  return column < FULL_ROW ? COSTS.gapAfterKing : 0;
}
