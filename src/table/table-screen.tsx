import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { useTranslator } from '../i18n/use-translator';
import { keepEdgeDrag } from '../platform/edge-swipe';
import { Announcer } from '../ui/notice';
import { Pointer } from './input/pointer';
import { onShortcut } from './input/shortcuts';
import { Mirror } from './mirror/mirror';
import { Places } from './places';
import { Status } from './status';
import { Strip } from './strip';
import type { TableView } from './table-view';
import './table.css';
import { Toolbar } from './toolbar';
import { useArea } from './use-area';

/** What the features add to the table. They load after the first deal. */
export interface TableExtras {
  /** Between the felt and everything else. */
  readonly backdrop: ComponentChildren;
  /** Beside the kind of deal. */
  readonly status: ComponentChildren;
  /** In the toolbar's place, during a lesson or a replay. */
  readonly modeBar: ComponentChildren;
  readonly sheets: ComponentChildren;
}

interface TableScreenProps {
  readonly view: TableView;
  readonly extras: TableExtras | undefined;
  readonly onHint: () => void;
}

export function TableScreen({ view, extras, onHint }: TableScreenProps): JSX.Element {
  const t = useTranslator();
  const { session } = view;
  const { table, router, opener, preferences } = session;
  const pointer = useMemo(() => new Pointer(view), [view]);
  useLayoutEffect(() => {
    const hands = { session, askForHint: onHint, cancelDrag: pointer.cancel.bind(pointer) };
    const listener = (event: KeyboardEvent): void => {
      onShortcut(event, hands);
    };
    addEventListener('keydown', listener);
    view.onEarlyInput.current = (event): void => {
      if (event instanceof PointerEvent) pointer.catchUp(event);
      else listener(event);
    };
    return (): void => {
      removeEventListener('keydown', listener);
    };
  }, [pointer, onHint]);

  const { leftHanded } = preferences.settings.value;
  const isLent = table.modeKind.value !== 'play';
  const room = useArea(view.area, [leftHanded, isLent]);
  const modes = {
    'left-handed': leftHanded,
    aside: isLent,
    away: !router.isAtTable.value,
    opening: opener.isOpening.value,
    celebrating: table.isCelebrating.value,
  };
  const classes = Object.entries(modes).flatMap(([name, isOn]) => (isOn ? [name] : []));
  return (
    <main class={['table', ...classes].join(' ')} inert={modes.away}>
      {extras?.backdrop}
      <Status>{extras?.status}</Status>
      <div class="room" ref={room}>
        <Places view={view} />
      </div>
      <div class="canvas" ref={view.canvasHost} aria-hidden="true" />
      <div class="room touch" data-cards onTouchStart={keepEdgeDrag} {...pointer.handlers}>
        <Mirror view={view} pointer={pointer} />
      </div>
      <Strip />
      {isLent ? extras?.modeBar : <Toolbar onHint={onHint} />}
      {modes.celebrating && (
        <button
          type="button"
          class="skip-celebration"
          aria-label={t('table.skipCelebration')}
          onClick={() => {
            table.endCelebration();
          }}
        />
      )}
      {extras?.sheets}
      <Announcer />
    </main>
  );
}
