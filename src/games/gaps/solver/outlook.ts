import { type Card, KING, NO_CARD, rankOf, suitOf } from '../../../core/engine/card';
import { Rarity } from '../../../solver/guides/rarity';
import { ACROSS, following, FULL_ROW, LOWEST, PLACES } from '../rows';

/** What adds to the distance. They were fitted by trial on whole searches. */
const COSTS = {
  unsorted: 0.97,
  // These are for a card outside its row's sequence.
  linked: -0.3,
  /** For each place that it lies to the right of where its rank belongs. */
  late: 0.245,
  /** Any card to the left has to leave before the sequence can get to where it belongs. */
  isEarly: 0.6,
  /** For each card of its suit that has to move to get it out, and again up to how early it is. */
  escape: 0.25,
  earlyEscape: 0.17,
  /** It is in its rank's column of another suit's row. */
  isLevel: 0.3,
  /** It is in its own suit's row, at its place or beyond. */
  nearHome: -0.22,
  /** For each rank of a card that cannot be followed, at the end of a row. */
  lastRank: 0.07,
  lastKing: -0.75,
  /** For each card that must follow one which lies after a king. */
  afterKing: 0.14,
  gapAfterKing: 0.86,
  /** A move that is waiting has still to show what it costs. */
  openGap: 1.17,
  emptyHead: 1.77,
  // And these are for the position as a whole.
  kingWithWayOut: -0.8,
  detour: 1.26,
  step: -0.19,
  /** Each time that the positions like this one double. */
  crowding: 1.15,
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
  /** By card: how far right of its place it lies. One that is level in another row counts as early. */
  private readonly lateness = new Int8Array(64);
  private readonly earlyCards = new Uint8Array(PLACES);

  forget(): void {
    this.rarity.forget();
  }

  /** `freeKings` is how many kings could get to the end of a row. */
  judge(cards: Uint8Array, freeKings: number, steps: number, detours: number): number {
    const { lateness, earlyCards } = this;
    let total = COSTS.kingWithWayOut * freeKings + COSTS.step * steps + COSTS.detour * detours;
    let sorted = 0;
    let links = 0;
    let early = 0;
    for (let head = 0; head < PLACES; head += ACROSS) {
      const first = cards[head] ?? 0;
      const suit = rankOf(first) === LOWEST ? suitOf(first) : -1;
      let column = 0;
      while (suit >= 0 && column < FULL_ROW && cards[head + column] === first + column) column++;
      sorted += column;
      if (first === NO_CARD) total += COSTS.emptyHead;
      let left = column ? first + column - 1 : NO_CARD;
      for (lateness[left] = 0; column < ACROSS; column++) {
        const card = cards[head + column] ?? 0;
        const late = column + LOWEST - rankOf(card);
        total += PLACE_COSTS[16 * rankOf(card) + column] ?? 0;
        if (rankOf(left) === KING) total += costAfterKing(rankOf(card), column);
        else if (card === left + 1) links++;
        lateness[card] = late;
        if (card === NO_CARD) {
          if (following(left) !== NO_CARD) total += COSTS.openGap;
        } else if (late < 0) {
          earlyCards[early++] = card;
        } else if (suitOf(card) === suit) {
          total += COSTS.nearHome;
        } else if (late === 0) {
          total += COSTS.isLevel;
          lateness[card] = -1;
        }
        left = card;
      }
    }
    for (let i = 0; i < early; i++) total += this.costOfEscape(earlyCards[i] ?? 0);
    this.stage = Math.floor(sorted + COSTS.linkStage * links + COSTS.stepStage * steps);
    total += COSTS.unsorted * (4 * FULL_ROW - sorted) + COSTS.linked * links;
    return total + COSTS.crowding * this.rarity.crowdingOf(cards, Math.floor(this.stage / BAND));
  }

  /**
   * A card that moves becomes as late as the one that it follows. So an early card gets clear only
   * behind a lower card of its suit which is not early, and has room for it in its row.
   */
  private costOfEscape(card: Card): number {
    const { lateness } = this;
    const rank = rankOf(card);
    let moves = 1;
    for (; rank - moves > LOWEST; moves++) {
      const late = lateness[card - moves] ?? 0;
      if (late >= 0 && rank + late <= KING + 1) break;
    }
    return COSTS.escape * moves + COSTS.earlyEscape * Math.min(moves, -(lateness[card] ?? 0));
  }
}

/** By rank and column. */
const PLACE_COSTS = Float64Array.from({ length: 16 * 16 }, (_, i) => placeCost(i >> 4, i & 15));

function placeCost(rank: number, column: number): number {
  if (rank === 0) return 0;
  const late = column + LOWEST - rank;
  const last = rank === KING ? COSTS.lastKing : COSTS.lastRank * rank;
  return (late < 0 ? COSTS.isEarly : COSTS.late * late) + (column === FULL_ROW ? last : 0);
}

function costAfterKing(rank: number, column: number): number {
  if (rank > 0) return COSTS.afterKing * (KING + 1 - rank);
  return column < FULL_ROW ? COSTS.gapAfterKing : 0;
}
