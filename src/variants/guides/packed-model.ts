import { legalMoves, playMove } from '../../engine/moves';
import type { Move } from '../../engine/rule';
import type { Table } from '../../engine/table';
import type { Game } from '../../engine/variant';
import { mixed, type Model, type Visitor } from '../../solver/search/model';

/** A model whose position is a few bytes, every one of which matters. */
export abstract class PackedModel implements Model {
  readonly parent: Int32Array;
  readonly child: Int32Array;
  /** The parent and the child, byte by byte. */
  protected readonly here: Uint8Array;
  protected readonly next: Uint8Array;

  constructor(
    private readonly game: Game,
    protected readonly start: Table,
    byteCount: number,
  ) {
    this.parent = new Int32Array(Math.ceil(byteCount / 4));
    this.child = this.parent.slice();
    this.here = new Uint8Array(this.parent.buffer);
    this.next = new Uint8Array(this.child.buffer);
  }

  abstract begin(): void;
  abstract expand(visitor: Visitor): void;
  abstract isWon(): boolean;
  abstract distance(): number;
  /** Whether this legal move is the one that the step stands for. */
  protected abstract isStep(step: number, move: Move, t: Table): boolean;
  /** For a step of several moves: the next one on the way to its last. */
  protected approach?(moves: readonly Move[]): Move | undefined;

  identify(key: Int32Array): void {
    const { child } = this;
    let low = 0;
    let high = 0x2545f491;
    for (let i = 0; i < child.length; i++) {
      const word = child[i] ?? 0;
      low = mixed(low ^ word) + 0x61c88647;
      high = Math.imul(high + word, 0x27d4eb2f);
      high ^= high >>> 15;
    }
    key[0] = low;
    key[1] = mixed(high);
  }

  movesFor(steps: readonly number[]): Move[] {
    const t = this.start.clone();
    const line: Move[] = [];
    for (let made = 0; !this.game.won(t);) {
      const moves = legalMoves(this.game, t);
      const step = steps[made];
      const own = step === undefined ? undefined : moves.find((move) => this.isStep(step, move, t));
      const move = own ?? this.approach?.(moves);
      if (!move) break;
      if (own) made++;
      line.push(move);
      playMove(this.game, t, move);
    }
    return line;
  }

  protected copyParent(): void {
    const { parent, child } = this;
    for (let i = 0; i < parent.length; i++) child[i] = parent[i] ?? 0;
  }
}
