const FIRST_ROWS = 64;

/** Numbered rows of words in one array, which grows as far as `capacity` rows. */
export class Rows {
  private words: Int32Array;

  constructor(
    private readonly width: number,
    readonly capacity: number,
  ) {
    this.words = new Int32Array(width * FIRST_ROWS);
  }

  get(row: number, column: number): number {
    return this.words[row * this.width + column] ?? 0;
  }

  set(row: number, column: number, value: number): void {
    this.reach(row);
    this.words[row * this.width + column] = value;
  }

  read(row: number, into: Int32Array): void {
    const { words, width } = this;
    for (let i = 0, at = row * width; i < width; i++) into[i] = words[at + i] ?? 0;
  }

  write(row: number, from: Int32Array): void {
    this.reach(row);
    const { words, width } = this;
    for (let i = 0, at = row * width; i < width; i++) words[at + i] = from[i] ?? 0;
  }

  private reach(row: number): void {
    if (row * this.width < this.words.length) return;
    // Quartering the capacity keeps the discarded arrays to a third of the last one.
    let rows = Math.max(this.capacity, row + 1);
    while (rows >> 2 > row) rows >>= 2;
    const grown = new Int32Array(rows * this.width);
    grown.set(this.words);
    this.words = grown;
  }
}
