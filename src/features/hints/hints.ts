import { batch } from '@preact/signals';
import { isFaceDown } from '../../core/engine/card';
import { type Message, msg, type Text } from '../../core/engine/message';
import { findMove } from '../../core/engine/moves';
import { withMoves } from '../../core/play/history';
import { instruction } from '../../core/play/narration';
import { type Play, stepAt, tableOf } from '../../core/play/play';
import type { NoticeAction } from '../../session/notices';
import type { Session } from '../../session/session';
import { goalOf } from '../../solver/advice/goal';
import { idAt } from '../../solver/advice/planned-moves';
import { moveWithReason, reasonFor } from '../../solver/advice/reason';
import type { HintAnswer, Line } from '../../solver/protocol';
import type { Analysis } from '../analysis/analysis';
import { cardSigns } from '../analysis/card-signs';
import { BUDGETS, maskedPosition, requestFor } from '../analysis/requests';
import { positionsOn } from '../analysis/verdicts';
import { NOTHING_HELPS, type Winnability } from '../analysis/winnability';

interface Followed {
  readonly about: string;
  readonly answer: HintAnswer;
  readonly positions: Map<string, number>;
}

/** What is left of an answer after the first `count` moves of its line. */
const restOf = ({ verdict, line, plan, peeksAt }: HintAnswer, count: number): HintAnswer => ({
  verdict,
  line: line.slice(count),
  plan: plan.slice(count),
  peeksAt: peeksAt === undefined ? undefined : peeksAt - count,
});

interface Advice extends HintAnswer {
  /** The moves that the coming hints are sure to make. The rest of a plan may yet be dropped. */
  readonly sure: Line;
}

/** The hints that have been shown in one position, to a player who wants another. */
interface Shown {
  readonly best: Advice;
  readonly moves: Line;
}

interface Framing {
  readonly actions: NoticeAction[];
  /** It is the first choice, and not one that Another has led to. */
  readonly isBest: boolean;
  readonly preface?: Text;
}

export class Hints {
  private readonly session: Session;
  /**
   * The last two answers, newest first, of which one may be for the next position. A line is followed
   * to its end, since a new one each time could go in circles.
   */
  private followed: readonly Followed[] = [];
  private isThinking = false;

  constructor(
    private readonly analysis: Analysis,
    private readonly winnability: Winnability,
  ) {
    this.session = analysis.session;
  }

  /** Shows a move with its reason, or plays the one that is on show. */
  async ask(): Promise<void> {
    const { intents, table, moves } = this.session;
    intents.dispatch();
    const shown = table.suggestion.peek();
    if (!shown) await this.suggest();
    else if (this.playToHint()) moves.make(shown.move);
  }

  private playToHint(): Play | undefined {
    const { game, table } = this.session;
    const isFree = table.modeKind.peek() === 'play' && !game.outcome.peek() && !this.isThinking;
    return isFree ? game.play.peek() : undefined;
  }

  private async suggest(shown?: Shown): Promise<void> {
    const play = this.playToHint();
    if (!play) return;
    if (play.deal.goal) {
      // The solver looks for a win, and knows nothing of a goal.
      const [text, detail] = [msg('task.noHints'), msg('task.noHints.detail')];
      this.session.notices.setRemark({ text, detail, isBrief: true });
      return;
    }
    this.isThinking = true;
    const answer = await this.analysis
      .waitFor(msg('hint.thinking'), () => this.lookingAhead(play, shown?.moves ?? []))
      .finally(() => (this.isThinking = false));
    if (!answer) return;
    if (shown && answer.line.length === 0) this.returnTo(play, shown.best, answer);
    else this.show(play, answer, shown);
  }

  private isFair({ game }: Play): boolean {
    return this.session.preferences.settings.peek().fairHints || game.variant.testsMemory === true;
  }

  private askSolver(play: Play, except: Line): Promise<HintAnswer | undefined> {
    const { solver } = this.session;
    const request = {
      ...requestFor('answer', play.game, BUDGETS.hint),
      ...maskedPosition(play),
      visited: Array.from({ length: play.cursor }, (_, i) => stepAt(play, i).table.bytes),
      seed: play.cursor,
      except,
    };
    const known = this.analysis.verdictsOn(play).about(play);
    // In a lost game the hidden cards have nothing to add.
    if (this.isFair(play) || known?.verdict === 'unwinnable')
      return solver((api) => api.fairHint(request));
    return solver((api) => api.hint({ ...request, real: tableOf(play).bytes, known: known?.line }));
  }

  /** A fair line is good only until another card has been seen. */
  private knowledge(play: Play): string {
    return `${play.id} ${this.isFair(play) ? play.seen.size : 'all'}`;
  }

  private follow(play: Play, answer: HintAnswer): void {
    const t = tableOf(play);
    this.analysis.verdictsOn(play).note(t, { verdict: answer.verdict, line: answer.plan });
    if (answer.line.length === 0) return;
    const positions = positionsOn(play.game, t, answer.line);
    this.followed = [
      { about: this.knowledge(play), answer, positions },
      ...this.followed.slice(0, 1),
    ];
  }

  private async answerFor(play: Play, except: Line): Promise<HintAnswer | undefined> {
    const t = tableOf(play);
    const verdicts = this.analysis.verdictsOn(play);
    const known = this.isFair(play) ? undefined : verdicts.about(play)?.verdict;
    const followed = this.followed.find(
      ({ about, positions }) => about === this.knowledge(play) && positions.has(t.key()),
    );
    const index = except.length === 0 ? followed?.positions.get(t.key()) : undefined;
    // A line that only looked best gives way to a win that has been found since.
    if (
      followed &&
      index !== undefined &&
      (known !== 'winnable' || followed.answer.verdict === known)
    )
      return { ...restOf(followed.answer, index), verdict: known ?? followed.answer.verdict };

    const answer = await this.askSolver(play, except);
    if (!answer) return undefined;
    this.follow(play, answer);
    return { ...answer, verdict: known ?? answer.verdict };
  }

  /** A reason may rest on a later move. So the next hint is found now, and the reason goes by it. */
  private async lookingAhead(play: Play, except: Line): Promise<Advice | undefined> {
    const answer = await this.answerFor(play, except);
    if (!answer) return undefined;
    const [t, { game, seen }, { line, plan }] = [tableOf(play), play, answer];
    const alone = { ...answer, sure: line };
    const move = line.length === 1 && findMove(game, t, line[0] ?? '');
    if (!move || goalOf(game, t, plan, seen).kind === goalOf(game, t, line, seen).kind)
      return alone;
    const after = withMoves(play, [move]).play;
    if (after.seen.size > seen.size) return alone;
    const next = await this.answerFor(after, []);
    if (next?.verdict !== answer.verdict) return next && alone;
    return { ...answer, plan: [...line, ...next.plan], sure: [...line, ...next.line] };
  }

  /** A move that only decides where unseen cards land has no merit that the player could see. */
  private isForUnseenDeal(play: Play, { verdict, plan }: HintAnswer): boolean {
    const [t, { game, seen }] = [tableOf(play), play];
    return (
      verdict === 'winnable' &&
      !this.isFair(play) &&
      goalOf(game, t, plan, seen).kind === 'beforeDeal' &&
      !seen.has(idAt(t, game.stock) ?? -1)
    );
  }

  /** What the player must know before trusting the move. */
  private warning(play: Play, answer: HintAnswer): Message | undefined {
    if (answer.verdict === 'unwinnable') return msg('hint.cannotWin');
    if (answer.peeksAt !== 0 && !this.isForUnseenDeal(play, answer)) return undefined;
    const shuffles = play.game.rules.some((rule) => rule.reshuffled);
    const isAllInView = tableOf(play).idsWhere(isFaceDown).length === 0;
    return msg(shuffles && isAllInView ? 'hint.peeks.shuffle' : 'hint.peeks');
  }

  private caveat(
    play: Play,
    { verdict, peeksAt }: HintAnswer,
    isBest: boolean,
  ): Message | undefined {
    if (peeksAt === 0) return msg('hint.peeks.detail');
    if (verdict !== 'unknown' || play.game.variant.cannotBeLost) return undefined;
    if (!isBest) return msg('hint.nextBest');
    return msg(this.isFair(play) ? 'hint.fromSeenCards' : 'hint.noSureWin');
  }

  private wayOut(play: Play, { verdict }: HintAnswer): NoticeAction[] {
    return verdict === 'unwinnable' ? [this.winnability.wayOut(play)] : [];
  }

  private show(play: Play, answer: Advice, shown?: Shown): void {
    const { game, notices } = this.session;
    const wayOut = this.wayOut(play, answer);
    const [code] = answer.line;
    if (code === undefined) {
      const words = answer.isStuck ? NOTHING_HELPS : { text: msg('hint.nothingNew') };
      notices.setRemark({ ...words, actions: wayOut });
      return;
    }
    const { best, moves } = shown ?? { best: answer, moves: [] };
    const another: NoticeAction = {
      label: msg('hint.another'),
      run: () => void this.suggest({ best, moves: [...moves, code] }),
    };
    game.amend(({ hints }) => ({ hints: hints + 1 }));
    const actions = play.game.variant.testsMemory ? [] : [another, ...wayOut];
    this.light(play, answer, { actions, isBest: !shown });
  }

  /** With no other move left, the first is shown again, so that it is the one that Hint plays. */
  private returnTo(play: Play, best: Advice, last: HintAnswer): void {
    const noOther = msg(last.verdict === 'winnable' ? 'hint.noOtherWin' : 'hint.noOther');
    this.follow(play, best);
    this.light(play, best, { actions: this.wayOut(play, best), isBest: true, preface: noOther });
  }

  private light(play: Play, answer: Advice, { actions, isBest, preface = [] }: Framing): void {
    const { table, notices } = this.session;
    const { verdict, line, plan, sure } = answer;
    const t = tableOf(play);
    const move = findMove(play.game, t, line[0] ?? '');
    if (!move) return;
    const warning = this.warning(play, answer) ?? [];
    const caveat = this.caveat(play, answer, isBest) ?? [];
    // Other hints win, so one that may not has to say so where the player looks.
    const doubt = isBest && verdict === 'unknown' && !this.isFair(play) ? caveat : [];
    const summary = moveWithReason(play.game, t, sure, cardSigns(this.session), play.seen);
    batch(() => {
      table.select(undefined);
      notices.setRemark({
        // The strip may cut the end off, and a loss matters more than any move.
        summary:
          verdict === 'unwinnable'
            ? [warning, preface, summary]
            : [preface, summary, warning, doubt],
        text: [preface, instruction(play.game, t, move)],
        detail: [reasonFor(play.game, t, sure, play.seen), warning, caveat],
        actions,
      });
      const words = notices.remark.peek();
      table.suggest({ move, line: verdict === 'winnable' ? plan : line, words });
    });
    table.cue({ kind: 'suggestion', move });
  }
}
