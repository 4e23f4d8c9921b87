import 'fake-indexeddb/auto';
import { signal } from '@preact/signals';
import { IDBFactory } from 'fake-indexeddb';
import { promisifyRequest } from 'idb-keyval';
import { expect } from 'vitest';
import { findMove } from '../../src/core/engine/moves';
import { seededRandom } from '../../src/core/engine/random';
import { stepAt, tableOf } from '../../src/core/play/play';
import { Analysis } from '../../src/features/analysis/analysis';
import { Winnability } from '../../src/features/analysis/winnability';
import { Hints } from '../../src/features/hints/hints';
import { catalogue } from '../../src/games/catalogue';
import { isOwnId, listingsOf } from '../../src/games/listings';
import { loadListing } from '../../src/games/load';
import { Router } from '../../src/platform/router';
import type { RemoteSolver } from '../../src/platform/solver-worker';
import { mergeRecords, readRecords, readResults } from '../../src/platform/storage/archive';
import { Database } from '../../src/platform/storage/database';
import { Journal } from '../../src/platform/storage/journal';
import { GameStorage } from '../../src/platform/storage/storage';
import { backupText, readBackup } from '../../src/records/backup';
import type { Settings } from '../../src/records/settings';
import { createSession, type Session } from '../../src/session/session';
import { guidedWithId } from '../../src/games/guides';
import { createSolverApi } from '../../src/worker/solver-api';
import { FakeBrowser, FakeClock, fakeLocalStorage, turns } from './fake-browser';
import { say } from './words';

const listings = catalogue.flatMap(listingsOf);
let visits = 0;

/** A phone: its storage and its clock. Auto-play is off unless the settings say otherwise. */
export class Device {
  readonly indexedDB = new IDBFactory();
  readonly localStorage = fakeLocalStorage();
  readonly clock = new FakeClock();
  readonly tabs = new Set<Tab>();
  readonly bugs: unknown[] = [];

  constructor(private settings: Partial<Settings> | null = { autoPlay: false }) {}

  /** Resolves when the game is on the table and saved, or else when starting has given up waiting. */
  async open(browser: string | FakeBrowser = '', waitMs = 0) {
    if (this.settings) await this.plant({ settings: this.settings });
    this.settings = null;
    const tab = new Tab(this, typeof browser === 'string' ? new FakeBrowser(browser) : browser);
    await Promise.all([tab.start(), waitMs && this.clock.advance(waitMs)]);
    await tab.settle();
    return tab;
  }

  /** A transaction of some other program's. */
  async store() {
    const opening = IDBFactory.prototype.open.call(this.indexedDB, 'patience');
    opening.onupgradeneeded = () => opening.result.createObjectStore('records');
    const database = await promisifyRequest(opening);
    return database.transaction('records', 'readwrite').objectStore('records');
  }

  async plant(records: Record<string, unknown>) {
    const store = await this.store();
    for (const [key, value] of Object.entries(records)) store.put(value, key);
    await promisifyRequest(store.transaction);
  }

  async stored(): Promise<Record<string, any>> {
    const store = await this.store();
    const keys = store.getAllKeys();
    const values = await promisifyRequest(store.getAll());
    return Object.fromEntries(keys.result.map((key, i) => [key, values[i]]));
  }

  async storedUnder(prefix: string): Promise<any[]> {
    const entries = Object.entries(await this.stored());
    return entries.flatMap(([key, value]) => (key.startsWith(prefix) ? value : []));
  }

  /** A tab that is frozen inside a transaction. Returns a function that lets it go. */
  async stall() {
    const store = await this.store();
    let isStalled = true;
    const keepBusy = () => isStalled && (store.get('nothing').onsuccess = keepBusy);
    keepBusy();
    return () => (isStalled = false);
  }
}

/** One visit to the app, with the real session, storage and solver, and no browser. */
export class Tab {
  session!: Session;
  analysis!: Analysis;
  winnability!: Winnability;
  hints!: Hints;
  readonly isVisible = signal(true);
  readonly isBeingHandled = signal(false);
  /** Set it to false for a tab that sleeps through what others write. */
  hearsOthers = true;
  private onMessage = () => undefined as unknown;
  private database!: Database;

  constructor(
    readonly device: Device,
    readonly browser: FakeBrowser,
  ) {}

  async start() {
    const { device } = this;
    const isAlive = () => device.tabs.has(this);
    device.tabs.add(this);
    const visit = `visit${++visits}`;
    const after = (ms: number, run: () => void) =>
      device.clock.after(ms, () => {
        if (isAlive()) run();
      });
    const clock = { now: device.clock.now, uptime: device.clock.uptime, after };
    const postMessage = () => {
      for (const tab of device.tabs) if (tab !== this && tab.hearsOthers) tab.onMessage();
    };
    this.database = new Database(() => device.indexedDB, clock);
    const storage = new GameStorage({
      database: this.database,
      journal: new Journal(() => (isAlive() ? device.localStorage : fakeLocalStorage()), visit),
      channel: { postMessage, addEventListener: (_, listener) => (this.onMessage = listener) },
      clock,
      isPageVisible: this.isVisible,
      reportBug: (error) => device.bugs.push(error),
    });
    await storage.open();
    const solverApi = createSolverApi(guidedWithId);
    const leastUrgency = signal(0);
    leastUrgency.subscribe(solverApi.setLeastUrgency.bind(solverApi));
    const api = Object.entries(solverApi).map(([name, call]) => [
      name,
      (request: unknown) => Promise.resolve(call(request)),
    ]);
    this.session = createSession({
      storage,
      clock,
      visit,
      solver: (call) => call(Object.fromEntries(api) as RemoteSolver),
      leastUrgency,
      page: {
        isVisible: this.isVisible,
        prefersLessMotion: signal(false),
        isBeingHandled: this.isBeingHandled,
      },
      router: new Router(this.browser),
      library: {
        first: listings[0]!,
        load: async (id) =>
          isOwnId(id)
            ? loadListing(id, () => this.session.preferences.settings.value)
            : listings.find((each) => each.id === id),
      },
      screens: ['games', 'stats', 'puzzles'],
      random: seededRandom(visits),
      reload: () => undefined,
    });
    this.analysis = new Analysis(this.session);
    this.winnability = new Winnability(this.analysis);
    this.hints = new Hints(this.analysis, this.winnability);
  }

  get play() {
    return this.session.game.now()!;
  }

  get moveCount() {
    return stepAt(this.play).moveCount;
  }

  /** Until nothing more happens without time passing. */
  async settle() {
    await turns(3);
    for (const { session } of this.device.tabs)
      await Promise.race([session.storage.flush(), turns(200)]);
  }

  /** The page is gone at once, and whatever it had not committed is rolled back. */
  kill() {
    this.device.tabs.delete(this);
    this.database.suspend();
  }

  /** As in Chromium, the page has time to note that it is going but not to finish a transaction. */
  reload(waitMs = 0) {
    this.isVisible.value = false;
    this.kill();
    return this.device.open(this.browser, waitMs);
  }

  async follow(hash: string) {
    this.browser.follow(hash);
    await this.settle();
  }

  makeMoves(codes: readonly string[]) {
    for (const code of codes) {
      const move = findMove(this.play.game, tableOf(this.play), code);
      expect(move, code).toBeDefined();
      this.session.moves.make(move!);
    }
  }

  draw(times = 1) {
    for (let i = 0; i < times; i++) this.session.intents.send({ kind: 'draw' });
    this.session.intents.dispatch();
  }

  async winningLine() {
    const answer = await this.analysis.judge(this.play, 'answer', 100_000);
    return answer?.verdict === 'winnable' ? answer.line : undefined;
  }

  async win() {
    this.makeMoves((await this.winningLine())!);
    await this.settle();
  }

  results = () => this.session.storage.read(readResults);
  inProgress = () => this.session.saved.inProgress.value;

  async backup() {
    const { settings, plays, results } = await this.session.storage.read(readRecords);
    return backupText({ settings, plays, results }, '');
  }

  async importBackup(text: string) {
    const gains = await this.session.storage.write((each) => mergeRecords(each, readBackup(text)));
    await this.settle();
    return gains;
  }

  /** The notices and the remark, as the player reads them. */
  told() {
    const { standing, remark } = this.session.notices;
    return [...standing.value, ...(remark.value ? [remark.value] : [])]
      .map(({ text, detail }) => say([text, detail ?? []]))
      .join('\n');
  }
}

export const KLONDIKE = '#/play/klondike?deal=617&draw=1';
export const EASY_KLONDIKE = '#/play/klondike?deal=6&draw=1';
