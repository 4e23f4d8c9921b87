import { type ReadonlySignal, signal } from '@preact/signals';

/** What the browser says about the page. */
export interface Page {
  readonly isVisible: ReadonlySignal<boolean>;
  readonly prefersLessMotion: ReadonlySignal<boolean>;
  /** It has just been pressed, typed at, turned or sent to another address. */
  readonly isBeingHandled: ReadonlySignal<boolean>;
}

/** Time for the screen to answer, on a slow phone. */
const HANDLING_MS = 500;

function watchHandling(): ReadonlySignal<boolean> {
  const isBeingHandled = signal(false);
  let timer: number | undefined;
  const note = (): void => {
    isBeingHandled.value = true;
    clearTimeout(timer);
    timer = window.setTimeout(() => (isBeingHandled.value = false), HANDLING_MS);
  };
  for (const type of ['pointerdown', 'keydown', 'orientationchange', 'resize', 'popstate'])
    addEventListener(type, note, true);
  return isBeingHandled;
}

export function watchPage(): Page {
  const isVisible = signal(!document.hidden);
  const look = (): boolean => (isVisible.value = !document.hidden);
  document.addEventListener('visibilitychange', look);
  addEventListener('pageshow', look);
  // A reload may give no other sign, and this is the last chance to note the clock.
  addEventListener('pagehide', () => (isVisible.value = false));

  const lessMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const prefersLessMotion = signal(lessMotion.matches);
  lessMotion.addEventListener('change', () => (prefersLessMotion.value = lessMotion.matches));
  return { isVisible, prefersLessMotion, isBeingHandled: watchHandling() };
}
