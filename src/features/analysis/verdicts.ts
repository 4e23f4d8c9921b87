import { type Signal, signal } from '@preact/signals';
import { findMove, playMove } from '../../core/engine/moves';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import { type Play, stepAt } from '../../core/play/play';
import type { Known } from '../../solver/advice/review';
import type { Answer, Line } from '../../solver/protocol';
import type { Proof } from './kept-proofs';

/** Each position along a line, with how many of its moves lead there. */
export function positionsOn(game: Game, start: Table, line: Line): Map<string, number> {
  const t = start.clone();
  const positions = new Map<string, number>();
  for (const [index, code] of line.entries()) {
    const move = findMove(game, t, code);
    if (!move) break;
    positions.set(t.key(), index);
    playMove(game, t, move);
  }
  return positions;
}

/** What has been proven about the positions of one deal, so that nothing is searched twice. */
export class Verdicts {
  private readonly wins = new Map<string, { readonly line: Line; readonly from: number }>();
  private readonly losses = new Set<string>();
  /** Positions from which the player went on to a winnable one. They have no line fit to show. */
  private readonly beforeWins = new Set<string>();
  private readonly notes: Signal<number>;

  constructor(
    private readonly game: Game,
    proofs: readonly Proof[],
  ) {
    for (const proof of proofs) this.add(proof.table, proof);
    this.notes = signal(proofs.length);
  }

  note(t: Table, answer: Answer): void {
    this.add(t, answer);
    this.notes.value = this.notes.peek() + 1;
  }

  /** All that is known without a search, as a signal. A game that Redo can make winnable is so already. */
  verdictOn(play: Play): Answer['verdict'] | undefined {
    if (this.notes.value === 0) return undefined;
    const keys = [stepAt(play), ...play.steps.slice(play.cursor)].map(({ table }) => table.key());
    if (!keys.some((key) => this.wins.has(key) || this.beforeWins.has(key)))
      return this.about(play)?.verdict;
    this.beforeWins.add(stepAt(play).table.key());
    return 'winnable';
  }

  /** A game that was lost at an earlier step is lost still. */
  about(play: Play, cursor = play.cursor): Answer | undefined {
    const win = this.wins.get(stepAt(play, cursor).table.key());
    if (win) return { verdict: 'winnable', line: win.line.slice(win.from) };
    for (let earlier = cursor; earlier >= 0 && this.losses.size > 0; earlier--) {
      if (this.losses.has(stepAt(play, earlier).table.key()))
        return { verdict: 'unwinnable', line: [] };
    }
    return undefined;
  }

  /** Of the game so far, which must have a step for every move. */
  along(play: Play): Known<Line> {
    const keys = Array.from({ length: play.cursor + 1 }, (_, i) => stepAt(play, i).table.key());
    const at = keys.findLastIndex((key) => this.wins.has(key));
    const lost = keys.findIndex((key) => this.losses.has(key));
    const line = at < 0 ? undefined : this.about(play, at)?.line;
    return { win: line && { at, line }, lostFrom: lost < 0 ? keys.length : lost };
  }

  private add(t: Table, { verdict, line }: Answer): void {
    if (verdict === 'unwinnable') this.losses.add(t.key());
    if (verdict === 'winnable')
      for (const [key, from] of positionsOn(this.game, t, line)) this.wins.set(key, { line, from });
  }
}
