import { watchInstallOffer } from '../state/install';
import { notify } from '../state/notices';
import { savesSettled } from '../state/saving';
import { isTableReady } from '../state/stage';

async function reload(): Promise<void> {
  await savesSettled();
  location.reload();
}

/** Listens from the start, but leaves the connection to the first deal until that is on the table. */
export function startOffline(): void {
  watchInstallOffer();
  // Browsers remember a failed import, so only a new page can try it again.
  addEventListener('vite:preloadError', () => {
    notify({
      text: 'Part of the app could not be loaded.',
      detail: 'Check your connection, then reload.',
      action: { label: 'Reload', run: () => void reload() },
    });
  });
  isTableReady.subscribe((isReady) => {
    if (isReady) void import('../state/updates').then(({ keepUpToDate }) => keepUpToDate());
  });
}
