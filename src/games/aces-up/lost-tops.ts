import { KeySet } from '../../solver/search/key-set';
import { mixed } from '../../solver/search/model';
import { COLUMNS } from './cards';
import { FIRST_DEALT, keptBit, withoutTop } from './column';

const MEMORY_BYTES = 8 * 2 ** 20;

/** A mask with its lowest bit set covers a whole column, which is told apart by the sign. */
const part = (column: number, mask: number): number => (column & mask) | (mask << 31);

/**
 * The upper cards of positions that are lost whatever lies under those. There is a key for the
 * first column's part, one for the first two, and so on, so that a look-up can stop early.
 */
export class LostTops {
  private readonly keys = new KeySet(MEMORY_BYTES);

  /** `face` is any number that follows from the round and the top cards, and tells rounds apart. */
  add(face: number, columns: Int32Array, masks: Int32Array): void {
    for (let i = 0, low = face, high = face; i < COLUMNS && !this.keys.isFull; i++) {
      low = mixed(mixed(low) ^ part(columns[i] ?? 0, masks[i] ?? 0));
      high = mixed(high + low);
      this.keys.add(low, high);
    }
  }

  /** Whether these columns are known to be lost. If so, it adds the cards that show it to `masks`. */
  covers(face: number, columns: Int32Array, masks: Int32Array, i = 0, high = face): boolean {
    if (i === COLUMNS) return true;
    const column = columns[i] ?? 0;
    for (let rest = column; ; rest = withoutTop(rest)) {
      const mask = -keptBit(rest);
      const low = mixed(mixed(face) ^ part(column, mask));
      const next = mixed(high + low);
      if (this.keys.has(low, next) && this.covers(low, columns, masks, i + 1, next)) {
        masks[i] = (masks[i] ?? 0) | mask;
        return true;
      }
      if (rest < FIRST_DEALT) return false;
    }
  }
}
