import type { DOMAttributes } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Milliseconds before a press becomes a hold, and between its steps, which quicken. */
const HOLD_MS = 450;
const FIRST_STEP_MS = 220;
const FASTEST_STEP_MS = 70;

/** Handlers for a button that calls `step` again and again while it is held, until that returns false. */
export function useHold(
  step: (() => boolean) | undefined,
  onClick: (event: MouseEvent) => void,
): DOMAttributes<HTMLButtonElement> {
  const hold = useRef({ timer: 0, steps: 0 }).current;
  const stop = (): void => {
    clearTimeout(hold.timer);
  };
  useLayoutEffect(() => stop, []);
  if (!step) return { onClick };

  const repeat = (): void => {
    const wait = Math.max(FASTEST_STEP_MS, FIRST_STEP_MS * 0.85 ** hold.steps);
    if (!step()) return;
    hold.steps++;
    hold.timer = window.setTimeout(repeat, wait);
  };
  return {
    onPointerDown: ({ button }): void => {
      stop();
      hold.steps = 0;
      if (button === 0) hold.timer = window.setTimeout(repeat, HOLD_MS);
    },
    onPointerUp: stop,
    onPointerCancel: stop,
    onPointerLeave: stop,
    // Android answers a long press with its own menu.
    onContextMenu: (event): void => {
      event.preventDefault();
    },
    onClick: (event): void => {
      // Letting go is not one more tap. A key's click has no count.
      if (hold.steps === 0 || event.detail === 0) onClick(event);
    },
  };
}
