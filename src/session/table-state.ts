import { batch, computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import type { Message } from '../core/engine/message';
import type { Move } from '../core/engine/rule';
import type { Pile } from '../core/engine/table';
import type { Still } from '../core/engine/tracked-table';
import type { Grip } from '../core/play/grip';
import { atCursor } from '../core/play/history';
import { allowedMoves, type Play, tableOf } from '../core/play/play';
import type { Chance } from '../solver/advice/chances';
import type { Notice, Notices } from './notices';

export interface LessonMode {
  readonly kind: 'lesson';
  readonly play: Play;
  readonly caption: Notice;
  /** The lesson is over when `step` has passed `steps`. */
  readonly step: number;
  readonly steps: number;
  /** Takes the learner's moves. */
  readonly onMove: (move: Move, grip: Grip) => void;
}

/** What the solver has to say about one point of a replay. Its `summary` stands for the detail. */
export interface Finding extends Notice {
  readonly cursor: number;
  /** The move to light up. */
  readonly better?: Move | undefined;
  readonly mark?: 'good' | 'bad';
}

export interface ReplayMode {
  readonly kind: 'replay';
  readonly play: Play;
  readonly title: Message;
  /** It is the player's own deal, so they can take over from any position. */
  readonly isOwn: boolean;
  readonly isPlaying: boolean;
  readonly findings?: readonly Finding[];
  /** A review has a graph, which is empty until it has been worked out. */
  readonly chances?: readonly Chance[];
  /** The solver is looking longer. */
  readonly waiting?: Notice | undefined;
  /** The game as it was, while `play` shows its hidden cards. */
  readonly covered?: Play | undefined;
}

/** The game on show, with its cards as they really lay. */
export const realPlay = ({ play, covered }: ReplayMode): Play =>
  covered ? atCursor(covered, play.cursor) : play;

/** What the table is being used for. A lesson or a replay shows a game that is never saved. */
export type Mode = { readonly kind: 'play' } | LessonMode | ReplayMode;

/** How the table got to its position, for the scene to act out. The last still is the position. */
export interface TableChange {
  readonly stills: readonly Still[];
  readonly motion: 'deal' | 'move' | 'jump';
}

/** A move that a hint, a lesson or a review is pointing at. */
export interface Suggestion {
  readonly move: Move;
  /** A hint's winning line, which auto-play must not stray from. */
  readonly line?: readonly string[];
  /** The remark that explains it. The move is lit only while that stands. */
  readonly words?: Notice | undefined;
}

export type SoundCue = 'deal' | 'flip' | 'place' | 'foundation';

/** One-off effects, which unlike state are gone once they have happened. */
export type Cue =
  /** `height` is how many cards the foundation held already. */
  | { readonly kind: 'sound'; readonly name: SoundCue; readonly height?: number }
  | { readonly kind: 'completed'; readonly piles: readonly Pile[] }
  | { readonly kind: 'refusal'; readonly grip: Grip }
  | { readonly kind: 'suggestion'; readonly move: Move };

export type SheetName =
  | 'new'
  | 'menu'
  | 'notices'
  | 'access'
  | 'options'
  | 'share'
  | 'keys'
  | 'summary'
  | 'moves'
  | 'hidden'
  | 'won';

const PLAY: Mode = { kind: 'play' };

export const straightTo = (next: Play, motion: TableChange['motion']): TableChange => ({
  stills: [{ table: tableOf(next), pause: 'beat' }],
  motion,
});

export function soundOf(play: Play, { rule, to }: Move): Cue {
  const pile = play.game.piles[to];
  const isGone = rule.verb === 'pair' || rule.verb === 'discard';
  if (isGone || pile?.kind === 'foundation')
    return { kind: 'sound', name: 'foundation', height: pile ? tableOf(play).size(to) : 0 };
  if (rule.verb === 'build' || rule.verb === 'swap') return { kind: 'sound', name: 'place' };
  return { kind: 'sound', name: rule.verb === 'draw' || rule.verb === 'turn' ? 'flip' : 'deal' };
}

/** What is on the table, whatever its size and whoever draws it. */
export class TableState {
  private readonly state = {
    own: signal<Play | undefined>(undefined),
    mode: signal(PLAY),
    change: signal<TableChange>({ stills: [], motion: 'jump' }),
    selection: signal<Grip | undefined>(undefined),
    suggestion: signal<Suggestion | undefined>(undefined),
    isCelebrating: signal(false),
    sheet: signal<SheetName | undefined>(undefined),
  };
  private readonly cueListeners: ((cue: Cue) => void)[] = [];

  /** The player's game, even while a lesson or a replay has the table. */
  readonly own: ReadonlySignal<Play | undefined> = this.state.own;
  readonly mode: ReadonlySignal<Mode> = this.state.mode;
  readonly change: ReadonlySignal<TableChange> = this.state.change;
  readonly selection: ReadonlySignal<Grip | undefined> = this.state.selection;
  readonly suggestion: ReadonlySignal<Suggestion | undefined> = this.state.suggestion;
  readonly isCelebrating: ReadonlySignal<boolean> = this.state.isCelebrating;
  /** The sheet that covers the table, if any. */
  readonly sheet: ReadonlySignal<SheetName | undefined> = this.state.sheet;

  // Each of these changes far less often than its source, and spares what depends on it.
  readonly modeKind = computed(() => this.mode.value.kind);
  readonly shown = computed(() =>
    this.mode.value.kind === 'play' ? this.own.value : this.mode.value.play,
  );
  readonly game = computed(() => this.shown.value?.game);
  readonly position = computed(() => this.shown.value && tableOf(this.shown.value));
  readonly legalMoves = computed(() => {
    const play = this.game.value && this.position.value && this.shown.peek();
    return play ? allowedMoves(play) : [];
  });

  constructor(private readonly notices: Notices) {
    effect(() => {
      const words = this.suggestion.value?.words;
      if (words && words !== notices.remark.value) this.suggest(undefined);
    });
  }

  /** Changes a fact about the player's game that moves no card. */
  setOwn(play: Play): void {
    this.state.own.value = play;
  }

  showOwn(play: Play, how: TableChange, isCelebrating = false): void {
    batch(() => {
      this.setOwn(play);
      this.show(PLAY, how);
      this.state.isCelebrating.value = isCelebrating;
    });
  }

  /** Without `how`, no card moves. */
  show(mode: Mode, how?: TableChange): void {
    batch(() => {
      this.state.mode.value = mode;
      if (!how) return;
      this.select(undefined);
      this.suggest(undefined);
      this.endCelebration();
      this.notices.setRemark(undefined);
      if (how.motion === 'move') this.notices.dismissBrief();
      this.state.change.value = how;
    });
  }

  /** Ends a lesson or a replay. */
  returnToPlay(): void {
    const own = this.own.peek();
    if (this.modeKind.peek() !== 'play') this.show(PLAY, own && straightTo(own, 'jump'));
  }

  select(grip: Grip | undefined): void {
    this.state.selection.value = grip;
  }

  suggest(suggestion: Suggestion | undefined): void {
    this.state.suggestion.value = suggestion;
  }

  endCelebration(): void {
    this.state.isCelebrating.value = false;
  }

  openSheet(name: SheetName): void {
    this.state.sheet.value = name;
  }

  closeSheet(): void {
    this.state.sheet.value = undefined;
  }

  cue(cue: Cue): void {
    for (const listener of this.cueListeners) listener(cue);
  }

  onCue(listener: (cue: Cue) => void): void {
    this.cueListeners.push(listener);
  }
}
