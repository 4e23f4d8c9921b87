// The parts of the app that are fetched when they are first needed.
import { type ReadonlySignal, signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { Problem, unlessProblem } from '../core/engine/message';
import { isOwnId, type Listing, listingsOf } from '../games/listings';
import { firstVariant, loadGamesInTurn, loadListing } from '../games/load';
import type { Catalogues } from '../i18n/catalogues';
import type { Language } from '../i18n/languages';
import { fetched } from '../platform/fetched';
import type { Page } from '../platform/page';
import type { Solver } from '../platform/solver-worker';
import { DEFAULT_SETTINGS, type Settings } from '../records/settings';
import type { GameLibrary } from '../session/opener';
import { loadLettering } from '../table/art/lettering';

/** A module together with the words that it may need. Rejects with a `Problem` if it cannot be had. */
export async function download<Module>(
  catalogues: Catalogues,
  module: Promise<Module>,
): Promise<Module> {
  return (await Promise.all([fetched(module), catalogues.loadRest()]))[0];
}

/** While the database opens, fetches what the last visit's notes say that the table will need. */
export function fetchAhead(
  catalogues: Catalogues,
  language: Language,
  game = firstVariant.id,
): void {
  void loadLettering('latin');
  catalogues.prefetch(language, 'start');
  if (game === firstVariant.id) return;
  catalogues.prefetch(language, 'rest');
  // The game is asked for again once it is known to be wanted, and a failure is told then.
  if (!isOwnId(game)) loadListing(game, () => DEFAULT_SETTINGS).catch(() => undefined);
}

export interface Lazy<Value> {
  /** Undefined until it has been loaded. */
  readonly value: ReadonlySignal<Value | undefined>;
  /** Undefined if it could not be had, of which the player has been told. */
  readonly load: () => Promise<Value | undefined>;
}

export function lazy<Value>(fetch: () => Promise<Value>): Lazy<Value> {
  const value = signal<Value | undefined>(undefined);
  let loading: Promise<Value | undefined> | undefined;
  const failed = (error: unknown): undefined => {
    loading = undefined;
    if (!(error instanceof Problem)) throw error;
  };
  return { value, load: () => (loading ??= fetch().then((got) => (value.value = got), failed)) };
}

export function gameLibrary(catalogues: Catalogues, settings: () => Settings): GameLibrary {
  const [first] = listingsOf(firstVariant);
  // Even a second import takes a task or two, for which the table would blink.
  const loaded = new Map<string, Listing>();
  const load: GameLibrary['load'] = async (id) => {
    if (id === first.id) return first;
    const [listing] = await Promise.all([
      loaded.get(id) ?? fetched(loadListing(id, settings)),
      catalogues.loadWords(),
    ]);
    if (listing && !isOwnId(id)) loaded.set(id, listing);
    return listing;
  };
  return { first, load };
}

export function workerSolver(
  catalogues: Catalogues,
  page: Page,
  leastUrgency: ReadonlySignal<number>,
): Solver {
  let solver: Promise<Solver> | undefined;
  return async (call) => {
    solver ??= download(catalogues, import('../platform/solver-worker')).then((module) =>
      module.createWorkerSolver(page.isVisible, leastUrgency),
    );
    return (await solver)(call);
  };
}

/** The screens that cover the table, by the first word of their address. */
export function lazyScreens(catalogues: Catalogues): Map<string, Lazy<FunctionComponent>> {
  const screen = <Name extends string>(
    fetch: () => Promise<Record<Name, FunctionComponent>>,
    name: Name,
  ): Lazy<FunctionComponent> => lazy(async () => (await download(catalogues, fetch()))[name]);
  const main = (): Promise<typeof import('./screens')> => import('./screens');
  return new Map([
    ['games', screen(main, 'CatalogueScreen')],
    ['rules', screen(main, 'RulesScreen')],
    ['settings', screen(main, 'SettingsScreen')],
    ['about', screen(main, 'AboutScreen')],
    ['build', screen(main, 'BuilderScreen')],
    ['stats', screen(main, 'StatsScreen')],
    ['daily', screen(main, 'DailyScreen')],
    ['challenge', screen(main, 'ChallengeScreen')],
    ['puzzles', screen(() => import('../features/puzzles/puzzles-screen'), 'PuzzlesScreen')],
  ]);
}

/** Long enough for the features to have started. */
const SCREENS_AFTER_MS = 400;

/** So that a screen opens at once. It waits until the app is stored, when no download can fail. */
export async function loadAhead(screens: Iterable<Lazy<unknown>>): Promise<void> {
  // A page without HTTPS has no service worker.
  if (!('serviceWorker' in navigator)) return;
  await navigator.serviceWorker.ready;
  await new Promise((resolve) => setTimeout(resolve, SCREENS_AFTER_MS));
  await unlessProblem(fetched(loadGamesInTurn()));
  for (const screen of screens) await screen.load();
}
