import { Workbox } from 'workbox-window';
import { msg } from '../../core/engine/message';
import type { Session } from '../../session/session';

const CHECK_EVERY_MS = 60 * 60 * 1000;
const QUIET_MS = 400;

/**
 * Waits until the page has stopped loading files, as it does on its first tap. Chromium stops the old
 * worker to hand over, and a request at that moment starts it again for 30 s or more.
 */
function loadingDone(): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      observer.disconnect();
      resolve();
    };
    let timer = setTimeout(done, QUIET_MS);
    const observer = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(done, QUIET_MS);
    });
    observer.observe({ type: 'resource' });
  });
}

/** Stores the app for offline play, and brings in new versions without interrupting a game. */
export async function keepUpToDate(session: Session): Promise<void> {
  const { game, table, router, storage, notices, page, clock } = session;
  const { isVisible: isPageVisible } = page;
  /** The new version has taken over, so the files that this page has yet to load are gone. */
  let isStale = false;
  let hasAgreed = false;
  let isPressing = false;

  const isBetweenGames = (): boolean =>
    game.play.peek()?.isTouched === false &&
    router.isAtTable.peek() &&
    !table.sheet.peek() &&
    table.modeKind.peek() === 'play' &&
    !isPressing;

  /** Goes ahead once the game is stored, provided that it is still wanted by then. */
  async function afterSaving(isWanted: () => boolean, goAhead: () => void): Promise<void> {
    if (!isWanted()) return;
    if (!isStale) await loadingDone();
    await storage.flush();
    if (!isWanted()) return;
    if (storage.isSafeToLeave()) goAhead();
    else if (hasAgreed) {
      hasAgreed = false;
      notices.notify({ text: msg('update.waits') });
    }
  }

  // There is no service worker on plain HTTP, in some private windows or in development.
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  const workbox = new Workbox(`${import.meta.env.BASE_URL}sw.js`);
  const registration = await workbox.register().catch(() => undefined);
  if (!registration) return;
  let hasHadWorker = registration.active !== null;

  const isPending = (): boolean => isStale || Boolean(registration.waiting && registration.active);
  const apply = (): void =>
    void afterSaving(
      () => isPending() && (hasAgreed || isBetweenGames()),
      () => {
        if (isStale) session.reload();
        else workbox.messageSkipWaiting();
      },
    );
  const agree = (): void => {
    hasAgreed = true;
    apply();
  };
  const offer = (): void => {
    notices.notify({
      text: msg('update.ready'),
      detail: msg('update.ready.detail'),
      actions: [{ label: msg('update.now'), run: agree }],
    });
  };

  // Workbox's own event misses a download that began before it registered, and any second try.
  const offerWhenWaiting = (): void => {
    if (isPending()) offer();
    registration.installing?.addEventListener('statechange', offerWhenWaiting);
  };
  registration.addEventListener('updatefound', offerWhenWaiting);
  offerWhenWaiting();

  workbox.addEventListener('controlling', () => {
    // The first worker to take control brings the version that is already running.
    isStale = hasHadWorker;
    hasHadWorker = true;
    if (!isStale) return;
    offer();
    apply();
  });
  addEventListener('vite:preloadError', () => {
    // Away from the table there is no move to interrupt, and the address keeps the screen.
    if (isStale && !router.isAtTable.peek()) agree();
  });

  for (const type of ['pointerdown', 'pointerup', 'pointercancel']) {
    addEventListener(type, () => (isPressing = type === 'pointerdown'), { capture: true });
  }
  // The moments between games: a new deal, and leaving or returning to one that is not begun.
  game.id.subscribe(apply);
  isPageVisible.subscribe(apply);

  // Browsers look for a new worker when a page loads, but an app can stay open for weeks.
  let checkedAt = clock.now();
  isPageVisible.subscribe((isVisible) => {
    if (!isVisible || Math.abs(clock.now() - checkedAt) < CHECK_EVERY_MS) return;
    checkedAt = clock.now();
    workbox.update().catch(() => undefined);
  });
}
