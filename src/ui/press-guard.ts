// The one rule for everything that appears or vanishes under a finger: a control acts only on a
// press that began after it could be seen, and after tapping had paused.

/** Milliseconds without a press that end a run of taps. A finger that stays in one place taps on for longer. */
const PAUSE_MS = 350;
const PAUSE_IN_PLACE_MS = 600;
const IN_PLACE_PX = 40;
/** A mouse is aimed, so only a second click on the same spot runs on from the first. */
const MOUSE_IN_PLACE_PX = 6;
/** Nobody sees a control and presses it sooner than this. */
const REACTION_MS = 200;
/** A click follows its press within this, even on a busy page. */
const CLICK_WITHIN_MS = 2000;

/** The event that a control gets in place of a press that came too soon. */
export const PRESS_REFUSED = 'pressrefused';

interface Press {
  readonly x: number;
  readonly y: number;
  /** What lay under the finger. */
  readonly control: Element | undefined;
  readonly isMouse: boolean;
  readonly isRefused: boolean;
  readonly followsAnother: boolean;
  /** When its run of taps began, less the time that it takes to react. */
  readonly runBegan: number;
  /** Something has appeared or gone under the finger during this run. */
  readonly isRunUpset: boolean;
  lifted?: { readonly stamp: number; readonly at: number };
  hasClicked?: boolean;
}

/** All the cards count as one control, so that they may change as fast as the player likes. */
const controlOf = (target: EventTarget | null): Element | undefined =>
  target instanceof Element
    ? (target.closest('[data-cards]') ?? target.closest('button, a, label, dialog') ?? undefined)
    : undefined;

const controlAt = ({ x, y }: { x: number; y: number }): Element | undefined =>
  controlOf(document.elementFromPoint(x, y));

function runsOn(last: Press, event: PointerEvent): boolean {
  // Both stamps are of pointer events, so a busy page cannot turn a double tap into a pause.
  const gap = event.timeStamp - (last.lifted?.stamp ?? -Infinity);
  const distance = Math.hypot(event.x - last.x, event.y - last.y);
  if (event.pointerType === 'mouse') return distance < MOUSE_IN_PLACE_PX && gap < PAUSE_MS;
  return gap < (distance < IN_PLACE_PX ? PAUSE_IN_PLACE_MS : PAUSE_MS);
}

function stop(event: Event): void {
  event.stopPropagation();
  event.preventDefault();
}

/** Whatever is on the page already counts as seen. */
export function guardPresses(): void {
  const appearedAt = new WeakMap<Node, number>();
  const noteAdded = (mutations: MutationRecord[]): void => {
    const now = performance.now();
    for (const { addedNodes } of mutations)
      for (const node of addedNodes) appearedAt.set(node, now);
  };
  new MutationObserver(noteAdded).observe(document.body, { childList: true, subtree: true });
  const isNewSince = (moment: number, node: Node | null | undefined): boolean =>
    node
      ? (appearedAt.get(node) ?? -Infinity) > moment || isNewSince(moment, node.parentNode)
      : false;

  let press: Press | undefined;

  function onDown(event: PointerEvent): void {
    if (!event.isPrimary) return;
    const last = press && runsOn(press, event) ? press : undefined;
    const isMouse = event.pointerType === 'mouse';
    const reaction = isMouse ? 0 : REACTION_MS;
    const runBegan = last?.runBegan ?? performance.now() - reaction;
    const isRunUpset = last !== undefined && (last.isRunUpset || controlAt(last) !== last.control);
    const isRefused = isRunUpset || isNewSince(runBegan, controlOf(event.target));
    press = {
      x: event.x,
      y: event.y,
      control: controlAt(event),
      isMouse,
      isRefused,
      followsAnother: last !== undefined,
      runBegan,
      isRunUpset,
    };
    if (!isRefused) return;
    stop(event);
    press.control?.dispatchEvent(new Event(PRESS_REFUSED));
  }

  function onUp(event: PointerEvent): void {
    if (!event.isPrimary || !press) return;
    press.lifted = { stamp: event.timeStamp, at: performance.now() };
    if (press.isRefused) stop(event);
  }

  // A touch's click goes to whatever is under the finger after it has lifted.
  function onClick(event: MouseEvent): void {
    if (!press?.lifted || event.detail === 0) return;
    // On a busy page, the clicks of several taps can all come after the last tap.
    if (press.hasClicked && !press.followsAnother) return;
    press.hasClicked = true;
    // The system knows best whether a mouse's click is the second of a pair.
    if (press.isMouse && event.detail === 1) return;
    // A drag has no click, and a screen reader's click may have no press.
    const { x, y, control, isRefused, runBegan, lifted } = press;
    const isNear = Math.hypot(event.x - x, event.y - y) < IN_PLACE_PX;
    if (!isNear || performance.now() - lifted.at > CLICK_WITHIN_MS) return;
    const hasGone = control?.isConnected === false;
    if (isRefused || hasGone || isNewSince(runBegan, controlOf(event.target))) stop(event);
  }

  const capture = { capture: true };
  addEventListener('pointerdown', onDown, capture);
  addEventListener('pointerup', onUp, capture);
  // A scroll is no tap.
  addEventListener('pointercancel', () => (press = undefined), capture);
  addEventListener('click', onClick, capture);
}
