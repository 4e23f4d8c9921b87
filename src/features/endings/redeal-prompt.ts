import { computed, effect } from '@preact/signals';
import { msg } from '../../core/engine/message';
import { afterMove, legalMoves } from '../../core/engine/moves';
import type { Table } from '../../core/engine/table';
import type { Game } from '../../core/engine/variant';
import type { Session } from '../../session/session';

/** With more positions than this in reach, the player is left to look through them. */
const MOST_POSITIONS = 200;

/**
 * A redeal is left, and either no other move or none that leads any nearer to a win. The worker's
 * search for a useful move knows more, but unasked it would have to wait for the cards to be still.
 */
export function needsRedeal(game: Game, start: Table): boolean {
  if (!legalMoves(game, start).some(({ rule }) => rule.verb === 'redeal')) return false;
  const { shortfall } = game;
  const reached = new Map([[start.key(), start]]);
  // A map also visits what is added to it on the way.
  for (const t of reached.values()) {
    for (const move of legalMoves(game, t)) {
      if (move.rule.verb === 'redeal') continue;
      if (!shortfall || reached.size > MOST_POSITIONS) return false;
      const next = afterMove(game, t, move);
      if (shortfall.count(next) < shortfall.count(start)) return false;
      reached.set(next.key(), next);
    }
  }
  return true;
}

/** Offers the redeal whenever the strip has nothing else to say. */
export function promptForRedeal({ table, game, notices, intents }: Session): void {
  const isNeeded = computed(() => {
    const [rules, t] = [table.game.value, table.position.value];
    const isPlaying = table.modeKind.value === 'play' && !game.outcome.value;
    return isPlaying && rules && t && needsRedeal(rules, t);
  });
  const redeal = { label: msg('ending.redeal'), run: intents.send.bind(intents, { kind: 'draw' }) };
  effect(() => {
    if (isNeeded.value && !notices.remark.value)
      notices.offer({ text: msg('ending.needsRedeal'), actions: [redeal] });
  });
}
