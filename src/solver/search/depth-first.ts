import type { Model } from './model';
import { Rows } from './rows';
import { GRAIN, Search } from './search';

const SLOT = 0;
const STEP = 1;
const DEPTH = 2;
const PRIORITY = 3;
const ENTRY_WORDS = 4;

/** Tries the best-looking child first, and keeps only a key for each position that it has left. */
export class DepthFirst extends Search {
  private readonly states: Rows;
  /** Children that wait their turn. Siblings are sorted here, while their states stay put. */
  private readonly stack: Rows;
  private readonly path: Rows;
  private readonly entry = new Int32Array(ENTRY_WORDS);
  private height = 1;
  private firstSibling = 0;
  private slots = 1;
  private depth = 0;

  constructor(model: Model, bytes: number) {
    super(model, bytes * 0.8);
    const capacity = Math.floor((bytes * 0.2) / (model.child.byteLength + 4 * ENTRY_WORDS + 8));
    this.states = new Rows(model.child.length, capacity);
    this.stack = new Rows(ENTRY_WORDS, capacity);
    this.path = new Rows(2, capacity);
    this.begin();
    this.states.write(0, model.child);
    this.path.set(0, SLOT, 1);
  }

  protected expandNext(): void {
    const { stack, path } = this;
    if (this.height === 0) {
      this.ending = { kind: 'exhausted' };
      return;
    }
    const top = (this.firstSibling = --this.height);
    const depth = (this.depth = stack.get(top, DEPTH));
    if (this.seen.isFull || depth + 1 >= path.capacity) {
      this.ending = { kind: 'out-of-memory' };
      return;
    }
    path.set(depth, STEP, stack.get(top, STEP));
    this.states.read(stack.get(top, SLOT), this.model.parent);
    // The path notes where each generation's states end, which is where the next may begin.
    this.slots = path.get(depth, SLOT);
    this.model.expand(this);
    path.set(depth + 1, SLOT, this.slots);
  }

  protected keep(step: number, _cost: number, distance: number): void {
    const { stack, entry } = this;
    if (this.slots === this.states.capacity) {
      this.ending = { kind: 'out-of-memory' };
      return;
    }
    const priority = Math.round(distance * GRAIN);
    let at = this.height++;
    for (; at > this.firstSibling && stack.get(at - 1, PRIORITY) <= priority; at--) {
      stack.read(at - 1, entry);
      stack.write(at, entry);
    }
    entry[SLOT] = this.slots;
    entry[STEP] = step;
    entry[DEPTH] = this.depth + 1;
    entry[PRIORITY] = priority;
    stack.write(at, entry);
    this.states.write(this.slots++, this.model.child);
  }

  protected stepsToParent(): number[] {
    return Array.from({ length: this.depth }, (_, i) => this.path.get(i + 1, STEP));
  }
}
