import { expect } from '@playwright/test';
import { isFaceUp } from '../../src/core/engine/card';
import { dealtTable } from '../../src/core/engine/deal';
import { findMove, legalMoves, playMove } from '../../src/core/engine/moves';
import type { Move } from '../../src/core/engine/rule';
import type { Table } from '../../src/core/engine/table';
import type { Game } from '../../src/core/engine/variant';
import { cardLabel, pileLabel } from '../../src/core/play/labels';
import { gestureOf, gripOf, leadDepth } from '../../src/core/play/grip';
import { countOfMoves } from '../../src/core/play/move-count';
import { playHash } from '../../src/records/links';
import type { Player } from './player';
import { say } from './words';

/**
 * Follows a game in Node beside the one on screen, to know what the cards of each move are called.
 * The page must have auto-play off, so that it makes only the moves that it is given.
 */
export class Sitting {
  readonly table: Table;
  readonly address: string;
  moveCount = 0;
  private hasJustShuffled = false;

  constructor(
    public player: Player,
    readonly game: Game,
    dealNumber: number,
  ) {
    this.table = dealtTable(game, dealNumber);
    this.address = playHash(game, dealNumber);
  }

  /** The name of a pile's top card, or of the card `depth` under it, or else of the pile. */
  private nameAt(pile: number, depth = 0) {
    const { game, table } = this;
    const index = table.size(pile) - 1 - depth;
    if (!isFaceUp(table.at(pile, index)))
      return { name: say(pileLabel(game, table, pile)), twinsAbove: 0 };
    const twinsAbove = table
      .cards(pile)
      .slice(index + 1)
      .filter((card) => card === table.at(pile, index)).length;
    return { name: say(cardLabel(game, table, pile, index)), twinsAbove };
  }

  /** A face-up stock card that has a partner is picked up by the first tap and drawn by the second. */
  private takesTwoTaps = (move: Move) =>
    gestureOf(move) === 'tap' &&
    legalMoves(this.game, this.table).some(
      (other) => gestureOf(other) === 'pair' && [other.from, other.to].includes(move.from),
    );

  private ends(move: Move) {
    const from = this.nameAt(move.from, leadDepth(this.game, gripOf(this.table, move)));
    return gestureOf(move) === 'tap' ? [from] : [from, this.nameAt(move.to)];
  }

  async byTouch(move: Move) {
    const [from, to] = await this.player.page.evaluate(
      (ends) =>
        ends.map(({ name, twinsAbove }) => {
          const button = [...document.querySelectorAll(`button[aria-label="${name}"]`)].at(
            -1 - twinsAbove,
          );
          if (!button) throw new Error(`Nothing is called “${name}”.`);
          const { x, y, width, height } = button.getBoundingClientRect();
          return { x: x + width / 2, y: y + height / 2 };
        }),
      this.ends(move),
    );
    if (this.takesTwoTaps(move)) await this.player.trace([from!]);
    await (to ? this.player.drag(from!, to) : this.player.trace([from!]));
  }

  private async byKeyboard(move: Move) {
    const { page } = this.player;
    if (move.rule.verb === 'draw') return page.keyboard.press('d');
    for (const end of this.ends(move)) {
      // Buttons by their accessible name, as getByRole finds them, at a fraction of its cost.
      await page.evaluate(({ name, twinsAbove }) => {
        const buttons = [...document.querySelectorAll('button')].filter(
          (each) => each.ariaLabel === name,
        );
        const button = buttons.at(-1 - twinsAbove);
        if (!button) throw new Error(`Nothing is called “${name}”.`);
        button.focus();
      }, end);
      await page.keyboard.press('Enter');
    }
  }

  /** Makes the moves, and waits after each for the page to count it. */
  async play(codes: readonly string[], by: 'touch' | 'keyboard' = 'touch') {
    for (const code of codes) {
      const move = findMove(this.game, this.table, code);
      if (!move) throw new Error(`“${code}” is not legal.`);
      // A redeal straight after another is taken for a double tap.
      const shuffles = move.rule.reshuffled !== undefined;
      if (shuffles && this.hasJustShuffled) await this.player.page.waitForTimeout(1600);
      this.hasJustShuffled = shuffles;
      await (by === 'touch' ? this.byTouch(move) : this.byKeyboard(move));
      playMove(this.game, this.table, move);
      await this.player.expectCount(say(countOfMoves(this.game.variant, ++this.moveCount)), code);
    }
  }

  /** Every pile and every top card on screen is as the rules say. */
  async expectOnScreen() {
    const names = await this.player.names();
    const shown = this.game.piles.flatMap(({ label }, pile) =>
      names.some((name) => name.startsWith(`${say(label)},`)) ? [pile] : [],
    );
    expect(shown.length).toBeGreaterThan(0);
    const expected = shown.flatMap((pile) => [
      say(pileLabel(this.game, this.table, pile)),
      this.nameAt(pile).name,
    ]);
    expect(names).toEqual(expect.arrayContaining(expected));
  }
}
