import { effect, signal } from '@preact/signals';
import { inBackground, type Message, msg, Problem } from '../../core/engine/message';
import { isAtStart, isCutShort } from '../../core/play/history';
import { type Play, tableOf } from '../../core/play/play';
import type { Notice } from '../../session/notices';
import type { Session } from '../../session/session';
import type { Answer, Deadline } from '../../solver/protocol';
import { dealName, keptProofs } from './kept-proofs';
import { BUDGETS, requestFor, type Task } from './requests';
import { Verdicts } from './verdicts';

/** An answer that comes sooner than this needs no word about the wait. */
const UNNOTICED_MS = 250;
const PROGRESS_EVERY_MS = 200;

/** Where the player waits for an answer. */
export interface WaitingPlace {
  /** Returns a function that takes the notice down. */
  readonly show: (notice: Notice) => () => void;
  /** It is asked again when a signal that it reads changes. */
  readonly isLeft: () => boolean;
}

/** In the strip, for as long as the position stands. */
function atPosition({ table, notices }: Session): WaitingPlace {
  const asked = table.change.peek();
  return {
    show(notice) {
      notices.setRemark(notice);
      return (): void => {
        if (notices.remark.peek() === notice) notices.setRemark(undefined);
      };
    },
    isLeft: () => table.change.value !== asked,
  };
}

/** The page's side of the solver, which hints, lessons and reviews share. */
export class Analysis {
  private latest: { readonly deal: string; readonly verdicts: Verdicts } | undefined;
  private stopWaiting: (() => void) | undefined;

  constructor(readonly session: Session) {}

  verdictsOn(play: Play): Verdicts {
    const deal = dealName(play);
    if (this.latest?.deal !== deal)
      this.latest = { deal, verdicts: new Verdicts(play.game, keptProofs(this.session, play)) };
    return this.latest.verdicts;
  }

  /** The verdict on a game's position, seeing every card. There is none if the request is cancelled. */
  async judge(play: Play, task: 'answer' | 'live', budget: number): Promise<Answer | undefined> {
    const verdicts = this.verdictsOn(play);
    const request = { ...requestFor(task, play.game, budget), table: tableOf(play).bytes };
    const known = verdicts.about(play);
    // Noting a win replays its whole line.
    if (known?.verdict === 'winnable') return known;
    const answer = known ?? (await this.session.solver((api) => api.solve(request)));
    if (answer) this.note(verdicts, play, answer);
    return answer;
  }

  /** The verdict alone, by the deadline if there is one. */
  async check(play: Play, deadline?: Deadline): Promise<Answer['verdict'] | undefined> {
    const verdicts = this.verdictsOn(play);
    const request = { ...requestFor('answer', play.game, BUDGETS.thorough), deadline };
    const verdict =
      verdicts.about(play)?.verdict ??
      (await this.session.solver((api) => api.check({ ...request, table: tableOf(play).bytes })));
    if (verdict === 'unwinnable') this.note(verdicts, play, { verdict, line: [] });
    return verdict;
  }

  cancel(task: Task): void {
    inBackground(this.session.solver((api) => api.cancel(task)));
  }

  /**
   * Waits for an answer, and shows how far the solver has got. There is none if the player moves on,
   * asks something else or stops it.
   */
  async waitFor<Result>(
    text: Message,
    question: () => Promise<Result | undefined>,
    place = atPosition(this.session),
  ): Promise<Result | undefined> {
    const { router, notices, clock, solver } = this.session;
    this.stopWaiting?.();
    let takeDown: (() => void) | undefined;
    const wait = { isWanted: true };
    const stop = (): void => {
      if (wait.isWanted) this.cancel('answer');
      wait.isWanted = false;
    };
    this.stopWaiting = stop;
    const progress = signal(0);
    const notice = { text, progress, actions: [{ label: msg('analysis.stop'), run: stop }] };
    const poll = async (): Promise<void> => {
      progress.value = await solver((api) => api.progress('answer'));
      if (wait.isWanted) cancelNotice = clock.after(PROGRESS_EVERY_MS, pollInBackground);
    };
    const pollInBackground = (): void => {
      inBackground(poll());
    };
    let cancelNotice = clock.after(UNNOTICED_MS, () => {
      if (!wait.isWanted) return;
      takeDown = place.show(notice);
      pollInBackground();
    });
    const unwatch = effect(() => {
      if (place.isLeft() || !router.isAtTable.value) stop();
    });
    try {
      const result = await question();
      return wait.isWanted ? result : undefined;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      notices.setRemark({ text: error.text, detail: msg('analysis.tryAgain'), isBrief: true });
      return undefined;
    } finally {
      wait.isWanted = false;
      cancelNotice();
      unwatch();
      takeDown?.();
    }
  }

  /** Auto-play's opening moves cost nothing, so a game that is lost after them was lost as dealt. */
  private note(verdicts: Verdicts, play: Play, answer: Answer): void {
    verdicts.note(tableOf(play), answer);
    if (answer.verdict === 'unwinnable' && isAtStart(play) && !isCutShort(play))
      this.session.game.markImpossible(play);
  }
}
