import { Rows } from './rows';

const PARENT = 0;
const STEP = 1;
const MOVES = 2;

/** The way to each node from node 0, the start. */
export class Trail {
  static readonly NODE_BYTES = 12;
  private readonly links: Rows;

  constructor(readonly capacity: number) {
    this.links = new Rows(3, capacity);
  }

  link(node: number, parent: number, step: number, moves: number): void {
    this.links.set(node, PARENT, parent);
    this.links.set(node, STEP, step);
    this.links.set(node, MOVES, moves);
  }

  parentOf(node: number): number {
    return this.links.get(node, PARENT);
  }

  stepTo(node: number): number {
    return this.links.get(node, STEP);
  }

  movesTo(node: number): number {
    return this.links.get(node, MOVES);
  }

  stepsTo(node: number): number[] {
    const steps: number[] = [];
    for (let at = node; at > 0; at = this.parentOf(at)) steps.push(this.stepTo(at));
    return steps.reverse();
  }
}
