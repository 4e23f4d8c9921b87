import { computed, effect, signal, untracked } from '@preact/signals';
import { inBackground, msg } from '../../core/engine/message';
import type { Table } from '../../core/engine/table';
import { isAtStart, isCutShort } from '../../core/play/history';
import { isDealtWinnable, moveCodesOf, type Play, tableOf } from '../../core/play/play';
import { hasWinnableDeals } from '../../games/deal-pool';
import type { Notice, NoticeAction } from '../../session/notices';
import type { Session } from '../../session/session';
import { hiddenCount } from '../../solver/advice/known-position';
import type { Answer } from '../../solver/protocol';
import type { Analysis } from './analysis';
import { afterMoves, findLosingMove } from './losing-move';
import { BUDGETS, DEADLINES, maskedPosition, type Patience, requestFor } from './requests';

/** Quick play is left alone; the solver looks once the player pauses. */
const PAUSE_MS = 350;

/** What the live indicator can say. It is "pending" until the solver has answered. */
export const PROSPECTS = ['pending', 'winnable', 'unwinnable', 'unknown'] as const;
type Prospect = (typeof PROSPECTS)[number];

/** For a game whose earliest known position is proven lost. */
export const lostFromStart = (play: Play): Notice =>
  isCutShort(play)
    ? {
        text: msg('winnable.lostBy', { number: play.origin.moveCount }),
        detail: msg('winnable.lostBy.detail'),
      }
    : { text: msg('winnable.never'), detail: msg('winnable.never.detail') };

export const NOTHING_HELPS: Notice = {
  text: msg('useful.none'),
  detail: msg('useful.none.detail'),
};

/** Whether the player's game can still be won: when asked, as it goes, and when it is stuck. */
export class Winnability {
  private readonly session: Session;
  private readonly stuckAt = signal<Table | undefined>(undefined);
  private readonly undecidedAt = signal<Table | undefined>(undefined);
  /** The game of which the indicator's last answer was that it can be won. */
  private hopefulId: string | undefined;
  private readonly position = computed(() => {
    const { play, outcome } = this.session.game;
    return play.value && !outcome.value && hasWinnableDeals(play.value.game.variant)
      ? tableOf(play.value)
      : undefined;
  });

  /** A verdict counts as help, so none is given while another screen hides it. */
  private readonly isLive = computed(() => {
    const { game, preferences, router } = this.session;
    return (
      preferences.settings.value.liveVerdict &&
      router.route.value.screen === 'play' &&
      !game.play.value?.deal.task
    );
  });

  /** Moves remain, but it is proven that none of them leads anywhere, unless it is a redeal. */
  private readonly isBlocked = computed(
    () => this.position.value !== undefined && this.stuckAt.value === this.position.value,
  );

  /** A redeal that is the only move needs no proof. */
  readonly needsRedeal = computed(() => {
    const moves = this.position.value ? this.session.table.legalMoves.value : [];
    const canRedeal = moves.some(({ rule }) => rule.verb === 'redeal');
    return canRedeal && (moves.length === 1 || this.isBlocked.value);
  });

  readonly isStuck = computed(() => this.isBlocked.value && !this.needsRedeal.value);
  /** Of the present position. Undefined unless the player has asked for it in the settings. */
  readonly liveVerdict = computed((): Prospect | undefined => {
    const t = this.position.value;
    const play = t && this.isLive.value ? this.session.game.play.peek() : undefined;
    if (!play) return undefined;
    const known = this.analysis.verdictsOn(play).verdictOn(play);
    return known ?? (this.undecidedAt.value === t ? 'unknown' : 'pending');
  });

  constructor(private readonly analysis: Analysis) {
    this.session = analysis.session;
    const { game } = this.session;
    effect(() => {
      const play = this.position.value && game.play.peek();
      return play && this.checkAfterPause(play, this.isLive.value);
    });
    effect(() => {
      const prospect = this.position.value && this.liveVerdict.value;
      if (!this.isLive.value) this.hopefulId = undefined;
      untracked(() => {
        if (prospect && prospect !== 'pending') this.onVerdictShown(prospect);
      });
    });
  }

  /** For a game that may be lost: going back, or a new deal where there is nothing to go back to. */
  wayOut(play: Play): NoticeAction {
    if (this.hasNoEarlierChance(play)) return this.session.dealer.newDealAction();
    const label = msg(this.hadChance(play) ? 'winnable.goBack' : 'winnable.seekBack');
    return { label, run: (): void => void this.goBack() };
  }

  /** "Can I still win?" */
  async ask(patience: Patience = 'quick'): Promise<void> {
    const { game, notices } = this.session;
    const play = game.play.peek();
    const isQuick = patience === 'quick';
    const verdict =
      play &&
      (await this.analysis.waitFor(msg('analysis.lookingForWin'), () =>
        this.analysis.check(play, isQuick ? DEADLINES.canWin : undefined),
      ));
    if (!verdict) return;
    // In the middle of a game, the answer gives away something of the hidden cards.
    if (verdict !== 'unknown' && play.isTouched) game.amend(({ hints }) => ({ hints: hints + 1 }));
    const cost = msg(hiddenCount(tableOf(play)) > 0 ? 'winnable.yes.detail' : 'winnable.yes.open');
    const wayOut = this.wayOut(play);
    const lookLonger = {
      label: msg('analysis.lookLonger'),
      run: (): void => void this.ask('long'),
    };
    notices.setRemark(
      {
        winnable: { text: msg('winnable.yes'), detail: cost, isBrief: true },
        unwinnable: {
          ...(this.hasNoEarlierChance(play) ? lostFromStart(play) : { text: msg('winnable.no') }),
          actions: [wayOut],
        },
        unknown: {
          text: msg('winnable.unknown'),
          detail: msg(isQuick ? 'winnable.unknown.detail' : 'analysis.lookedLonger'),
          actions: isQuick ? [lookLonger, wayOut] : [wayOut],
        },
      }[verdict],
    );
  }

  /** "Is there a useful move?" The answer shows none, and owes nothing to the hidden cards. */
  async askForUsefulMove(): Promise<void> {
    const { game, notices, solver } = this.session;
    const play = game.play.peek();
    if (!play) return;
    const request = {
      ...requestFor('answer', play.game, BUDGETS.progress),
      ...maskedPosition(play),
    };
    const found = await this.analysis.waitFor(msg('useful.thinking'), () =>
      solver((api) => api.usefulMove(request)),
    );
    if (!found) return;
    if (found !== 'unknown') game.amend(({ hints }) => ({ hints: hints + 1 }));
    notices.setRemark(
      found === 'none'
        ? { ...NOTHING_HELPS, actions: [this.wayOut(play)] }
        : { text: msg(`useful.${found}`), detail: msg(`useful.${found}.detail`) },
    );
  }

  private hasNoEarlierChance(play: Play): boolean {
    return isAtStart(play) || this.startOf(play)?.verdict === 'unwinnable';
  }

  private hadChance(play: Play): boolean {
    const startsWinnable = isDealtWinnable(play.deal) && !isCutShort(play);
    return startsWinnable || this.startOf(play)?.verdict === 'winnable';
  }

  private startOf(play: Play): Answer | undefined {
    return this.analysis.verdictsOn(play).about(play, play.openingSteps);
  }

  private async goBack(): Promise<void> {
    const { game, moves, notices } = this.session;
    const play = game.play.peek();
    const review =
      play &&
      (await this.analysis.waitFor(msg('analysis.lookingForLoss'), () =>
        findLosingMove(this.analysis, play, 'long'),
      ));
    if (!review) return;
    if (!('at' in review)) {
      const isNever = review.kind === 'never-winnable';
      const never = { ...lostFromStart(play), actions: [this.wayOut(play)] };
      notices.setRemark(isNever ? never : { text: msg('winnable.noneEarlier') });
      return;
    }
    const count = moveCodesOf(play).length - review.at;
    if (count > 0)
      moves.goTo((from) => ({ ...afterMoves(from, review.at), rewinds: from.rewinds + 1 }));
    const detail = count > 0 ? msg('winnable.wentBack', { count }) : undefined;
    notices.setRemark({ text: msg('winnable.fromHere'), detail });
  }

  /** Returns a function that calls the checks off. */
  private checkAfterPause(play: Play, isLive: boolean): () => void {
    const cancel = this.session.clock.after(PAUSE_MS, () => {
      if (play.isTouched) inBackground(this.checkStuck(play));
      if (isLive) inBackground(this.checkLive(play));
    });
    return () => {
      cancel();
      if (isLive) this.analysis.cancel('live');
    };
  }

  private async checkStuck(play: Play): Promise<void> {
    const t = tableOf(play);
    const request = {
      ...requestFor('stuck', play.game, BUDGETS.progress),
      ...maskedPosition(play),
    };
    if (await this.session.solver((api) => api.isStuck(request))) this.stuckAt.value = t;
  }

  private async checkLive(play: Play): Promise<void> {
    const answer = await this.analysis.judge(play, 'live', BUDGETS.live);
    const t = tableOf(play);
    if (answer?.verdict === 'unknown' && this.position.peek() === t) this.undecidedAt.value = t;
  }

  private onVerdictShown(verdict: Answer['verdict']): void {
    const { game, notices } = this.session;
    const play = game.play.peek();
    if (!play) return;
    if (verdict === 'unwinnable' && this.hopefulId === play.id && !notices.remark.peek())
      notices.setRemark({ text: msg('winnable.noLonger'), actions: [this.wayOut(play)] });
    this.hopefulId = verdict === 'winnable' ? play.id : undefined;
    // With Undo it leads to a win as surely as hints do, so it counts as one for the game.
    if (play.isTouched && play.hints === 0) game.amend(() => ({ hints: 1 }));
  }
}
