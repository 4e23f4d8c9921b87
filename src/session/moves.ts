import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { cardName } from '../core/engine/card-names';
import { type Message, msg, type Text } from '../core/engine/message';
import { moveCode } from '../core/engine/moves';
import type { Move } from '../core/engine/rule';
import { finishOf, withSafeMoves } from '../core/play/automatic';
import { completedPiles } from '../core/play/completed';
import type { Grip } from '../core/play/grip';
import {
  canRedo,
  canUndo,
  isAtStart,
  isCutShort,
  redone,
  restarted,
  undone,
  withMoves,
} from '../core/play/history';
import { plainName } from '../core/play/move-name';
import { narrate } from '../core/play/narration';
import { isWon, type Play, tableOf } from '../core/play/play';
import type { Clock } from '../platform/clock';
import type { Dealer } from './dealer';
import type { Notices } from './notices';
import type { OwnGame } from './own-game';
import type { Preferences } from './preferences';
import { soundOf, straightTo, type TableState } from './table-state';

/** How long each moment of a move stays on show while a game plays itself. */
const BEAT_MS = 520;

interface Parts {
  readonly game: OwnGame;
  readonly table: TableState;
  readonly dealer: Dealer;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly clock: Clock;
  readonly isInView: ReadonlySignal<boolean>;
}

function nextStepName(from: Play): Message {
  const move = from.steps[from.cursor]?.moves[0];
  return move ? plainName(from.game, tableOf(from), move, cardName) : msg('subject.thisMove');
}

/** Where the game is to remember the cards, taking a move back is a look at them. */
const afterLookingBack = (play: Play): Play =>
  play.game.variant.testsMemory ? { ...play, rewinds: play.rewinds + 1 } : play;

/** What the player can do in their own game. */
export class Moves {
  private readonly playingOut = signal(false);
  private readonly position = computed(() =>
    this.parts.table.modeKind.value === 'play' ? this.parts.table.position.value : undefined,
  );
  private readonly finishing = computed(() => {
    const play = this.position.value && this.parts.game.play.peek();
    return play && finishOf(play);
  });

  readonly canFinish = computed(() => this.finishing.value !== undefined);
  /** What Undo would take back. */
  readonly undoable = computed((): 'move' | 'deal' | undefined => {
    const { game, dealer } = this.parts;
    if (game.play.value && canUndo(game.play.value)) return 'move';
    return dealer.previous() && 'deal';
  });
  readonly canRedo = computed(() => {
    const play = this.parts.game.play.value;
    return play !== undefined && canRedo(play);
  });
  /** A game with no choices is playing itself. */
  readonly isPlayingOut: ReadonlySignal<boolean> = this.playingOut;

  constructor(private readonly parts: Parts) {
    parts.game.id.subscribe(() => (this.playingOut.value = false));
    effect(() => (this.playingOut.value ? this.planNextMove() : undefined));
  }

  /** Plays the player's move, and the automatic moves that follow. */
  make(move: Move): void {
    const { game, table, preferences } = this.parts;
    const play = game.play.peek();
    // A challenge can be over while moves remain, and auto-play must not spend those that it allows.
    if (!play || game.outcome.peek()) return;
    const isAutomatic = preferences.settings.peek().autoPlay && play.deal.goal?.limit !== 'moves';
    const moves = isAutomatic ? withSafeMoves(play, move) : [move];
    const line = table.suggestion.peek()?.line ?? [];
    const strays = moves.findIndex((each, i) => moveCode(play.game, each) !== line[i]);
    this.playStep(strays > 0 ? moves.slice(0, strays) : moves);
  }

  refuse(grip: Grip, reason: Text): void {
    const { game, table, notices } = this.parts;
    // Taps that run on at an emptied stock must not hide the ending behind a remark.
    if (grip.count === 0 && table.modeKind.peek() === 'play' && game.outcome.peek()) return;
    notices.setRemark({ text: reason, isBrief: true });
    if (table.modeKind.peek() === 'play') table.suggest(undefined);
    table.cue({ kind: 'refusal', grip });
  }

  /** Moves the game to another point of its history. */
  goTo(to: (from: Play) => Play): void {
    const { game, table } = this.parts;
    const before = game.now();
    if (!before) return;
    const moved = to(before);
    const { undos } = moved;
    const isUndo = undos !== undefined && moved.cursor < before.cursor;
    const after = isUndo ? { ...moved, undos: undos + 1 } : moved;
    game.change(after, straightTo(after, 'move'));
    table.cue({ kind: 'sound', name: 'flip' });
  }

  undo(): void {
    const { game, dealer, notices } = this.parts;
    const before = game.play.peek();
    if (this.undoable.peek() === 'deal') dealer.undoNewDeal();
    else if (before && canUndo(before)) {
      this.goTo((play) => afterLookingBack(undone(play)));
      notices.announce(
        isAtStart(before)
          ? msg('deal.back')
          : msg('move.undone', { move: nextStepName(undone(before)) }),
      );
    }
  }

  redo(): void {
    const before = this.parts.game.play.peek();
    if (!before || !canRedo(before)) return;
    this.goTo(redone);
    this.parts.notices.announce(msg('move.redone', { move: nextStepName(before) }));
  }

  restart(): void {
    const { game, notices } = this.parts;
    const before = game.play.peek();
    if (!before || isAtStart(before) || isWon(before)) return;
    this.goTo((play) => afterLookingBack(restarted(play)));
    notices.setRemark({
      text: msg(isCutShort(before) ? 'move.restarted.cutShort' : 'move.restarted'),
      detail: msg('move.restarted.detail'),
      isBrief: true,
    });
  }

  finish(): void {
    const moves = this.finishing.peek();
    if (!moves) return;
    this.playStep(moves);
    this.parts.notices.announce([msg('move.finished', { count: moves.length }), msg('move.won')]);
  }

  togglePlayOut(): void {
    this.playingOut.value = !this.playingOut.peek();
  }

  private playStep(moves: readonly Move[]): void {
    const { game, table, notices } = this.parts;
    const before = game.now();
    const [first] = moves;
    if (!before || !first) return;
    const { play, stills } = withMoves(before, moves);
    game.change(play, { stills, motion: 'move' });
    table.cue(soundOf(before, first));
    const piles = isWon(play) ? [] : completedPiles(play.game, tableOf(before), tableOf(play));
    if (piles.length > 0) table.cue({ kind: 'completed', piles });
    const story = narrate(play.game, tableOf(before), first, stills);
    notices.announce(isWon(play) ? [story, msg('move.won')] : story);
  }

  private planNextMove(): (() => void) | undefined {
    const { table, isInView, clock, preferences } = this.parts;
    const [move] = table.legalMoves.value;
    if (!move || !this.position.value || table.sheet.value || !isInView.value) {
      this.playingOut.value = false;
      return undefined;
    }
    const beats = Math.max(1, table.change.value.stills.length);
    return clock.after((beats * BEAT_MS) / Math.min(2, preferences.pace.value), () => {
      this.make(move);
    });
  }
}
