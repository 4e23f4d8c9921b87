import { mixed } from '../search/model';
import { cardsAway, doublings } from './bits';
import { HOMES, StacksModel, STOCK } from './stacks-model';

const COUNTS = 2 ** 18;

/**
 * For a search with a stage for each turn of the stock. Small choices fill a stage with near
 * copies, so a position pays for what it shares with earlier ones.
 */
export abstract class CrowdedModel extends StacksModel {
  /** After the last draw, a new stage starts each time that so many more cards are home. */
  protected abstract readonly cardsPerStage: number;
  /** By the hash of a stage and a trait: the positions that have had it. */
  private readonly counts = new Int32Array(COUNTS);
  private salt = 0;

  override begin(): void {
    super.begin();
    this.counts.fill(0);
  }

  override stage(): number {
    const { child, stock } = this;
    const left = child[STOCK] ?? 0;
    if (left > 0) return stock.length - left;
    const homes = child[HOMES] ?? 0;
    const home = 104 - cardsAway(homes & 0xffff) - cardsAway(homes >>> 16);
    return stock.length + Math.floor(home / this.cardsPerStage);
  }

  override distance(): number {
    this.salt = mixed(this.stage() + 1);
    return this.disorder() + (this.costs.crowding ?? 1) * this.crowding();
  }

  protected disorder(): number {
    return super.distance();
  }

  /** What the child pays for its traits, each of which it must `meet` once. */
  protected abstract crowding(): number;

  /** Counts the trait, and returns how often its count in this stage has doubled. */
  protected meet(trait: number): number {
    const at = mixed(this.salt + trait) & (COUNTS - 1);
    return doublings((this.counts[at] = (this.counts[at] ?? 0) + 1));
  }
}
