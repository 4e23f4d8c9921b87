import { computed } from '@preact/signals';
import type { Session } from '../../session/session';

/**
 * When the button that a keyboard or screen reader was on goes away, focus returns to the cards. In a
 * replay, where no card can be played, it goes to the words.
 */
export function keepFocusAtTable({ table, notices, opener, router }: Session): void {
  let usesFocus = false;
  addEventListener('keydown', () => (usesFocus = true), { capture: true });
  // A click that no pointer made has no count.
  addEventListener('click', ({ detail }) => (usesFocus = detail === 0), { capture: true });

  const rescue = (): void => {
    if (!usesFocus || document.activeElement !== document.body) return;
    const home = table.modeKind.peek() === 'replay' ? '.caption-words' : '.mirror [tabindex="0"]';
    document.querySelector<HTMLElement>(home)?.focus({ preventScroll: true });
  };
  const causes = [
    table.change,
    table.modeKind,
    table.sheet,
    notices.front,
    opener.isOpening,
    router.isAtTable,
  ];
  computed(() => causes.map(({ value }) => value)).subscribe(() => {
    // After the page has been redrawn.
    if (usesFocus) setTimeout(rescue, 50);
  });
}
