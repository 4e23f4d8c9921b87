import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { aside, isCelebrating } from '../../state/current';
import { isOpening } from '../../state/opening';
import { isAtTable } from '../../state/route';
import { settings } from '../../state/settings';
import { area, arrangement, canvasHost, isTableReady } from '../../state/stage';
import { lazy } from '../lazy';
import { Announcer } from '../notice';
import { Dock } from './dock';
import { Mirror } from './mirror';
import { Badges, Places } from './places';
import { pointerHandlers } from './pointer';
import { Status } from './status';
import './table.css';
import { Toolbar } from './toolbar';

const extras = (): Promise<typeof import('./extras')> => import('./extras');
const Panels = lazy(async () => (await extras()).Panels);
const Sheets = lazy(async () => (await extras()).Sheets);
const AsideBar = lazy(async () => (await extras()).AsideBar);

const isAside = computed(() => aside.value !== undefined);
const cardWidth = computed(() => arrangement.value?.card.width ?? 0);

/** Tells the layout how much room the cards have, and where on the screen it is. */
function useArea(): { current: HTMLDivElement | null } {
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = room.current;
    if (!element) return;
    const measure = (): void => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const next = { x, y, width, height };
      if (JSON.stringify(next) !== JSON.stringify(area.peek())) area.value = next;
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    // A half turn moves the notch, and the left-handed rail moves the table, without resizing it.
    const stopFollowing = settings.subscribe(() => setTimeout(measure));
    // Not every WebKit has screen.orientation.
    addEventListener('orientationchange', measure);
    return (): void => {
      observer.disconnect();
      stopFollowing();
      removeEventListener('orientationchange', measure);
    };
  }, []);
  return room;
}

export function TableScreen(): JSX.Element {
  const room = useArea();
  const { leftHanded } = settings.value;
  const modes = {
    'left-handed': leftHanded,
    aside: isAside.value,
    away: !isAtTable.value,
    opening: isOpening.value,
    celebrating: isCelebrating.value,
  };
  const classes = Object.entries(modes).flatMap(([name, isOn]) => (isOn ? [name] : []));
  return (
    <main
      class={['table', ...classes].join(' ')}
      style={{ '--card': `${cardWidth.value}px` }}
      inert={!isAtTable.value}
      onPointerUp={() => (isCelebrating.value = false)}
    >
      <Status />
      <div class="room" ref={room}>
        <Places />
      </div>
      <div
        class="canvas"
        ref={(element) => {
          canvasHost.value = element ?? undefined;
        }}
        aria-hidden="true"
      />
      <div class="room touch" {...pointerHandlers}>
        <Badges />
        <Mirror />
      </div>
      <Dock>{isTableReady.value && <Panels />}</Dock>
      {isAside.value ? <AsideBar /> : <Toolbar />}
      {isTableReady.value && <Sheets />}
      <Announcer />
    </main>
  );
}
