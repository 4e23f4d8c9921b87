import { type Card, NO_CARD } from '../../core/engine/card';
import type { Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import { mixed, type Visitor } from '../../solver/search/model';
import { Rows } from '../../solver/search/rows';
import { LineModel, match, stepOf } from './model';

// The words of an edge. Its parts are the two or three edges on which a move was made to give it.
const [FROM, CARD, TO, FIRST_PART] = [0, 1, 2, 3];
const EDGE_WORDS = 6;
/** Edge 0 stands for the start of the search, and so never is a part. */
const NO_PART = 0;
const MOST_EDGES = 400_000;

/** A place between two cards. */
interface Junction {
  /** How many leaps it is from one of the starting line. */
  readonly depth: number;
  readonly edgesIn: number[];
  readonly edgesOut: number[];
}

interface Edge {
  readonly from: number;
  readonly card: Card;
  readonly to: number;
  readonly parts: readonly number[];
}

/**
 * Every line that can be reached with leaps of two, as the paths through one graph whose edges are
 * cards. A move on two or three edges in a row adds a way round them, which serves all the lines
 * through them at once. So moves in different parts of the line add up and do not multiply.
 *
 * The search's positions are edges. It has won when one edge spans the graph, and lost when no move
 * gives a new edge.
 */
export class LineGraphModel extends LineModel {
  private readonly cards: readonly Card[];
  private readonly edges = new Rows(EDGE_WORDS, MOST_EDGES);
  private edgeCount = 0;
  private junctions: Junction[] = [];
  /** The junctions that leaps have made, by the junction and the card that each lies next to. */
  private readonly made = new Map<number, number>();
  private readonly win = new Int32Array(EDGE_WORDS);

  constructor(game: Game, start: Table) {
    super(game, start, 4 * EDGE_WORDS);
    this.cards = this.line.map((pile) => start.top(pile)).filter((card) => card !== NO_CARD);
  }

  get isFull(): boolean {
    return this.edgeCount === MOST_EDGES;
  }

  begin(): void {
    this.edgeCount = 0;
    this.made.clear();
    this.junctions = [];
    for (let i = 0; i <= this.cards.length; i++) this.addJunction(0);
    this.child.fill(0);
  }

  expand(visitor: Visitor): void {
    if (this.isFull) return;
    const edge = this.edgeCount++;
    this.edges.write(edge, this.parent);
    if (edge === NO_PART) {
      this.cards.forEach((card, i) => {
        this.offer(visitor, i, card, i + 1);
      });
      return;
    }
    const before = this.junctionAt(edge, FROM);
    const after = this.junctionAt(edge, TO);
    before.edgesOut.push(edge);
    after.edgesIn.push(edge);
    for (const left of before.edgesIn) {
      this.cover(visitor, left, edge);
      for (const far of this.junctionAt(left, FROM).edgesIn) this.leap(visitor, far, left, edge);
      for (const right of after.edgesOut) this.leap(visitor, left, edge, right);
    }
    for (const right of after.edgesOut) {
      this.cover(visitor, edge, right);
      for (const far of this.junctionAt(right, TO).edgesOut) this.leap(visitor, edge, right, far);
    }
  }

  override identify(key: Int32Array): void {
    const { child } = this;
    const start = mixed(((child[FROM] ?? 0) << 6) | (child[CARD] ?? 0));
    key[0] = mixed(start + (child[TO] ?? 0));
    key[1] = start;
  }

  isWon(): boolean {
    const isWon = this.child[FROM] === 0 && this.child[TO] === this.cards.length;
    if (isWon) this.win.set(this.child);
    return isWon;
  }

  /** Most wins need few leaps within leaps. */
  distance(): number {
    return this.depthOf(this.child[FROM] ?? 0) + this.depthOf(this.child[TO] ?? 0);
  }

  /** Takes moves back from the winning edge until the path is the starting line. */
  override movesFor(): Move[] {
    const path = [edgeOf(this.win)];
    const steps: number[] = [];
    while (path.length < this.cards.length) {
      const undone = path.some((edge, i) => {
        const parts = edge.parts.map((part) => this.edgeAt(part));
        const to = parts.at(-1)?.card === edge.card ? i : i - 1;
        if (to < 0 || !isResultOf(parts, path.slice(to, to + parts.length - 1))) return false;
        path.splice(to, parts.length - 1, ...parts);
        steps.unshift(stepOf(to + parts.length - 1, to));
        return true;
      });
      if (!undone) break;
    }
    return super.movesFor(steps);
  }

  private cover(visitor: Visitor, covered: number, moved: number): void {
    const { edges } = this;
    const card = edges.get(moved, CARD);
    if (!match(edges.get(covered, CARD), card)) return;
    this.offer(visitor, edges.get(covered, FROM), card, edges.get(moved, TO), covered, moved);
  }

  /**
   * A leap leaves two cards, with a junction between them. That is shared by every leap that lands the
   * same card in the same place, or else by every leap that leaves the same card in the same place.
   */
  private leap(visitor: Visitor, covered: number, passed: number, moved: number): void {
    const { edges } = this;
    const card = edges.get(moved, CARD);
    if (!match(edges.get(covered, CARD), card)) return;
    const from = edges.get(covered, FROM);
    const to = edges.get(moved, TO);
    const left = edges.get(passed, CARD);
    const isByLanding = this.depthOf(from) <= this.depthOf(to);
    const name = isByLanding ? (from << 7) | card : (to << 7) | 64 | left;
    let between = this.made.get(name);
    if (between === undefined) {
      between = this.addJunction(this.depthOf(isByLanding ? from : to) + 1);
      this.made.set(name, between);
      if (isByLanding) this.offer(visitor, from, card, between);
      else this.offer(visitor, between, left, to);
    }
    if (isByLanding) this.offer(visitor, between, left, to, covered, passed, moved);
    else this.offer(visitor, from, card, between, covered, passed, moved);
  }

  private offer(
    visitor: Visitor,
    from: number,
    card: Card,
    to: number,
    first = NO_PART,
    second = NO_PART,
    third = NO_PART,
  ): void {
    const { child } = this;
    child[FROM] = from;
    child[CARD] = card;
    child[TO] = to;
    child[FIRST_PART] = first;
    child[FIRST_PART + 1] = second;
    child[FIRST_PART + 2] = third;
    visitor.visit(0, 0);
  }

  private addJunction(depth: number): number {
    return this.junctions.push({ depth, edgesIn: [], edgesOut: [] }) - 1;
  }

  private depthOf(junction: number): number {
    return this.junctions[junction]?.depth ?? 0;
  }

  private junctionAt(edge: number, end: number): Junction {
    return this.junctions[this.edges.get(edge, end)] as Junction;
  }

  private edgeAt(edge: number): Edge {
    const words = new Int32Array(EDGE_WORDS);
    this.edges.read(edge, words);
    return edgeOf(words);
  }
}

function edgeOf([from = 0, card = 0, to = 0, ...parts]: Int32Array): Edge {
  return { from, card, to, parts: parts.filter((part) => part !== NO_PART) };
}

/** Whether the move of the last of `parts` onto the first gives exactly these edges. */
function isResultOf(parts: readonly Edge[], edges: readonly Edge[]): boolean {
  return (
    parts.length > 0 &&
    edges[0]?.from === parts[0]?.from &&
    edges.at(-1)?.to === parts.at(-1)?.to &&
    edges.every(({ card }, i) => card === parts.at(-1 - i)?.card)
  );
}
