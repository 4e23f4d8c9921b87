import { computed, type ReadonlySignal, type Signal } from '@preact/signals';
import type { Random } from '../core/engine/random';
import type { Clock } from '../platform/clock';
import type { Page } from '../platform/page';
import type { Router } from '../platform/router';
import type { Solver } from '../platform/solver-worker';
import type { GameStorage } from '../platform/storage/storage';
import { DealSupply } from './deal-supply';
import { Dealer } from './dealer';
import { Intents } from './intents';
import { Moves } from './moves';
import { Notices } from './notices';
import { type GameLibrary, Opener } from './opener';
import { OwnGame } from './own-game';
import { Preferences } from './preferences';
import { SavedGames } from './saved-games';
import { tellOfStorage } from './storage-notices';
import { TableState } from './table-state';

/** Everything outside that a session depends on. The app gives it the browser's, and tests their own. */
export interface Surroundings {
  /** Already opened. */
  readonly storage: GameStorage;
  readonly solver: Solver;
  /** The solver's less urgent searches wait. */
  readonly leastUrgency: Signal<number>;
  readonly clock: Clock;
  readonly page: Page;
  readonly router: Router;
  readonly library: GameLibrary;
  readonly screens: readonly string[];
  readonly random: Random;
  /** Names this visit to the app among all others, on any device. */
  readonly visit: string;
  readonly reload: () => void;
}

/** One visit to the app. Its methods are the commands, and its signals can only be read. */
export interface Session extends Surroundings {
  readonly notices: Notices;
  readonly preferences: Preferences;
  readonly table: TableState;
  readonly game: OwnGame;
  readonly moves: Moves;
  readonly intents: Intents;
  readonly dealer: Dealer;
  readonly supply: DealSupply;
  readonly saved: SavedGames;
  readonly opener: Opener;
  /** The table is the screen, and the page is visible. */
  readonly isInView: ReadonlySignal<boolean>;
}

export const randomId = (random: Random, parts: number): string =>
  Array.from({ length: parts }, () => random(36 ** 6).toString(36)).join('');

/** Opens the game that the address names. */
export function createSession(surroundings: Surroundings): Session {
  const { storage, page, router, random, reload } = surroundings;
  const notices = new Notices();
  const preferences = new Preferences(storage, page);
  const table = new TableState(notices);
  const saved = new SavedGames(storage, notices);
  const supply = new DealSupply(storage, preferences, random);
  const isInView = computed(() => page.isVisible.value && router.isAtTable.value);
  const basics = { ...surroundings, notices, preferences, table, saved, supply, isInView };

  const game = new OwnGame(basics);
  const dealer = new Dealer({ ...basics, game, newId: (): string => randomId(random, 3) });
  const moves = new Moves({ ...basics, game, dealer });
  const intents = new Intents(table, moves, notices, basics.clock, basics.preferences);
  const opener = new Opener({ ...basics, game, dealer });
  tellOfStorage(storage, notices, reload);
  storage.onUpdate(() => {
    dealer.followStorage();
  });
  return { ...basics, game, dealer, moves, intents, opener };
}
