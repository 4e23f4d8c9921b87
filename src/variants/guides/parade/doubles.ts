import { faceOf } from '../../../engine/card';
import type { Table } from '../../../engine/table';
import type { Model, Visitor } from '../../../solver/search/model';
import { Relaxation } from '../byte-model';
import { FACES, type Rehearsal } from './rehearsal';

/**
 * An easier game, in which every base finds a place at once. All that is left to choose is which
 * of two like cards is played second. A position says that for some faces, and a rehearsal shows
 * for which others it needs saying.
 */
export class Doubles extends Relaxation implements Model {
  /** By the offset of a card, that of its double. */
  private readonly doubles: readonly number[];
  private isLost = false;

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly start: Table,
  ) {
    super(FACES);
    const faces = [...start.bytes].map(faceOf);
    this.doubles = faces.map((card, at) =>
      faces.findIndex((other, i) => other === card && i !== at && i >= start.start(0)),
    );
  }

  begin(): void {
    this.next.fill(0);
    this.isLost = this.rehearsal.loses(this.start, this.next);
  }

  /** Branches on a pair for which one choice loses at once, or else on the latest. */
  expand(visitor: Visitor): void {
    this.rehearsal.loses(this.start, this.here);
    const pairs = this.rehearsal.early.map((at) => [at, this.doubles[at] ?? 0]).reverse();
    const loses = (at: number): boolean => {
      // Visiting the parent again charges the budget for the rehearsal.
      this.child.set(this.parent);
      visitor.visit(0, 0);
      return this.makeSecond(at);
    };
    for (const at of pairs.find((pair) => pair.some(loses)) ?? pairs[0] ?? []) {
      this.makeSecond(at);
      visitor.visit(at, 1);
    }
  }

  isWon(): boolean {
    return !this.isLost && this.rehearsal.early.length === 0;
  }

  distance(): number {
    return this.isLost ? Infinity : this.rehearsal.early.length;
  }

  /** Writes the child, and returns whether it is lost. */
  private makeSecond(at: number): boolean {
    this.child.set(this.parent);
    this.next[faceOf(this.start.bytes[at] ?? 0)] = at;
    return (this.isLost = this.rehearsal.loses(this.start, this.next));
  }
}
