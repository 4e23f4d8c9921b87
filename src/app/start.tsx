// The composition root: builds the session and the screens from the browser's parts.
import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import type { Random } from '../core/engine/random';
import { InstallerContext } from '../features/install/installer-context';
import { Catalogues } from '../i18n/catalogues';
import { CataloguesContext } from '../i18n/use-translator';
import { nextTask, systemClock } from '../platform/clock';
import { createInstaller } from '../platform/install';
import type { OfferWatch } from '../platform/install-offer';
import { watchPage } from '../platform/page';
import { Router } from '../platform/router';
import { changed, NO_CONTENTS } from '../platform/storage/changes';
import { Journal } from '../platform/storage/journal';
import { zoomOutAtTable } from '../platform/zoom';
import { createSession, randomId, type Session } from '../session/session';
import type { FirstPicture } from '../table/first-picture';
import { startStage } from '../table/stage';
import { TableView } from '../table/table-view';
import { guardPresses } from '../ui/press-guard';
import { SessionContext } from '../ui/use-session';
import { App } from './app';
import {
  browserStorage,
  followLanguage,
  followTheme,
  languageOf,
  routeLinks,
  tellOfFailures,
} from './browser';
import {
  download,
  fetchAhead,
  gameLibrary,
  lazy,
  lazyScreens,
  loadAhead,
  workerSolver,
} from './downloads';
import { startFeedback } from './feedback';

const random: Random = (bound) => Math.floor(Math.random() * bound);

export async function start(picture: FirstPicture, watchOffer: OfferWatch): Promise<void> {
  const host = document.querySelector('#app');
  if (!host) throw new Error('The page has no #app element.');
  // Now, and not at the first words, which would show in another font for a moment.
  document.fonts.load('1em Inter').catch(() => undefined);
  const installer = createInstaller(watchOffer);
  const page = watchPage();
  const visit = randomId(random, 1);
  const journal = new Journal(() => localStorage, visit);
  const storage = browserStorage(page, journal);
  const catalogues = new Catalogues(navigator.languages);
  const screens = lazyScreens(catalogues);
  const opening = storage.open();
  const noted = journal.latest().reduce(changed, NO_CONTENTS);
  fetchAhead(catalogues, languageOf(noted.settings.language), noted.plays[0]?.variant);
  await opening;
  await catalogues.start(languageOf(storage.contents.peek().settings.language));

  const leastUrgency = signal(0);
  const session: Session = createSession({
    storage,
    page,
    visit,
    random,
    clock: systemClock,
    router: new Router(window),
    solver: workerSolver(catalogues, page, leastUrgency),
    leastUrgency,
    library: gameLibrary(catalogues, () => session.preferences.settings.value),
    screens: [...screens.keys()],
    reload: () => {
      location.reload();
    },
  });
  const view = new TableView(session);
  const features = lazy(async () => {
    const { startFeatures } = await download(catalogues, import('./features'));
    // Their words, their start and their parts of the page each cost a render, so each gets a task.
    await nextTask();
    const started = await startFeatures(view, catalogues);
    await nextTask();
    return started;
  });
  const updates = lazy(async () =>
    (await download(catalogues, import('../features/updates/updates'))).keepUpToDate(session),
  );
  tellOfFailures(session);
  followTheme(session);
  followLanguage(session, catalogues);
  routeLinks(session);
  zoomOutAtTable(session.router.isAtTable);
  startFeedback(view);
  render(
    <SessionContext value={session}>
      <CataloguesContext value={catalogues}>
        <InstallerContext value={installer}>
          <App view={view} features={features} screens={screens} />
        </InstallerContext>
      </CataloguesContext>
    </SessionContext>,
    host,
  );
  guardPresses();
  effect(() => {
    // The connection is left to the first deal, unless the visit begins on another screen.
    if (view.isReady.value || !session.router.isAtTable.value)
      void Promise.all([features.load(), updates.load()]);
  });
  await startStage(view, picture);
  await loadAhead(screens.values());
}
