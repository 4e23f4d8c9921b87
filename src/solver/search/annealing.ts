import { seededRandom } from '../../core/engine/random';
import type { Model } from './model';
import { Rows } from './rows';
import { Search } from './search';

interface Settings {
  readonly noise?: number;
}

const CHANCES = 2 ** 24;

/**
 * Simulated annealing at one temperature, for a model of whole plans that offers one random change
 * at a time. It takes every change for the better, and some for the worse. It can only find wins.
 */
export class Annealing extends Search {
  private readonly random = seededRandom(1);
  private readonly taken: Rows;
  private readonly noise: number;
  private depth = 0;
  private distance: number;

  constructor(model: Model, bytes: number, { noise = 2 }: Settings) {
    super(model, 0);
    this.taken = new Rows(1, Math.floor(bytes / 16));
    this.noise = noise;
    this.begin();
    this.distance = model.distance();
    model.parent.set(model.child);
  }

  /**
   * Nothing is remembered: a plan that comes round again is judged again. A plan has no length, so
   * `cost` says how many more positions it counts as, if it is slow to judge.
   */
  override visit(step: number, cost: number): void {
    this.positions += 1 + cost;
    this.judge(step, cost);
  }

  protected expandNext(): void {
    if (this.depth === this.taken.capacity) this.ending = { kind: 'out-of-memory' };
    else this.model.expand(this);
  }

  protected keep(step: number, _cost: number, distance: number): void {
    const chance = Math.exp((this.distance - distance) / this.noise);
    if (chance < 1 && this.random(CHANCES) >= chance * CHANCES) return;
    this.distance = distance;
    this.taken.set(this.depth++, 0, step);
    this.model.parent.set(this.model.child);
  }

  protected stepsToParent(): number[] {
    return Array.from({ length: this.depth }, (_, i) => this.taken.get(i, 0));
  }
}
