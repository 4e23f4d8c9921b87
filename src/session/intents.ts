import { type ReadonlySignal, signal } from '@preact/signals';
import { cardName } from '../core/engine/card-names';
import { msg } from '../core/engine/message';
import { legalMoves } from '../core/engine/moves';
import type { Move } from '../core/engine/rule';
import type { Pile } from '../core/engine/table';
import { respondToDrop, respondToTap, type Response, type TapStyle } from '../core/play/gestures';
import {
  destinations,
  gestureOf,
  type Grip,
  gripOf,
  isSameGrip,
  leadCard,
} from '../core/play/grip';
import { overdraws, type Play, tableOf } from '../core/play/play';
import { refusal } from '../core/play/refusal';
import type { Clock } from '../platform/clock';
import type { Moves } from './moves';
import type { Notices } from './notices';
import type { Preferences } from './preferences';
import type { TableChange, TableState } from './table-state';

/** What the player means to do, whether by touch, mouse, keyboard or screen reader. */
export type Intent =
  | { readonly kind: 'tap'; readonly grip: Grip; readonly style: TapStyle }
  | { readonly kind: 'drop'; readonly grip: Grip; readonly onto: Pile | undefined }
  | { readonly kind: 'draw' }
  | { readonly kind: 'undo' | 'redo' | 'restart' | 'finish' };

/** Long enough for a redeal to be shown at the usual pace, and for a slow double tap to end. */
const REDEAL_PAUSE_MS = 1500;

/** Queues the player's intents, and turns each into a move, a selection or a refusal. */
export class Intents {
  private readonly queue = signal<readonly Intent[]>([]);
  /** The last shuffle, and when it was made or last tapped at. */
  private shuffled: { readonly change: TableChange; at: number } | undefined;

  /** Waiting for the loop's next tick. */
  readonly waiting: ReadonlySignal<readonly Intent[]> = this.queue;

  constructor(
    private readonly table: TableState,
    private readonly moves: Moves,
    private readonly notices: Notices,
    private readonly clock: Clock,
    private readonly preferences: Preferences,
  ) {}

  send(intent: Intent): void {
    this.queue.value = [...this.queue.peek(), intent];
  }

  /** The loop calls this every tick, and input calls it first so that it never aims at a stale table. */
  dispatch(): void {
    const waiting = this.queue.peek();
    if (waiting.length === 0) return;
    this.queue.value = [];
    for (const intent of waiting) this.carryOut(intent);
  }

  private carryOut(intent: Intent): void {
    const { table } = this;
    const shown = table.shown.peek();
    if (!shown || table.modeKind.peek() === 'replay') return;
    if (intent.kind === 'tap') this.respond(shown, intent.grip, this.tap(shown, intent));
    else if (intent.kind === 'draw') this.draw(shown);
    else if (intent.kind === 'drop') {
      const { grip, onto } = intent;
      if (onto !== undefined)
        this.respond(shown, grip, respondToDrop(shown.game, tableOf(shown), grip, onto));
    } else if (table.modeKind.peek() === 'play') this.moves[intent.kind]();
  }

  /** A tap on a card that is lit makes the move that is shown, and no other. */
  private tap(shown: Play, { grip, style }: Intent & { kind: 'tap' }): Response {
    const t = tableOf(shown);
    const [held, move] = [this.table.selection.peek(), this.table.suggestion.peek()?.move];
    const isLit = move && !held && style === 'move' && isSameGrip(grip, gripOf(t, move));
    return isLit && gestureOf(move) !== 'pair'
      ? { move }
      : respondToTap(shown.game, t, grip, held, style);
  }

  private draw(shown: Play): void {
    const { game } = shown;
    const t = tableOf(shown);
    const grip = { pile: game.stock, count: Math.min(1, t.size(game.stock)) };
    const isDraw = (move: Move): boolean =>
      move.rule.verb === 'deal' ||
      (move.from === game.stock && gestureOf(move) === 'tap' && move.rule.verb !== 'discard');
    const move = legalMoves(game, t).find(isDraw);
    this.respond(shown, grip, move ? { move } : { refusal: refusal(game, t, grip) });
  }

  private respond(shown: Play, grip: Grip, { move, selection, refusal: reason }: Response): void {
    const { table, moves, notices } = this;
    const mode = table.mode.peek();
    table.select(selection);
    if (move && mode.kind === 'lesson') mode.onMove(move, grip);
    else if (move && overdraws(shown, move)) moves.refuse(grip, msg('task.missed.draws'));
    else if (move?.rule.reshuffled) this.shuffle(move);
    else if (move) moves.make(move);
    else if (selection) {
      // Picking another card may be only a change of mind, so there is no shake and no sound.
      if (reason || notices.remark.peek()?.isBrief)
        notices.setRemark(reason ? { text: reason, isBrief: true } : undefined);
      this.announceSelection(shown, selection);
    } else if (reason) moves.refuse(grip, reason);
  }

  /** Redeals are few, so a run of taps spends only one. */
  private shuffle(move: Move): void {
    const { table, shuffled } = this;
    const at = this.clock.uptime();
    const pause = REDEAL_PAUSE_MS / Math.min(1, this.preferences.pace.peek());
    if (shuffled?.change === table.change.peek() && at - shuffled.at < pause) {
      shuffled.at = at;
      this.notices.setRemark({ text: msg('redeal.justMade'), isBrief: true });
      return;
    }
    this.moves.make(move);
    this.shuffled = { change: table.change.peek(), at };
  }

  private announceSelection(shown: Play, grip: Grip): void {
    const t = tableOf(shown);
    const count = destinations(this.table.legalMoves.peek(), t, grip).length;
    this.notices.announce(
      grip.count === 0
        ? msg('move.placePicked', { count })
        : msg('move.cardPicked', { card: cardName(leadCard(shown.game, t, grip)), count }),
    );
  }
}
