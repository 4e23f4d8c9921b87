import { KING } from '../../core/engine/card';
import type { Move } from '../../core/engine/rule';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import type { Description } from '../../core/rules/family/description';
import type { FamilySetup } from '../../core/rules/family/set-up';
import { turnsStock } from '../move-list';
import { mixed, type Visitor } from '../search/model';
import { ALL_HOME, cardsAway, highestBit, isSafe, lowestBit, nibble } from './bits';
import { canUseReserveModel } from './building-reserve';
import {
  bitOf,
  HOMES,
  type Id,
  idAt,
  RESERVE,
  sendHome,
  SHARED_WORDS,
  sideOf,
  Supply,
  talonSize,
} from './building-talon';
import { PackedModel } from './packed-model';

export const canUseRunsModel = (game: Description): boolean =>
  canUseReserveModel(game) &&
  game.spaces === 'any' &&
  (game.moves === 'run' || game.moves === 'whole-run');

/** What adds to the distance: a card in each place, and a column that is in use. */
const COSTS = { reserve: 7, talon: 1, away: 0.5, column: 1 };

/** A column is one word: a bit for each of its cards, and above those its side. */
const SIDE = 26;
const CARDS = (1 << SIDE) - 1;
const runOf = (id: Id): number => bitOf(id) | (sideOf(id) << SIDE);
const topOf = (run: number): Id => idAt(run >> SIDE, lowestBit(run));
const baseOf = (run: number): Id => idAt(run >> SIDE, highestBit(run & CARDS));
/** Twins have the same rank and colour, and so the same kind. */
const kindOf = (id: Id): number => 2 * (id >> 2) + sideOf(id);

/** A step is a card and the column that it goes to, or this. */
const UP = 15;
const stepOf = (id: Id, to: number): number => (id << 4) | to;

/** The exact game for a reserve, an endless stock, and columns that are each one run. */
export class RunsModel extends PackedModel {
  private readonly supply: Supply;
  private readonly parts: FamilySetup['parts'];
  private readonly splitsRuns: boolean;
  private readonly width: number;
  /** By kind, a bit for each column that takes it. */
  private readonly takers = new Int32Array(2 * KING);
  private space = 0;

  constructor(game: Game & FamilySetup, start: Table) {
    super(game, start, 4 * (SHARED_WORDS + game.parts.columns.length));
    this.supply = new Supply(game, start);
    this.parts = game.parts;
    this.splitsRuns = game.description.moves === 'run';
    this.width = game.parts.columns.length;
  }

  begin(): void {
    this.supply.begin(this.child);
    this.supply.columns.forEach((ids, column) => {
      for (const id of ids) this.add(column, runOf(id));
    });
  }

  isWon(): boolean {
    return this.child[HOMES] === ALL_HOME;
  }

  distance(): number {
    const { child } = this;
    let total = COSTS.reserve * (child[RESERVE] ?? 0) + COSTS.talon * talonSize(child);
    for (let i = SHARED_WORDS; i < child.length; i++) if (child[i]) total += COSTS.column;
    return total + COSTS.away * cardsAway(child[HOMES] ?? 0);
  }

  /** Using up the reserve or the talon looks like progress, but can leave the rest out of reach. */
  stage(): number {
    const { reserve, talon } = this.supply;
    const fromReserve = reserve.length - (this.child[RESERVE] ?? 0);
    return fromReserve * (talon.length + 1) + talon.length - talonSize(this.child);
  }

  /** Where runs can be split, a card can cross between twins, so it matters only which cards start columns. */
  override identify(key: Int32Array): void {
    const { child } = this;
    let low = 0;
    let high = 0;
    if (this.splitsRuns) {
      // The cards in columns are those that are nowhere else.
      for (let i = SHARED_WORDS; i < child.length; i++) {
        const run = child[i] ?? 0;
        if (run === 0) continue;
        if (run >> SIDE) high |= bitOf(baseOf(run));
        else low |= bitOf(baseOf(run));
      }
      low = mixed(mixed(low) ^ high);
      high = mixed(high);
    } else {
      for (let i = SHARED_WORDS; i < child.length; i++) {
        low = (low + mixed(child[i] ?? 0)) | 0;
        high = (high + mixed(~(child[i] ?? 0))) | 0;
      }
    }
    for (let i = 0; i < SHARED_WORDS; i++) {
      low = mixed(low ^ (child[i] ?? 0));
      high = mixed(high + low);
    }
    key[0] = low;
    key[1] = high;
  }

  expand(visitor: Visitor): void {
    const { parent, child, supply } = this;
    const homes = parent[HOMES] ?? 0;
    for (let suit = 0; suit < 4; suit++) {
      const id = 4 * nibble(homes, suit) + suit;
      if (!isSafe(homes, (id >> 2) + 1, suit) || !this.goUp(id)) continue;
      visitor.visit(stepOf(id, UP), 1);
      return;
    }
    for (let suit = 0; suit < 4; suit++) {
      const id = 4 * nibble(homes, suit) + suit;
      if (this.goUp(id)) visitor.visit(stepOf(id, UP), 1);
    }
    this.findTakers();
    const top = supply.reserveTop(parent);
    for (let to = top < 0 ? 0 : this.placesFor(top); to !== 0; to &= to - 1) {
      this.copyParent();
      this.add(lowestBit(to), runOf(supply.takeReserve(child)));
      visitor.visit(stepOf(top, lowestBit(to)), 1);
    }
    for (let from = 0; from < this.width; from++) this.visitColumn(from, visitor);
    for (let i = supply.listReachable(parent) - 1; i >= 0; i--) {
      const id = supply.listed(i);
      for (let to = this.placesFor(id) | this.space; to !== 0; to &= to - 1) {
        this.copyParent();
        supply.takeListed(child, i);
        this.add(lowestBit(to), runOf(id));
        visitor.visit(stepOf(id, lowestBit(to)), 1);
      }
      if (nibble(homes, id & 3) !== id >> 2) continue;
      this.copyParent();
      supply.takeListed(child, i);
      sendHome(child, id);
      visitor.visit(stepOf(id, UP), 1);
    }
  }

  protected isStep(step: number, move: Move, t: Table): boolean {
    const { from, to, count } = move;
    if (turnsStock(move) || this.supply.idOf(t.top(from, count - 1)) !== step >> 4) return false;
    return (step & 15) === UP
      ? this.parts.homes.includes(to)
      : to === this.parts.columns[step & 15];
  }

  /** The card is drawn, or what lies on it crosses to its twin. */
  protected override approach(moves: readonly Move[], t: Table, step = 0): Move | undefined {
    const uncovers = ({ from, to, count }: Move): boolean =>
      this.parts.columns.includes(from) &&
      !t.isEmpty(to) &&
      count < t.size(from) &&
      this.supply.idOf(t.top(from, count)) === step >> 4;
    return (
      moves.find((move) => uncovers(move) && this.parts.columns.includes(move.to)) ??
      moves.find(turnsStock)
    );
  }

  private runIn(column: number): number {
    return this.parent[SHARED_WORDS + column] ?? 0;
  }

  private findTakers(): void {
    const { takers } = this;
    for (let kind = 0; kind < takers.length; kind++) takers[kind] = 0;
    this.space = 0;
    for (let column = 0; column < this.width; column++) {
      const run = this.runIn(column);
      const kind = kindOf(topOf(run)) - 2;
      if (run === 0) this.space ||= 1 << column;
      else if (kind >= 0) takers[kind] = (takers[kind] ?? 0) | (1 << column);
    }
  }

  private placesFor(id: Id): number {
    const columns = this.takers[kindOf(id)] ?? 0;
    return this.splitsRuns ? columns & -columns : columns;
  }

  /** The whole column goes on another, or a part of it into a space. */
  private visitColumn(from: number, visitor: Visitor): void {
    const run = this.runIn(from);
    if (run === 0) return;
    for (let to = this.placesFor(baseOf(run)); to !== 0; to &= to - 1) {
      this.copyParent();
      this.carry(from, run & CARDS, lowestBit(to));
      visitor.visit(stepOf(baseOf(run), lowestBit(to)), 1);
    }
    if (!this.splitsRuns || this.space === 0) return;
    for (let rest = run & (run - 1); (rest & CARDS) !== 0; rest &= rest - 1) {
      this.copyParent();
      this.carry(from, run ^ rest, lowestBit(this.space));
      visitor.visit(stepOf(baseOf(run ^ (rest & CARDS)), lowestBit(this.space)), 1);
    }
  }

  /** Writes the child in which this card has gone up from the reserve or a column, if it can. */
  private goUp(id: Id): boolean {
    const { child, supply } = this;
    if (id >= 4 * KING) return false;
    let own = -1;
    let twin = -1;
    for (let column = 0; column < this.width; column++) {
      const run = this.runIn(column);
      if (run === 0 || run >> SIDE !== sideOf(id)) continue;
      if (run & bitOf(id)) own = column;
      else if (topOf(run) === (id ^ 2)) twin = column;
    }
    if (own < 0 && id !== supply.reserveTop(this.parent)) return false;
    const cover = own < 0 ? 0 : this.runIn(own) & (bitOf(id) - 1);
    if (cover !== 0 && (twin < 0 || !this.splitsRuns)) return false;
    this.copyParent();
    sendHome(child, id);
    if (cover !== 0) this.carry(own, cover, twin);
    if (own < 0) supply.takeReserve(child);
    else this.remove(own, bitOf(id));
    return true;
  }

  private carry(from: number, cards: number, to: number): void {
    this.add(to, cards | (this.runIn(from) & ~CARDS));
    this.remove(from, cards);
  }

  private add(column: number, run: number): void {
    this.child[SHARED_WORDS + column] = (this.child[SHARED_WORDS + column] ?? 0) | run;
  }

  /** The reserve fills a space. */
  private remove(column: number, cards: number): void {
    const { child } = this;
    let run = (child[SHARED_WORDS + column] ?? 0) ^ cards;
    if ((run & CARDS) === 0) run = child[RESERVE] ? runOf(this.supply.takeReserve(child)) : 0;
    child[SHARED_WORDS + column] = run;
  }
}
