import { memoizeLast } from '../../../core/engine/memoize-last';
import type { Pause, Pile } from '../../../core/engine/table';
import type { PlacedCard, Point, Rect, Size } from '../../../core/layout/geometry';
import type { Celebration, Celebrations } from './celebrations/celebrations';
import { Cues } from './cues';
import { Hand } from './hand';
import { type Pace, Pack } from './pack';
import { type DrawnCard, type Glow, type Picture, type Spark, withoutBuried } from './picture';
import { endOf, mix, type Span, TICK } from './timing';

export interface Frame {
  readonly cards: readonly PlacedCard[];
  readonly pause: Pause;
}

export type Entrance = 'deal' | 'move' | 'jump';

interface Setting {
  readonly card: Size;
  readonly screen: Rect;
  readonly speed: number;
}

const BEAT = 0.05;
const CALM_BEAT = 0.2;
const LINGER = 1.3;
/** Each frame of a chain follows sooner than the last, up to this many times as fast. */
const GREATEST_HURRY = 6;
const PICK_UP = 0.14;
const FLOURISH = 0.85;
/** A win waits this long for the celebrations to be fetched, and then goes without. */
const LONGEST_FETCH = 2;

interface Party {
  readonly done: () => void;
  readonly turn: number;
  /** When the last card landed, or when the celebration began if there is one. */
  start?: number;
  celebration?: Celebration;
  /** Follows the summary's edge smoothly, because words that come late make it grow. */
  summaryAt?: number;
}

const notIn = (hand: Hand | undefined, cards: readonly DrawnCard[]): readonly DrawnCard[] =>
  hand ? cards.filter(({ id }) => !hand.places.some((place) => place.id === id)) : cards;

/** Where everything on the table is at any moment. It knows nothing of how that is drawn. */
export class Motion {
  setting: Setting = {
    card: { width: 1, height: 1 },
    screen: { x: 0, y: 0, width: 1, height: 1 },
    speed: 1,
  };
  /** Given once they have been fetched. */
  celebrations: Celebrations | undefined;
  private now = 0;
  private readonly pack = new Pack();
  private readonly cues = new Cues();
  private hand: Hand | undefined;
  private chain = { frames: [] as Frame[], played: 0, nextAt: 0, dealing: false };
  private party: Party | undefined;
  private summaryAt: number | undefined;
  /** Piles whose flourish waits for the last card to set off. */
  private completed: readonly Pile[] = [];
  private flourishing: (Span & { readonly places: readonly PlacedCard[] }) | undefined;
  private readonly leftLying = memoizeLast((cards: readonly DrawnCard[], hand: Hand | undefined) =>
    withoutBuried(notIn(hand, cards)),
  );

  private get pace(): Pace {
    return { cardWidth: this.setting.card.width, speed: this.setting.speed };
  }

  private get calm(): boolean {
    return this.setting.speed === Infinity;
  }

  show(frames: readonly Frame[], entrance: Entrance): void {
    const [first, last] = [frames[0], frames.at(-1)];
    if (!first || !last) return;
    // The same position laid out afresh is a rotation, which a celebration survives.
    const before = this.chain.frames.at(-1)?.cards;
    const pileOf = (id: number): number | undefined =>
      (before?.find((place) => place.id === id) ?? this.pack.get(id)?.place)?.pile;
    if (
      this.party &&
      (entrance === 'deal' || last.cards.some(({ id, pile }) => pile !== pileOf(id)))
    ) {
      this.party = undefined;
    }
    this.cues.stopNudge();
    if (entrance !== 'move') {
      this.hand = this.flourishing = undefined;
      this.completed = [];
      this.pack.jump((entrance === 'deal' ? first : last).cards);
    }
    const rest = frames.slice({ move: 0, deal: 1, jump: frames.length }[entrance]);
    this.chain = { frames: rest, played: 0, nextAt: this.now, dealing: entrance === 'deal' };
    this.playNext();
  }

  drag(ids: readonly number[], offset: Point): void {
    if (!this.hand?.holds(ids)) {
      this.release();
      // The player has hold of the true position, so the table catches up with it.
      if (this.chain.frames.length > 0) this.show(this.chain.frames.slice(-1), 'move');
      this.cues.stopNudge();
      this.hand = new Hand(this.placesOf(ids), {
        start: this.now,
        length: this.calm ? 0 : PICK_UP,
      });
    }
    this.hand.offset = offset;
  }

  release(): void {
    if (this.hand) this.pack.drop(this.hand.poses(this.now), this.now, this.pace);
    this.hand = undefined;
  }

  highlight(glows: readonly Glow[]): void {
    this.cues.highlight(glows, this.now);
  }

  shake(ids: readonly number[]): void {
    this.cues.shake(ids, this.now, this.setting.speed);
  }

  /** `toward` is where the top left corner of the lowest card would go. */
  nudge(ids: readonly number[], toward: Point): void {
    this.cues.nudge(this.placesOf(ids), toward, this.now, this.setting.speed);
  }

  flourish(piles: readonly Pile[]): void {
    this.completed = piles;
  }

  /** `turn` chooses among the celebrations. */
  celebrate(done: () => void, turn = 0): void {
    this.party = { done, turn };
  }

  /** Where a win's summary begins, for the celebration to stay clear of it. */
  avoidSummary(edge: number | undefined): void {
    this.summaryAt = edge;
  }

  /** Ends the celebration, and tells whoever is waiting for it. */
  skipCelebration(): void {
    const { party } = this;
    this.party = undefined;
    party?.done();
  }

  isBusy(): boolean {
    return !this.hasLanded(this.earliestDrawn);
  }

  tick(): boolean {
    this.now += TICK;
    if (this.now >= this.chain.nextAt) this.playNext();
    if (this.completed.length > 0 && this.chain.frames.length === 0) this.startFlourish();
    if (this.party) this.runParty(this.party);
    const swinging = this.hand?.tick(this.now, this.setting.card.width) ?? false;
    const restsAt = Math.max(this.cues.restsAt, endOf(this.flourishing));
    return swinging || this.party !== undefined || this.isBusy() || this.earliestDrawn < restsAt;
  }

  /** `alpha` runs from the previous tick, at 0, to the latest. */
  picture(alpha: number): Picture {
    const time = this.now - (1 - alpha) * TICK;
    const { card: size, screen } = this.setting;
    const layers = this.pack.at(time);
    const { celebration, start = 0, summaryAt } = this.party ?? {};
    if (celebration)
      return celebration.at(layers, Math.max(0, time - start), screen, size, summaryAt);
    const { cues, hand } = this;
    const { lying, raised } = layers;
    const held: DrawnCard[] = [];
    hand?.poses(time).forEach((pose, id) => {
      const card = this.pack.get(id);
      if (card) held.push(card.at(time).with(pose));
    });
    return {
      lying: this.leftLying(cues.shaken(lying, time, size.width), hand),
      glows: cues.glowsAt(time),
      raised: notIn(hand, cues.shaken(raised, time, size.width)).concat(cues.ghostsAt(time), held),
      sparks: this.sparksAt(time),
      isCelebration: false,
    };
  }

  private runParty(party: Party): void {
    if (party.start === undefined && !this.hasLanded(this.now)) return;
    if (!party.celebration && this.celebrations) {
      party.celebration = this.celebrations.forWin(party.turn, this.calm);
      party.start = this.now;
    }
    party.start ??= this.now;
    if (this.summaryAt !== undefined)
      party.summaryAt = mix(party.summaryAt ?? this.summaryAt, this.summaryAt, 0.15);
    if (this.now - party.start >= (party.celebration?.length ?? LONGEST_FETCH))
      this.skipCelebration();
  }

  private startFlourish(): void {
    const places = this.completed.flatMap((pile) => this.pack.topOf(pile) ?? []);
    // A glide looks finished well before its last slow pixels.
    const start = Math.max(this.now, this.pack.restsAt - 0.12);
    this.flourishing = { places, start, length: FLOURISH };
    this.completed = [];
  }

  private sparksAt(time: number): Spark[] {
    const { flourishing, celebrations, calm, setting } = this;
    if (!flourishing || !celebrations) return [];
    return flourishing.places.flatMap((place) =>
      celebrations.flourishAt(place, flourishing, time, calm, setting.card),
    );
  }

  /** A frame may be drawn as much as a tick behind, and the last has to show everything at rest. */
  private get earliestDrawn(): number {
    return this.now - TICK;
  }

  private hasLanded(time: number): boolean {
    return this.chain.frames.length === 0 && time >= this.pack.restsAt;
  }

  /** In painting order. */
  private placesOf(ids: readonly number[]): PlacedCard[] {
    const cards = ids.flatMap((id) => this.pack.get(id) ?? []);
    return cards.sort((a, b) => a.order - b.order).map(({ place }) => place);
  }

  private playNext(): void {
    const { chain, now } = this;
    const frame = chain.frames.shift();
    if (!frame) return;
    this.pack.send(frame.cards, now, this.pace, chain.dealing && chain.played === 0);
    const landing = Math.max(0, this.pack.restsAt - now);
    const hurry = Math.min(GREATEST_HURRY, 1 + 0.35 * chain.played++);
    // A glide looks finished well before its last slow pixels.
    const beat = this.calm ? CALM_BEAT : 0.75 * landing + BEAT / this.setting.speed;
    chain.nextAt = now + (frame.pause === 'linger' ? landing + LINGER : beat / hurry);
  }
}
