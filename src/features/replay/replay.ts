import { batch, computed, effect } from '@preact/signals';
import { msg } from '../../core/engine/message';
import type { Game } from '../../core/engine/variant';
import { atCursor } from '../../core/play/history';
import { instruction, narrate } from '../../core/play/narration';
import {
  type Deal,
  isWon,
  moveCodesOf,
  nextStep,
  type Play,
  stepAt,
  tableOf,
} from '../../core/play/play';
import { continued } from '../../core/play/saved';
import type { Session } from '../../session/session';
import {
  type Finding,
  realPlay,
  type ReplayMode,
  soundOf,
  straightTo,
  type TableChange,
} from '../../session/table-state';
import { afterMoves } from '../analysis/losing-move';
import { withPeek, withSpreadCardsUp } from './hidden-cards';

const BEAT_MS = 750;

export const findingHere = ({ findings, play }: ReplayMode): Finding | undefined =>
  findings?.find(({ cursor }) => cursor === play.cursor);

function show({ table }: Session, mode: ReplayMode, how?: TableChange): void {
  const move = findingHere(mode)?.better;
  batch(() => {
    table.show(mode, how);
    table.suggest(move && { move });
  });
}

export function startReplay(session: Session, details: Omit<ReplayMode, 'kind'>): void {
  const motion = details.play.id === session.game.id.peek() ? 'move' : 'deal';
  show(session, { kind: 'replay', ...details }, straightTo(details.play, motion));
}

/** Adds to the replay that is on the table, and moves no card. */
export function amendReplay(session: Session, details: Partial<ReplayMode>): void {
  const mode = session.table.mode.peek();
  if (mode.kind === 'replay') show(session, { ...mode, ...details });
}

/** In a game that could be taken up again, a look at the hidden cards is help. */
export function toggleHiddenCards(session: Session): void {
  const { table, game } = session;
  const mode = table.mode.peek();
  if (mode.kind !== 'replay') return;
  const { play, covered } = withPeek(realPlay(mode), !mode.covered);
  if (covered && game.outcome.peek() !== 'won') game.amend(({ hints }) => ({ hints: hints + 1 }));
  show(session, { ...mode, play, covered }, straightTo(play, 'move'));
}

/** Plays a finished game from its deal, on the table. */
export function watchGame(
  session: Session,
  finished: { game: Game; deal: Deal; moves: readonly string[] },
): void {
  const { dealer, router } = session;
  const { number, layout } = finished.deal;
  const dealt = dealer.freshPlay(finished.game, { number, layout, kind: 'chosen' });
  const play = continued(dealt, finished.moves);
  batch(() => {
    if (!router.isAtTable.peek()) router.navigate('#/watch');
    startReplay(session, { play, title: msg('status.replay'), isOwn: false, isPlaying: true });
  });
}

export function leaveReplay({ router, table }: Session): void {
  if (router.route.peek().screen === 'watch') router.goBack();
  else table.returnToPlay();
}

export function seek(session: Session, cursor: number, isPlaying: boolean): void {
  const { table, notices } = session;
  const mode = table.mode.peek();
  if (mode.kind !== 'replay') return;
  const from = realPlay(mode);
  if (cursor < 0 || cursor > from.steps.length || cursor === from.cursor) {
    table.show({ ...mode, isPlaying });
    return;
  }
  const play = atCursor(from, cursor);
  const moves = cursor === from.cursor + 1 ? stepAt(play).moves : [];
  const [first] = moves;
  const { stills } = first ? nextStep(from.game, stepAt(from), moves) : straightTo(play, 'move');
  const shown = mode.covered
    ? stills.map((still) => ({ ...still, table: withSpreadCardsUp(play.game, still.table) }))
    : stills;
  const next = { ...mode, play: atCursor(mode.play, cursor), isPlaying };
  show(session, next, { stills: shown, motion: 'move' });
  if (!first) return;
  table.cue(soundOf(from, first));
  notices.announce(narrate(from.game, tableOf(from), first, stills));
}

/** The player's game at the position on show. Redo leads back, unless the moves are the solver's or the game was won. */
function takenOver(own: Play, shown: Play): Play {
  const [codes, ownCodes] = [moveCodesOf(shown), moveCodesOf(own)];
  if (!isWon(own) && codes.every((code, i) => code === ownCodes[i]))
    return afterMoves(own, codes.length);
  const { steps, cursor, openingSteps } = shown;
  return {
    ...atCursor(own, cursor),
    steps: steps.slice(0, cursor),
    openingSteps: Math.min(openingSteps, cursor),
  };
}

/** Takes over from the position on show. After a win that is practice, because the win stands. */
export function playFromHere({ table, game, moves, notices }: Session): void {
  const mode = table.mode.peek();
  if (mode.kind !== 'replay') return;
  const shown = realPlay(mode);
  const isAfterWin = game.outcome.peek() === 'won';
  const move = findingHere(mode)?.better;
  batch(() => {
    moves.goTo((own): Play => ({
      ...takenOver(own, shown),
      isTouched: own.isTouched || shown.cursor > shown.openingSteps,
      isPractice: isAfterWin || own.isPractice,
      rewinds: own.rewinds + 1,
    }));
    if (isAfterWin) notices.setRemark({ text: msg('replay.practice'), isBrief: true });
    else if (move) notices.setRemark({ text: instruction(shown.game, tableOf(shown), move) });
    table.suggest(move && { move, words: notices.remark.peek() });
  });
}

/** Moves a replay on while it is playing, and keeps the screen awake while cards move by themselves. */
export function runReplays(session: Session): void {
  const { table, isInView, preferences, clock, moves } = session;
  const playing = computed(() => {
    const mode = table.mode.value;
    return mode.kind === 'replay' && mode.isPlaying && isInView.value ? mode.play : undefined;
  });
  effect(() => {
    if (!playing.value) return;
    const { cursor, steps } = playing.value;
    const { stills, motion } = table.change.value;
    const lingers = stills.some(({ pause }) => pause === 'linger');
    const beats = motion === 'deal' ? 2 : 1 + (stills.length - 1) / 2 + Number(lingers);
    return clock.after((beats * BEAT_MS) / Math.min(2, preferences.pace.value), () => {
      seek(session, cursor + 1, cursor + 1 < steps.length);
    });
  });

  const needsScreen = computed(() => playing.value !== undefined || moves.isPlayingOut.value);
  effect(() => {
    if (!needsScreen.value || !('wakeLock' in navigator)) return;
    // A phone that is low on battery refuses, and the screen then sleeps as usual.
    const lock = navigator.wakeLock.request('screen').catch(() => undefined);
    return (): void => void lock.then((held) => held?.release());
  });
}
