const FIRST_SLOTS = 1024;
const SLOT_BYTES = 8;

/**
 * An open-addressed set of 64-bit keys. With four million of them, the chance that any two
 * positions share one is under one in two million.
 */
export class KeySet {
  private words = new Int32Array(2 * FIRST_SLOTS);
  private size = 0;
  private readonly mostSlots: number;

  constructor(bytes: number) {
    this.mostSlots = Math.max(16 * FIRST_SLOTS, 2 ** Math.floor(Math.log2(bytes / SLOT_BYTES)));
  }

  get isFull(): boolean {
    return this.size >= this.mostSlots * 0.85;
  }

  has(low: number, high: number): boolean {
    return this.words[find(this.words, low, high || 1) + 1] !== 0;
  }

  /** Whether the key is new. The set must not be full. */
  add(low: number, high: number): boolean {
    // A zero marks an empty slot.
    if (!insert(this.words, low, high || 1)) return false;
    const slots = this.words.length >> 1;
    if (++this.size > slots >> 1 && slots < this.mostSlots) this.grow(slots);
    return true;
  }

  clear(): void {
    this.words.fill(0);
    this.size = 0;
  }

  private grow(slots: number): void {
    const old = this.words;
    // The last step is always fourfold, so that the discarded tables stay small.
    this.words = new Int32Array(2 * slots * (slots * 8 === this.mostSlots ? 2 : 4));
    for (let i = 0; i < old.length; i += 2) {
      const high = old[i + 1] ?? 0;
      if (high !== 0) insert(this.words, old[i] ?? 0, high);
    }
  }
}

/** Where the key is, or else the empty slot where it belongs. */
function find(words: Int32Array, low: number, high: number): number {
  const mask = words.length - 1;
  let i = (low << 1) & mask;
  while (words[i + 1] !== 0 && (words[i] !== low || words[i + 1] !== high)) i = (i + 2) & mask;
  return i;
}

function insert(words: Int32Array, low: number, high: number): boolean {
  const i = find(words, low, high);
  if (words[i + 1] !== 0) return false;
  words[i] = low;
  words[i + 1] = high;
  return true;
}
