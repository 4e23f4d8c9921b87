import { isFaceUp, rankOf } from '../../core/engine/card';
import { mixed } from '../search/model';
import { CrowdedModel } from './crowded-model';
import { EMPTY, EMPTY_FED, type Stack } from './stacks';
import { HOMES, PILES, STOCK } from './stacks-model';

/** What it adds each time that the positions of a stage which share a trait double. */
const COSTS = { fed: 5.3, homes: 1, column: 3, shapes: 7.7, loose: 6, tops: 4, allLoose: 6.4 };
const SHAPE_SLOTS = 2 ** 20;

/**
 * For columns that are built in any suit but move in one. A position's shape leaves out the suit of
 * each card that fits where it lies. One shape comes in many mixtures of suits, so it is searched
 * again only with fewer changes of suit.
 */
export class ShapesModel extends CrowdedModel {
  protected readonly cardsPerStage = 16;
  /** By stack: hashes of its shape and of its loose cards, and how often its runs change suit. */
  private readonly shapes = [EMPTY, EMPTY_FED];
  private readonly loose = [0, 0];
  private readonly changes = [0, 0];
  /** By the hash of a position's shape: the fewest changes that it has come with. */
  private readonly fewest = new Uint8Array(SHAPE_SLOTS);

  override begin(): void {
    super.begin();
    this.shapes.length = this.loose.length = this.changes.length = EMPTY_FED + 1;
    this.fewest.fill(255);
  }

  override identify(key: Int32Array): void {
    const { child, shapes, fewest } = this;
    let shape = mixed(((child[HOMES] ?? 0) << 8) | (child[STOCK] ?? 0));
    let changes = 0;
    const spacing = this.spacing();
    for (let i = PILES; i < child.length; i++) {
      const stack = child[i] ?? 0;
      while (stack >= shapes.length) this.describe(shapes.length);
      shape = (shape + mixed((shapes[stack] ?? 0) + i * spacing)) | 0;
      changes += this.changes[stack] ?? 0;
    }
    const slot = shape & (SHAPE_SLOTS - 1);
    key[0] = shape;
    key[1] = fewest[slot] = Math.min(changes, fewest[slot] ?? 0);
  }

  protected crowding(): number {
    const { child, stacks } = this;
    const isFed = this.rules.fed !== undefined;
    const fed = isFed ? (child[PILES] ?? 0) : EMPTY_FED;
    const homes = child[HOMES] ?? 0;
    let tops = mixed(~rankOf(stacks.top(fed)));
    let shapes = 0;
    let loose = 0;
    let rarest = Infinity;
    for (let i = PILES + Number(isFed); i < child.length; i++) {
      const stack = child[i] ?? 0;
      tops = (tops + mixed(~rankOf(stacks.top(stack)))) | 0;
      shapes = (shapes + (this.shapes[stack] ?? 0)) | 0;
      loose = (loose + (this.loose[stack] ?? 0)) | 0;
      rarest = Math.min(rarest, this.meet(stack));
    }
    return (
      COSTS.fed * this.meet(fed) +
      COSTS.homes * this.meet(~homes) +
      COSTS.column * rarest +
      COSTS.shapes * this.meet(shapes) +
      COSTS.loose * this.meet(~loose) +
      COSTS.tops * this.meet(tops) +
      COSTS.allLoose * this.meet((loose + (this.loose[fed] ?? 0)) ^ homes)
    );
  }

  /** Stacks are numbered in order, so the one under it has been described. */
  private describe(stack: Stack): void {
    const { stacks, shapes, loose, changes } = this;
    const card = stacks.top(stack);
    const under = stacks.under(stack);
    const below = stacks.top(under);
    const fits = isFaceUp(below) && rankOf(below) === rankOf(card) + 1;
    const looseUnder = loose[under] ?? 0;
    shapes.push(mixed(~(shapes[under] ?? 0) + (fits ? 0 : card << 8)) >> 1);
    loose.push(fits || under === EMPTY ? looseUnder : mixed(looseUnder + card) >> 1);
    changes.push((changes[under] ?? 0) + Number(fits && stacks.run(stack) === 1));
  }
}
