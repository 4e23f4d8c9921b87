import { KeySet } from './key-set';
import type { Model, Visitor } from './model';

export type Ending =
  | { readonly kind: 'won'; readonly steps: readonly number[] }
  /** Every position that the model can reach has been tried. */
  | { readonly kind: 'exhausted' }
  | { readonly kind: 'out-of-memory' };

/** Priorities are whole numbers, in these parts of a unit of distance. */
export const GRAIN = 64;

/** What the searches share. Each can be paused between any two expansions. */
export abstract class Search implements Visitor {
  /** How many children it has looked at, repeats included. */
  positions = 0;
  protected ending: Ending | undefined;
  protected readonly seen: KeySet;
  protected readonly key = new Int32Array(2);

  constructor(
    protected readonly model: Model,
    keyBytes: number,
  ) {
    this.seen = new KeySet(keyBytes);
  }

  /** Goes on for about this many positions, or to its end. */
  advance(positions: number): Ending | undefined {
    const until = this.positions + positions;
    while (!this.ending && this.positions < until) this.expandNext();
    if (this.ending?.kind === 'exhausted' && this.model.isFull) return { kind: 'out-of-memory' };
    return this.ending;
  }

  visit(step: number, cost: number): void {
    if (this.ending) return;
    this.positions++;
    const { model, key } = this;
    model.identify(key);
    if (this.seen.add(key[0] ?? 0, key[1] ?? 0)) this.judge(step, cost);
  }

  protected judge(step: number, cost: number): void {
    const { model } = this;
    if (model.isWon()) {
      this.ending = { kind: 'won', steps: [...this.stepsToParent(), step] };
      return;
    }
    const distance = model.distance();
    if (distance !== Infinity) this.keep(step, cost, distance);
  }

  /** Forgets every position, and leaves the start as the model's child. */
  protected begin(): void {
    const { model, key } = this;
    this.positions++;
    this.seen.clear();
    model.begin();
    model.identify(key);
    this.seen.add(key[0] ?? 0, key[1] ?? 0);
    if (model.isWon()) this.ending = { kind: 'won', steps: [] };
    else if (model.distance() === Infinity) this.ending = { kind: 'exhausted' };
  }

  protected abstract expandNext(): void;
  /** Stores the model's child, which is new and neither won nor known to be lost. */
  protected abstract keep(step: number, cost: number, distance: number): void;
  protected abstract stepsToParent(): number[];
}
