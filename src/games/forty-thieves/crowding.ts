import { doublings } from '../../solver/guides/bits';
import type { Stacks } from '../../solver/guides/stacks';
import { HOMES, PILES } from '../../solver/guides/stacks-model';
import { mixed } from '../../solver/search/model';

/** What it adds each time that the positions of a stage which share a trait double. */
const COSTS = { waste: 3.3, homes: 3.6, buried: 3.3, column: 2.2 };
const COUNTS = 2 ** 18;

/** Small choices fill a stage with near copies, so a position pays for what it shares with earlier ones. */
export class Crowding {
  /** By the hash of a stage and a trait: the positions that have had it. */
  private readonly counts = new Int32Array(COUNTS);

  forget(): void {
    this.counts.fill(0);
  }

  /** Counts the position too. */
  costOf(position: Int32Array, stacks: Stacks, stage: number): number {
    const salt = mixed(stage + 1);
    let buried = 0;
    let rarest = Infinity;
    for (let i = PILES + 1; i < position.length; i++) {
      let stack = position[i] ?? 0;
      rarest = Math.min(rarest, this.count(salt + stack));
      for (let left = stacks.run(stack); left > 1; left--) stack = stacks.under(stack);
      buried = (buried + mixed(stack)) | 0;
    }
    return (
      COSTS.waste * doublings(this.count(salt + (position[PILES] ?? 0))) +
      COSTS.homes * doublings(this.count(~salt + (position[HOMES] ?? 0))) +
      COSTS.buried * doublings(this.count(salt ^ buried)) +
      COSTS.column * doublings(rarest)
    );
  }

  private count(trait: number): number {
    const at = mixed(trait) & (COUNTS - 1);
    return (this.counts[at] = (this.counts[at] ?? 0) + 1);
  }
}
