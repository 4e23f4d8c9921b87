import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { gripOn } from '../../core/play/aim';
import { isSameGrip } from '../../core/play/grip';
import { labelledGame } from '../../core/play/labels';
import { useCatalogues } from '../../i18n/use-translator';
import type { Pointer } from '../input/pointer';
import { boxStyle, type TableView } from '../table-view';
import { isMovingKey, restingStop, type Stop, stopAfterKey, stopsOf } from './stops';

interface MirrorProps {
  readonly view: TableView;
  readonly pointer: Pointer;
}

/** Real buttons over the canvas, for the keyboard and for screen readers. */
export function Mirror({ view, pointer }: MirrorProps): JSX.Element {
  const { table, intents, router } = view.session;
  const { translator } = useCatalogues();
  // A change of language need not wait for a hundred names that are out of reach.
  const lastSay = useRef(translator.peek());
  const say = useComputed(() =>
    router.isAtTable.value ? (lastSay.current = translator.value) : lastSay.current,
  ).value;
  const stops = useComputed(() => {
    const [seen, position] = [view.seen.value, table.position.value];
    const play = table.shown.peek();
    return seen && position && play ? stopsOf({ ...seen, game: labelledGame(play) }, position) : [];
  });
  const stopAt = (target: EventTarget | null): Stop | undefined =>
    stops.peek().find(({ key }) => target instanceof HTMLElement && key === target.dataset.stop);

  function activate(stop: Stop, style: 'move' | 'select'): void {
    intents.dispatch();
    const seen = view.seen.peek();
    if (seen) intents.send({ kind: 'tap', grip: gripOn(seen, stop.pile, stop.index), style });
  }

  const layer = useRef<HTMLDivElement>(null);
  const resting = useRef<Stop | undefined>(undefined);
  const t = table.position.value;
  const held = table.selection.value;
  // Read before this render removes the focused button.
  const hadFocus = layer.current?.contains(document.activeElement) === true;

  const tableSeen = useRef(t);
  const last = resting.current;
  const unmoved = tableSeen.current === t && stops.value.find(({ key }) => key === last?.key);
  const current =
    unmoved ||
    (t && last && restingStop(stops.value, t, last.pile)) ||
    stops.value.find((stop) => stop.takesArrows);
  tableSeen.current = t;
  resting.current = current;

  const focus = (stop: Stop | undefined): void => {
    layer.current
      ?.querySelector<HTMLElement>(`[data-stop="${stop?.key ?? ''}"]`)
      ?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    if (hadFocus) focus(current);
  });

  // From outside the cards, the first arrow brings the focus to them.
  useLayoutEffect(() => {
    const enter = (event: KeyboardEvent): void => {
      const { target, key, altKey, ctrlKey, metaKey, defaultPrevented } = event;
      const isFree = target === document.body || target instanceof HTMLButtonElement;
      if (!isFree || !isMovingKey(key) || altKey || ctrlKey || metaKey || defaultPrevented) return;
      if (router.isAtTable.peek() && !table.sheet.peek()) focus(resting.current);
    };
    addEventListener('keydown', enter);
    return (): void => {
      removeEventListener('keydown', enter);
    };
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    const stop = stopAt(event.target);
    if (!stop || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = stopAfterKey(stops.peek(), stop, event.key);
    if (next) focus(next);
    else if (event.key === 'Enter') activate(stop, 'select');
    else if (event.key === ' ') activate(stop, 'move');
    else return;
    event.preventDefault();
  }

  function onFocusIn({ target }: FocusEvent): void {
    for (const button of layer.current?.querySelectorAll<HTMLElement>('[tabindex="0"]') ?? [])
      button.tabIndex = -1;
    if (target instanceof HTMLElement) target.tabIndex = 0;
    resting.current = stopAt(target);
  }

  const isHeld = ({ pile, index }: Stop): boolean =>
    held?.pile === pile &&
    (index !== undefined || held.count === 0) &&
    view.seen.value !== undefined &&
    isSameGrip(held, gripOn(view.seen.value, pile, index));

  return (
    <div
      ref={layer}
      class="mirror"
      role="group"
      aria-label={say('table.cards')}
      aria-describedby="table-help"
      onKeyDown={onKeyDown}
      onKeyUp={(event) => {
        // Firefox clicks a button when the space bar comes up.
        if (event.key === ' ') event.preventDefault();
      }}
      onFocusIn={onFocusIn}
      onMouseDown={(event) => {
        // A touch must not leave a focus ring on the table.
        event.preventDefault();
      }}
      onClick={(event) => {
        const stop = stopAt(event.target);
        if (stop && (event.detail === 0 || !pointer.hasJustLifted())) activate(stop, 'select');
      }}
    >
      {stops.value.map((stop) => (
        <button
          key={stop.key}
          type="button"
          data-stop={stop.key}
          style={boxStyle(stop.rect)}
          tabIndex={stop === current ? 0 : -1}
          aria-label={say(stop.label)}
          aria-pressed={isHeld(stop) || undefined}
          aria-disabled={table.modeKind.value === 'replay' || undefined}
        />
      ))}
      <p id="table-help" hidden>
        {say('table.help')}
      </p>
    </div>
  );
}
