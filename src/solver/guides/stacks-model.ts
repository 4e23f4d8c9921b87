import { ACE, type Card, faceOf, KING, rankOf, suitOf } from '../../core/engine/card';
import type { Move } from '../../core/engine/rule';
import type { Pile, Table } from '../../core/engine/table';
import { type Game, pilesOf } from '../../core/engine/variant';
import type { Link } from '../../core/rules/links';
import type { Pruning } from '../guide';
import { mixed, type Visitor } from '../search/model';
import { ALL_HOME, bitCount, highestBit, lowestBit, lowestHeight, nibble } from './bits';
import { FITTING, lieTable, pairOf, pairTable, SNUG } from './pairs';
import { PackedModel } from './packed-model';
import { EMPTY, EMPTY_FED, type Pairs, type Stack, type StackCosts, Stacks } from './stacks';

/** What adds to the distance: the stacks, and then the table as a whole. */
export interface TableCosts extends StackCosts {
  /** No column is empty. */
  readonly noSpace?: number;
  /** In a `CrowdedModel`, how much its crowding counts, if not 1. */
  readonly crowding?: number;
}

/** The rules of a game of columns, which has no cells or reserve and goes through its stock once. */
export interface ColumnRules {
  readonly on: Pick<Link, 'fits'>;
  /** What moves together. If `needsRoom`, a run is only as long as the spaces can move. */
  readonly run: Pick<Link, 'fits'>;
  readonly needsRoom?: boolean;
  readonly spaces: 'any' | 'kings' | 'none';
  /** The one pile that the stock is drawn onto. Without it, the stock deals to every column. */
  readonly fed?: Pile | undefined;
  /** The stock does not deal while a column is empty. */
  readonly fillsFirst?: boolean;
  /** Columns are told apart while the stock deals to them, which is worth its cost where moves are few. */
  readonly mindsPlaces?: boolean;
  /**
   * Straight after a draw, only moves from or to the `fed` pile are tried. The others could have been
   * made before it, so this loses no win in a search that can go back there.
   */
  readonly foldsDraws?: boolean;
  /** No move is left out. It needs a `fed` column or `mindsPlaces`, and runs that move without room. */
  readonly triesEveryMove?: boolean;
  /** How far over the lowest foundation a card goes up at once. Without it, whole runs leave instead. */
  readonly lead?: number | undefined;
}

// The words of a position are these and then the piles' stacks, with the fed one first.
/** Two heights for each suit. The second is the lower, and with one deck the only one. */
export const HOMES = 0;
export const STOCK = 1;
/** 1 straight after a draw that is folded. It is no part of the key. */
const DREW = 2;
export const PILES = 3;

/** A step is a number of cards and two piles, of which the second may be `UP`, or it is this. */
const DEAL = -1;
const UP = 15;

/**
 * Unless it `triesEveryMove`, it finds wins only: it may treat the columns as alike even while the
 * stock deals to them, and leaves out moves that seldom help.
 */
export class StacksModel extends PackedModel {
  protected readonly stacks: Stacks;
  private readonly piles: readonly Pile[];
  private readonly homes: readonly Pile[];
  protected readonly stock: readonly Card[];
  private readonly stockPile: Pile;
  /** The place of the first column among the piles, which is 1 after a waste. */
  private readonly firstColumn: number;
  /** By rank, a bit for each column that ends in it. */
  private readonly endingIn = new Int32Array(KING + 2);
  /** The cards that are being moved, from the top down. */
  private readonly hand = new Uint8Array(104);

  constructor(
    game: Game,
    start: Table,
    protected readonly rules: ColumnRules,
    private readonly pairs: Pairs,
    protected readonly costs: TableCosts,
  ) {
    const piles = [...pilesOf(game, 'waste'), ...pilesOf(game, 'column')];
    super(game, start, 4 * (PILES + piles.length));
    this.stacks = new Stacks(pairs, costs);
    this.piles = piles;
    this.firstColumn = pilesOf(game, 'waste').length;
    this.homes = pilesOf(game, 'foundation');
    this.stockPile = game.stock;
    this.stock = start.cards(game.stock).map(faceOf);
  }

  get isFull(): boolean {
    return this.stacks.isFull;
  }

  begin(): void {
    const { child, start, stacks, homes } = this;
    stacks.tidy();
    child[STOCK] = this.stock.length;
    child[DREW] = 0;
    child[HOMES] = homes.length > 4 ? 0 : ALL_HOME;
    if (this.rules.lead !== undefined) {
      for (const card of homes.flatMap((home) => start.cards(home))) this.sendUp(card);
    }
    this.piles.forEach((pile, i) => {
      const empty = pile === this.rules.fed ? EMPTY_FED : EMPTY;
      child[PILES + i] = start.cards(pile).reduce((stack, card) => stacks.with(stack, card), empty);
    });
  }

  expand(visitor: Visitor): void {
    const { parent, stacks, endingIn, rules } = this;
    const isFolded = parent[DREW] === 1;
    parent[DREW] = 0;
    if (stacks.isFull) return;
    const sources = isFolded ? 1 : this.piles.length;
    if (rules.lead !== undefined && this.visitUps(sources, rules.lead, visitor)) return;
    for (let rank = ACE; rank <= KING; rank++) endingIn[rank] = 0;
    let spaces = 0;
    for (let pile = this.firstColumn; pile < this.piles.length; pile++) {
      const rank = rankOf(stacks.top(parent[PILES + pile] ?? 0));
      if (rank === 0) spaces |= 1 << pile;
      else endingIn[rank] = (endingIn[rank] ?? 0) | (1 << pile);
    }
    if (rules.spaces === 'none') spaces = 0;
    for (let pile = 0; pile < sources; pile++) this.visitPile(pile, spaces, visitor);
    if (isFolded && this.firstColumn === 0) this.visitMovesOntoFed(visitor);
    if (parent[STOCK] && !(rules.fillsFirst && spaces)) this.deal(visitor);
  }

  isWon(): boolean {
    const { child } = this;
    for (let i = PILES; i < child.length; i++) if ((child[i] ?? 0) > EMPTY_FED) return false;
    return child[STOCK] === 0;
  }

  distance(): number {
    const { child, stacks } = this;
    let total = 0;
    let crowding = this.costs.noSpace ?? 0;
    for (let i = PILES; i < child.length; i++) {
      total += stacks.cost(child[i] ?? 0);
      if (child[i] === EMPTY) crowding = 0;
    }
    return total + crowding;
  }

  stage(): number {
    return this.child[STOCK] ?? 0;
  }

  override identify(key: Int32Array): void {
    const { child } = this;
    let low = mixed(~(child[STOCK] ?? 0));
    let high = low;
    const spacing = this.spacing();
    for (let i = PILES; i < child.length; i++) {
      const hash = mixed((child[i] ?? 0) + (i - 1) * spacing);
      low = (low + hash) | 0;
      high = (high + Math.imul(hash ^ (hash >>> 15), 0x27d4eb2f)) | 0;
    }
    key[0] = low;
    key[1] = high;
  }

  /** What a key adds to a stack for each place along the columns. It is 0 where they are alike. */
  protected spacing(): number {
    return this.rules.mindsPlaces && this.child[STOCK] ? 1 << 20 : 0;
  }

  protected isStep(step: number, { from, to, count }: Move): boolean {
    if (step === DEAL) return from === this.stockPile;
    const isTarget = (step & 15) === UP ? this.homes.includes(to) : to === this.piles[step & 15];
    return isTarget && from === this.piles[(step >> 4) & 15] && count === step >> 8;
  }

  private canGoUp(card: Card): boolean {
    const homes = this.parent[HOMES] ?? 0;
    const height = rankOf(card) - 1;
    return nibble(homes, suitOf(card)) === height || nibble(homes, suitOf(card) + 4) === height;
  }

  private sendUp(card: Card): void {
    const homes = this.child[HOMES] ?? 0;
    const home = suitOf(card) + (nibble(homes, suitOf(card)) === rankOf(card) - 1 ? 0 : 4);
    this.child[HOMES] = homes + (1 << (4 * home));
  }

  /** From so many piles. Returns whether one of the cards was safe, and so is the only one to try. */
  private visitUps(piles: number, lead: number, visitor: Visitor): boolean {
    const { parent, child, stacks } = this;
    const homes = parent[HOMES] ?? 0;
    const lowest = lowestHeight(homes >> 16);
    let able = 0;
    let isSafe = false;
    for (let pile = 0; pile < piles && !isSafe; pile++) {
      const card = stacks.top(parent[PILES + pile] ?? 0);
      if (!this.canGoUp(card)) continue;
      isSafe = rankOf(card) <= Math.min(lowest + lead, nibble(homes, suitOf(card) + 4) + 1);
      able = (isSafe ? 0 : able) | (1 << pile);
    }
    for (; able !== 0; able &= able - 1) {
      const pile = lowestBit(able);
      const stack = parent[PILES + pile] ?? 0;
      this.copyParent();
      this.sendUp(stacks.top(stack));
      child[PILES + pile] = stacks.shown(stacks.under(stack));
      visitor.visit((1 << 8) | (pile << 4) | UP, 1);
    }
    return isSafe;
  }

  private visitMovesOntoFed(visitor: Visitor): void {
    const { endingIn } = this;
    for (let rank = ACE; rank <= KING; rank++) endingIn[rank] = (endingIn[rank] ?? 0) & 1;
    for (let pile = 1; pile < this.piles.length; pile++) this.visitPile(pile, 0, visitor);
  }

  private visitPile(from: number, spaces: number, visitor: Visitor): void {
    const { parent, stacks, hand, rules } = this;
    const { lies } = this.pairs;
    let rest = parent[PILES + from] ?? 0;
    const run = stacks.run(rest);
    const room = rules.needsRoom ? 1 << (rules.spaces === 'any' ? bitCount(spaces) : 0) : run;
    const most = Math.min(run, from < this.firstColumn ? 1 : room);
    for (let count = 1; count <= most; count++) {
      const card = (hand[count - 1] = stacks.top(rest));
      rest = stacks.under(rest);
      const under = stacks.top(rest);
      // Where a run moves card by card, a long one has to be taken apart.
      const isSplit =
        !rules.triesEveryMove &&
        count < run &&
        run <= room &&
        from >= this.firstColumn &&
        (lies[pairOf(card, under)] ?? 0) <= FITTING;
      const isWorthIt = !isSplit || (rules.lead !== undefined && this.canGoUp(under));
      for (
        let left = (this.endingIn[rankOf(card) + 1] ?? 0) & ~(1 << from);
        left !== 0;
        left &= left - 1
      ) {
        const to = lowestBit(left);
        const onto = parent[PILES + to] ?? 0;
        const lie = lies[pairOf(card, stacks.top(onto))] ?? 0;
        if (isWorthIt ? lie <= FITTING : lie === SNUG && stacks.run(onto) + count > run) {
          this.carry(from, rest, to, count, visitor);
        }
      }
      // A single card may be needed to fill a space for a deal.
      const fills = isWorthIt || (count === 1 && rules.fillsFirst === true && parent[STOCK] !== 0);
      const fits =
        (rules.spaces === 'any' || rankOf(card) === KING) &&
        (!rules.needsRoom || count === 1 || 2 * count <= room);
      if (spaces === 0 || !fills || !fits) continue;
      if (rules.mindsPlaces && parent[STOCK]) {
        for (let left = spaces; left !== 0; left &= left - 1) {
          this.carry(from, rest, lowestBit(left), count, visitor);
        }
      } else {
        // The fed column is the first, so it is the last space only if there is no other.
        const to = highestBit(spaces);
        if (rest !== EMPTY) this.carry(from, rest, to, count, visitor);
        const mayBury = rules.triesEveryMove && spaces & 1 && parent[STOCK];
        if (mayBury && (to > 0 || rest === EMPTY)) this.carry(from, rest, 0, count, visitor);
      }
    }
  }

  private carry(from: number, rest: Stack, to: number, count: number, visitor: Visitor): void {
    const { child, stacks, hand } = this;
    this.copyParent();
    child[PILES + from] = stacks.shown(rest);
    for (let i = count - 1; i >= 0; i--) this.lay(hand[i] ?? 0, to);
    visitor.visit((count << 8) | (from << 4) | to, 1);
  }

  private deal(visitor: Visitor): void {
    const { child, stock } = this;
    this.copyParent();
    let left = child[STOCK] ?? 0;
    const count = Math.min(left, this.rules.fed === undefined ? this.piles.length : 1);
    for (let pile = 0; pile < count; pile++) this.lay(stock[--left] ?? 0, pile);
    child[STOCK] = left;
    child[DREW] = this.rules.foldsDraws ? 1 : 0;
    visitor.visit(DEAL, 1);
  }

  private lay(card: Card, pile: number): void {
    const { child, stacks } = this;
    let stack = stacks.with(child[PILES + pile] ?? 0, card);
    if (stacks.run(stack) === KING && this.rules.lead === undefined) {
      for (let i = 0; i < KING; i++) stack = stacks.under(stack);
      stack = stacks.shown(stack);
    }
    child[PILES + pile] = stack;
  }
}

function pairsOf({ on, run, lead }: ColumnRules): Pairs {
  const isSnug = (card: Card, under: Card): boolean =>
    lead === undefined ? run.fits(card, under) : suitOf(card) === suitOf(under);
  const lies = lieTable(on.fits, isSnug);
  return { lies, holds: pairTable((card, under) => Number(run.fits(card, under))) };
}

/** A streamliner that searches such a game several times faster than the table can. */
export function stacked(
  game: Game,
  rules: ColumnRules,
  costs: TableCosts,
  Kind = StacksModel,
): Pruning {
  let pairs: Pairs | undefined;
  return {
    model: (start) => new Kind(game, start, rules, (pairs ??= pairsOf(rules)), costs),
  };
}
