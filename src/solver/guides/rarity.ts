import { doublings } from './bits';

/** Counts where the cards of a grid have lain, so that a search can favour what it has seldom met. */
export class Rarity {
  /** By group, place and card: the positions so far that had the card there. */
  private counts: Int32Array[] = [];

  constructor(private readonly places: number) {}

  forget(): void {
    this.counts = [];
  }

  /** Counts the position, and returns how often the count of its rarest place has doubled in the group. */
  crowdingOf(cards: Uint8Array, group: number): number {
    const counts = (this.counts[group] ??= new Int32Array(64 * this.places));
    let fewest = 2 ** 30;
    for (let place = 0; place < this.places; place++) {
      const at = 64 * place + (cards[place] ?? 0);
      const count = (counts[at] = (counts[at] ?? 0) + 1);
      if (count < fewest) fewest = count;
    }
    return doublings(fewest);
  }
}
