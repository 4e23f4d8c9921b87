import { mixed } from '../search/model';
import { cardsAway, doublings } from './bits';
import { HOMES, PILES, StacksModel, STOCK } from './stacks-model';

/** What it adds each time that the positions of a stage which share a trait double. */
const COSTS = { fed: 3.3, homes: 3.6, buried: 3.3, column: 2.2 };
const COUNTS = 2 ** 18;

/**
 * For a search by stages, where the stock is drawn onto one pile. Small choices fill a stage with
 * near copies, so a position pays for what it shares with earlier ones.
 */
export class CrowdedModel extends StacksModel {
  /** By the hash of a stage and a trait: the positions that have had it. */
  private readonly counts = new Int32Array(COUNTS);

  override begin(): void {
    super.begin();
    this.counts.fill(0);
  }

  /** The cards drawn, and after the last of those every fourth card that is home. */
  override stage(): number {
    const { child, stock } = this;
    const left = child[STOCK] ?? 0;
    if (left > 0) return stock.length - left;
    const homes = child[HOMES] ?? 0;
    return stock.length + ((104 - cardsAway(homes & 0xffff) - cardsAway(homes >>> 16)) >> 2);
  }

  override distance(): number {
    return this.disorder() + this.crowding();
  }

  protected disorder(): number {
    return super.distance();
  }

  /** Counts the position too. */
  private crowding(): number {
    const { child, stacks } = this;
    const salt = mixed(this.stage() + 1);
    let buried = 0;
    let rarest = Infinity;
    for (let i = PILES + 1; i < child.length; i++) {
      let stack = child[i] ?? 0;
      rarest = Math.min(rarest, this.count(salt + stack));
      for (let left = stacks.run(stack); left > 1; left--) stack = stacks.under(stack);
      buried = (buried + mixed(stack)) | 0;
    }
    return (
      COSTS.fed * doublings(this.count(salt + (child[PILES] ?? 0))) +
      COSTS.homes * doublings(this.count(~salt + (child[HOMES] ?? 0))) +
      COSTS.buried * doublings(this.count(salt ^ buried)) +
      COSTS.column * doublings(rarest)
    );
  }

  private count(trait: number): number {
    const at = mixed(trait) & (COUNTS - 1);
    return (this.counts[at] = (this.counts[at] ?? 0) + 1);
  }
}
