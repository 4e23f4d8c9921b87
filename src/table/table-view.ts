import { computed, signal } from '@preact/signals';
import { isFaceDown } from '../core/engine/card';
import type { Pile } from '../core/engine/table';
import { fit } from '../core/layout/fit';
import type { PlacedCard, Point, Rect } from '../core/layout/geometry';
import { placeCards } from '../core/layout/place';
import type { SeenTable } from '../core/play/aim';
import type { Grip } from '../core/play/grip';
import { tableOf } from '../core/play/play';
import { unmovableCards } from '../core/play/unmovable';
import type { Session } from '../session/session';
import { realPlay, type TableChange } from '../session/table-state';
import type { ArrowPart } from './art/arrow';
import type { EarlyEvent } from './input/early-input';

/** The inline style that puts an element over a rectangle of the table. */
export const boxStyle = ({ x, y, width, height }: Rect): string =>
  `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;

/** Where the session's cards lie on this screen, and what the hand is doing with them. */
export class TableView {
  /** The room for the cards, within the screen. */
  readonly area = signal<Rect | undefined>(undefined);
  /** The pile that a long press has opened out. */
  readonly spreadPile = signal<Pile | undefined>(undefined);
  /** The cards under a finger that has not moved yet. */
  readonly pressed = signal<Grip | undefined>(undefined);
  /** The cards in the player's hand, and how far they have been carried. */
  readonly dragged = signal<Grip | undefined>(undefined);
  readonly dragOffset = signal<Point>({ x: 0, y: 0 });
  /** The pile that the dragged cards would go to if dropped now. */
  readonly dropTarget = signal<Pile | undefined>(undefined);
  /** The cards under a mouse that is not pressed. */
  readonly hovered = signal<Grip | undefined>(undefined);
  /** The way that a hint shows. */
  readonly arrow = signal<readonly ArrowPart[]>([]);
  /** How far a win's summary begins from the top of an upright screen, or the left of a wide one. */
  readonly summaryEdge = signal<number | undefined>(undefined);
  /** The first deal has been drawn, so the rest of the app can load. */
  readonly isReady = signal(false);
  /** The last change whose cards have all landed. */
  readonly landed = signal<TableChange | undefined>(undefined);
  /** The element that the scene puts its canvas in. */
  readonly canvasHost: { current: HTMLDivElement | null } = { current: null };
  /** Takes the touches and keys that came while only the first picture was there. */
  readonly onEarlyInput: { current?: (event: EarlyEvent) => void } = {};

  // Apart, so that no other setting lays the table out again.
  private readonly leftHanded = computed(() => this.session.preferences.settings.value.leftHanded);
  private readonly oneThumb = computed(() => this.session.preferences.settings.value.oneThumb);
  private readonly dims = computed(() => this.session.preferences.settings.value.dimUnmovable);

  readonly isAtRest = computed(() => this.landed.value === this.session.table.change.value);

  /** No card moves, is held or is about to move. */
  readonly isStill = computed(() => {
    const { table, intents } = this.session;
    const isHandFree = !this.pressed.value && !this.dragged.value && !intents.waiting.value[0];
    return isHandFree && this.isAtRest.value && !table.isCelebrating.value;
  });

  readonly arrangement = computed(() => {
    const [game, area] = [this.session.table.game.value, this.area.value];
    const hands = { leftHanded: this.leftHanded.value, oneThumb: this.oneThumb.value };
    return game && area && fit(game, area, hands);
  });

  readonly placed = computed((): readonly PlacedCard[] => {
    const [arrangement, t] = [this.arrangement.value, this.session.table.position.value];
    return arrangement && t ? placeCards(arrangement, t, this.spreadPile.value) : [];
  });

  /** All that is needed to tell what a finger means. */
  readonly seen = computed((): SeenTable | undefined => {
    const { game, legalMoves } = this.session.table;
    const arrangement = this.arrangement.value;
    return (
      game.value &&
      arrangement && {
        game: game.value,
        arrangement,
        cards: this.placed.value,
        moves: legalMoves.value,
      }
    );
  });

  /** The position as it really lay, while a review shows its hidden cards. */
  private readonly unpeeked = computed(() => {
    const mode = this.session.table.mode.value;
    return mode.kind === 'replay' && mode.covered ? tableOf(realPlay(mode)) : undefined;
  });

  /** The ids of the cards that are shown as unable to move, or as having been hidden. */
  readonly dimmed = computed((): ReadonlySet<number> => {
    const [seen, t] = [this.seen.value, this.session.table.position.value];
    const real = this.unpeeked.value;
    if (seen && real) {
      const hidden = seen.cards.filter(({ pile, index }) => isFaceDown(real.at(pile, index)));
      return new Set(hidden.map(({ id }) => id));
    }
    return seen && t && this.dims.value ? unmovableCards(seen, t) : new Set();
  });

  constructor(readonly session: Session) {}
}
