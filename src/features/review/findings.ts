import { cardName } from '../../core/engine/card-names';
import { type Message, msg, type Text } from '../../core/engine/message';
import { findMove, legalMoves } from '../../core/engine/moves';
import { isWon, type Play, stepAt } from '../../core/play/play';
import { destinationName, pileName } from '../../core/play/labels';
import type { Naming } from '../../core/play/move-name';
import type { Finding } from '../../session/table-state';
import { costOf } from '../../solver/advice/cost';
import type { KeyMove } from '../../solver/advice/key-moves';
import { moveName, moveWithReason } from '../../solver/advice/reason';
import type { Review } from '../../solver/advice/review';
import type { Line } from '../../solver/protocol';
import { lostFromStart } from '../analysis/winnability';

/** Puts what the solver found into words. `play` has a step for every move. */
export class Findings {
  constructor(
    private readonly play: Play,
    private readonly review: Review<Line>,
    private readonly signs: Naming,
  ) {}

  /** How the game as a whole stands. */
  verdict(): Finding {
    const { play, review } = this;
    const end = play.steps.length;
    if (!('at' in review)) {
      return review.kind === 'unknown'
        ? { text: msg('review.cannotTell'), cursor: end }
        : { ...lostFromStart(play), cursor: end, mark: 'bad' };
    }
    const { at, line } = review;
    const better = findMove(play.game, stepAt(play, at).table, line[0] ?? '');
    if (isWon({ ...play, cursor: at })) return { cursor: at, text: msg('replay.won') };
    if (review.kind !== 'losing-move') {
      const text = msg(`review.${review.kind === 'last-winnable' ? 'last' : 'still'}Winnable`);
      const detail = (name: Naming): Text => [
        msg('review.winningMove'),
        this.advice(at, line, name),
      ];
      return { ...this.worded(at, text, detail), better };
    }
    const [played = ''] = play.steps[at]?.codes ?? [];
    const text = msg(`review.lost.${review.foresight}`, { number: this.numberOf(at) });
    const detail = (name: Naming): Text => [
      this.cost(at, played, line, name),
      msg('review.better'),
      this.advice(at, line, name),
    ];
    return { ...this.worded(at, text, detail), better, mark: 'bad' };
  }

  keyMove(key: KeyMove<string>): Finding {
    const { play, review } = this;
    const { at } = key;
    // The player's own moves, and then the solver's, win from here.
    const own = play.steps.slice(at, 'at' in review ? review.at : at).flatMap(({ codes }) => codes);
    const line = [...own, ...('line' in review ? review.line : [])];
    const number = this.numberOf(at);
    const text = msg(key.kind === 'fork' ? `review.kept.${key.foresight}` : 'review.stride', {
      number,
    });
    const detail = (name: Naming): Text => [
      this.advice(at, line, name),
      key.kind === 'fork' ? this.cost(at, key.other, line, name, true) : [],
    ];
    return { ...this.worded(at, text, detail), better: play.steps[at]?.moves[0], mark: 'good' };
  }

  private numberOf(at: number): number {
    return this.play.origin.moveCount + at + 1;
  }

  private worded(cursor: number, text: Message, detail: (name: Naming) => Text): Finding {
    return { cursor, text, detail: detail(cardName), summary: detail(this.signs) };
  }

  private advice(at: number, line: Line, name: Naming): Message {
    const { game, seen } = this.play;
    return moveWithReason(game, stepAt(this.play, at).table, line, name, seen);
  }

  /** Why a move loses. One that the player avoided is first named as such, so as not to read as blame. */
  private cost(at: number, code: string, line: Line, name: Naming, isAvoided = false): Text {
    const { game, seen } = this.play;
    const t = stepAt(this.play, at).table;
    const bad = findMove(game, t, code);
    if (!bad) return [];
    const named = moveName(game, t, bad, name);
    const opening = isAvoided ? msg('review.otherLoses', { move: named }) : undefined;
    const cost = costOf(game, t, code, line, seen);
    if (!cost) return opening ?? msg('cost.noWin', { move: named });
    const move = isAvoided ? msg('review.thatMove') : named;
    const card = name(cost.card);
    if ('pile' in cost) {
      // The line may go there only later, when other cards lie round the place.
      const there = legalMoves(game, t).find(
        ({ from, to }) => from === bad.from && to === cost.pile,
      );
      const pile = there ? destinationName(game, t, there, name) : pileName(game, cost.pile);
      return [opening ?? [], msg(`cost.${cost.kind}`, { move, card, pile })];
    }
    return [
      opening ?? [],
      'other' in cost
        ? msg(`cost.${cost.kind}`, { move, card, other: name(cost.other) })
        : msg(`cost.${cost.kind}`, { move, card }),
    ];
  }
}
