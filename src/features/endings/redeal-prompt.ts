import { effect } from '@preact/signals';
import { msg } from '../../core/engine/message';
import type { Session } from '../../session/session';
import type { Winnability } from '../analysis/winnability';

/** Offers a redeal that is needed whenever the strip has nothing else to say. */
export function promptForRedeal(
  { table, notices, intents }: Session,
  { needsRedeal }: Winnability,
): void {
  const redeal = { label: msg('ending.redeal'), run: intents.send.bind(intents, { kind: 'draw' }) };
  effect(() => {
    if (needsRedeal.value && table.modeKind.value === 'play' && !notices.remark.value)
      notices.offer({ text: msg('ending.needsRedeal'), actions: [redeal] });
  });
}
