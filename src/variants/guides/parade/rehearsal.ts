import { ACE, type Card, faceOf, JACK, makeCard, rankOf, SUITS } from '../../../engine/card';
import type { Pile, Table } from '../../../engine/table';
import { type Game, pilesOf } from '../../../engine/variant';
import { ACROSS, type Bases, STEP } from '../../../rules/bases';

export const FACES = 64;
const BASES = SUITS.flatMap((suit) => [2, 3, 4].map((rank) => makeCard(rank, suit)));
const UNDECIDED = new Uint8Array(FACES);

/**
 * Plays a position out under kinder rules: every base finds a place at once, and both copies of a
 * card may go as soon as one could. No real game can play any card sooner, so if cards are left
 * over here, they are in every real game. A card is known by its offset in the table's bytes.
 */
export class Rehearsal {
  /** The offsets of the cards that went second without a pile ready for them, in turn. */
  readonly early: number[] = [];
  /** By face: the copies played, how many had been at the start, and the piles that have come as far. */
  private readonly played = new Uint8Array(FACES);
  private readonly playedBefore = new Uint8Array(FACES);
  private readonly ready = new Uint8Array(FACES);
  /** The top cards of the lower piles and then the loose cards, and the card under each card. */
  private readonly tops = new Uint8Array(4 * ACROSS);
  private readonly under = new Uint8Array(256);
  private readonly places: readonly Pile[];
  private readonly lower: readonly Pile[];
  private stacks = 0;
  private left = 0;

  constructor(
    private readonly game: Game,
    private readonly bases: Bases,
  ) {
    this.places = pilesOf(game, 'place');
    this.lower = pilesOf(game, 'column');
  }

  /** `seconds` names, by face, any copy that must wait until both piles are ready for it. */
  loses(t: Table, seconds: Uint8Array = UNDECIDED): boolean {
    const { tops, under } = this;
    const { stock } = this.game;
    this.setOut(t);
    this.playAll(t, seconds);
    for (let at = t.start(stock + 1) - 1; at >= t.start(stock);) {
      for (let i = 0; i < ACROSS; i++, at--) {
        under[at] = tops[i] ?? 0;
        tops[i] = at;
      }
      this.playAll(t, seconds);
    }
    return this.left > 0;
  }

  private setOut(t: Table): void {
    const { tops, under, played } = this;
    const { stock } = this.game;
    this.early.length = this.left = this.stacks = 0;
    played.fill(2);
    for (let at = t.start(stock); at < t.start(stock + 1); at++) this.count(t, at);
    const stackUp = (pile: Pile): void => {
      let top = 0;
      for (let at = t.start(pile); at < t.start(pile + 1); top = at++) {
        under[at] = top;
        this.count(t, at);
      }
      tops[this.stacks++] = top;
    };
    this.lower.forEach(stackUp);
    for (const place of this.places)
      if (!t.isEmpty(place) && !this.bases.isBase(t, place)) stackUp(place);
    this.playedBefore.set(played);
    for (const base of BASES) {
      this.ready[base] = 2;
      this.passOn(base);
    }
  }

  private count({ bytes }: Table, at: number): void {
    const card = faceOf(bytes[at] ?? 0);
    this.played[card] = (this.played[card] ?? 0) - 1;
    this.left++;
  }

  private passOn(from: Card): void {
    const { ready, played } = this;
    for (let card = from; rankOf(card) < JACK; card += STEP) {
      ready[card + STEP] = Math.min(ready[card] ?? 0, played[card] ?? 0);
    }
  }

  private playAll({ bytes }: Table, seconds: Uint8Array): void {
    const { tops, under, ready, played, playedBefore, stacks } = this;
    for (let left = Infinity; this.left < left;) {
      left = this.left;
      for (let i = 0; i < stacks; i++) {
        const at = tops[i] ?? 0;
        if (at === 0) continue;
        const card = faceOf(bytes[at] ?? 0);
        if (rankOf(card) !== ACE) {
          const piles = ready[card] ?? 0;
          if (piles <= (seconds[card] === at ? 1 : (playedBefore[card] ?? 0))) continue;
          if ((played[card] = (played[card] ?? 0) + 1) > piles) this.early.push(at);
          this.passOn(card);
        }
        tops[i] = under[at] ?? 0;
        this.left--;
      }
    }
  }
}
