import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';

/** `#/rules/klondike?draw=1` is the screen "rules" with the id "klondike". */
export interface Route {
  readonly screen: string;
  readonly id: string;
  readonly query: URLSearchParams;
  readonly hash: string;
  /** The player came back to this history entry, as opposed to following a link. */
  readonly isReturn: boolean;
}

/** The part of `window` that the router uses. */
export interface Browser {
  readonly history: Pick<History, 'state' | 'pushState' | 'replaceState' | 'go'>;
  readonly location: Pick<Location, 'hash' | 'pathname'>;
  readonly performance: { getEntriesByType(type: 'navigation'): readonly object[] };
  addEventListener(type: 'popstate', listener: () => void): void;
}

const EntrySchema = v.object({
  /** How many of the app's own entries lie behind this one. */
  depth: v.number(),
  /** The depth of the table's own entry, or 0. */
  tableDepth: v.fallback(v.number(), 0),
  /** Where a challenge or a puzzle opened by this entry goes: over its list, or to the table that it came from. */
  taskDepth: v.optional(v.number()),
  /** A sheet has an entry so that Back closes it. */
  isSheet: v.boolean(),
});
type Entry = v.InferOutput<typeof EntrySchema>;

function routeOf(hash: string, isReturn: boolean): Route {
  const [, path = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  // A link in a message can pick up spaces, invisible characters and the punctuation after it.
  const names = path.toLowerCase().replace(/%20|%e2%8[01]%..|%ef%bb%bf|(%22|[^\w%])+$/g, '');
  const [screen = 'play', id = ''] = names.split('/').filter(Boolean);
  return { screen, id, query: new URLSearchParams(query), hash, isReturn };
}

/** Keeps the address and the browser's history in step with the screens and sheets. */
export class Router {
  private entry: Entry = { depth: -1, tableDepth: 0, isSheet: false };
  private address = '';
  private readonly sheetClosers = new Set<() => void>();
  /** Set while a step back that the app asked for is on its way. It would undo anything done sooner. */
  private afterStepBack: (() => void)[] | undefined;
  private readonly current;

  readonly route: ReadonlySignal<Route>;
  /** `#/watch` is the table lent to a replay from another screen. */
  readonly isAtTable = computed(() => ['play', 'watch'].includes(this.route.value.screen));

  /** Whatever a screen wants to find again when Back returns to it. */
  readonly kept = new Map<string, unknown>();

  constructor(private readonly browser: Browser) {
    const route = this.arrive();
    // A reload that crosses a step through the history can lose its entry's state.
    const [load] = browser.performance.getEntriesByType('navigation');
    const isReload = load !== undefined && 'type' in load && load.type === 'reload';
    this.route = this.current = signal({ ...route, isReturn: route.isReturn || isReload });
    browser.addEventListener('popstate', () => {
      this.onPopState();
    });
  }

  /** With "task" the table takes the place of a task's address, and Back finds the screen that listed it. */
  navigate(hash: string, how: 'push' | 'replace' | 'task' = 'push'): void {
    const route = routeOf(hash, false);
    this.address = hash;
    this.whenStill(() => {
      const { depth, tableDepth, taskDepth = tableDepth, isSheet } = this.entry;
      // The table takes its old entry, so that a stray Back swipe finds no screen behind it.
      if (route.screen === 'play') this.stepBack(depth - (how === 'task' ? taskDepth : tableDepth));
      else if (how === 'push' && !isSheet) this.push(false);
      else this.entry = { ...this.entry, isSheet: false };
      this.writeEntry();
    });
    this.current.value = route;
    this.closeSheets();
  }

  /** Changes the address without going anywhere, so that it names the deal on the table. */
  showAddress(hash: string): void {
    // Safari limits how often the history may be written.
    if (hash === this.address) return;
    this.address = hash;
    this.writeEntry();
  }

  /** Never leaves the app: a screen that was opened directly goes back to the table. */
  goBack(): void {
    this.whenStill(() => {
      if (this.entry.depth > 0) this.browser.history.go(-1);
      else this.navigate('#/play');
    });
  }

  /** Lets Back call `close` and not leave the screen, until the returned function is called. */
  takeBack(close: () => void): () => void {
    this.sheetClosers.add(close);
    this.matchHistoryToSheets();
    return () => {
      this.sheetClosers.delete(close);
      // Later, because one sheet often gives way to another, or to a screen.
      setTimeout(() => {
        this.matchHistoryToSheets();
      });
    };
  }

  private knownEntry(): Entry | undefined {
    const parsed = v.safeParse(EntrySchema, this.browser.history.state);
    return parsed.success ? parsed.output : undefined;
  }

  private arrive(): Route {
    const { history, location } = this.browser;
    const known = this.knownEntry();
    const route = routeOf(location.hash, Boolean(known));
    const depth = known?.depth ?? this.entry.depth + 1;
    const tableDepth = route.screen === 'play' ? depth : this.entry.tableDepth;
    this.entry = { depth, tableDepth, ...known, isSheet: false };
    this.address = location.hash;
    history.replaceState(this.entry, '');
    return route;
  }

  private onPopState(): void {
    const [known, waiting] = [this.knownEntry(), this.afterStepBack];
    this.afterStepBack = undefined;
    const isOutOfSheet = this.entry.isSheet && known?.depth === this.entry.depth - 1;
    if (known && (waiting || isOutOfSheet)) {
      this.entry = { ...known, isSheet: false };
      for (const step of waiting ?? []) this.whenStill(step);
      this.writeEntry();
    } else this.current.value = this.arrive();
    // Only now, because closing a replay puts the game's own address back.
    if (!waiting) this.closeSheets(isOutOfSheet ? 1 : Infinity);
    this.matchHistoryToSheets();
  }

  private whenStill(step: () => void): void {
    if (this.afterStepBack) this.afterStepBack.push(step);
    else step();
  }

  private writeEntry(): void {
    const { history, location } = this.browser;
    this.whenStill(() => {
      history.replaceState(this.entry, '', this.address || location.pathname);
    });
  }

  private push(isSheet: boolean): void {
    const depth = this.entry.depth + 1;
    const isFromTable = routeOf(this.browser.location.hash, false).screen === 'play';
    this.entry = { ...this.entry, depth, taskDepth: isFromTable ? depth - 1 : depth, isSheet };
    this.browser.history.pushState(this.entry, '');
  }

  private stepBack(steps: number): void {
    if (steps === 0) return;
    this.afterStepBack = [];
    this.browser.history.go(-steps);
  }

  /** The newest `count`: Back from a sheet over a review finds the review. */
  private closeSheets(count = Infinity): void {
    const closers = [...this.sheetClosers].slice(-count);
    for (const close of closers) this.sheetClosers.delete(close);
    for (const close of closers) close();
  }

  private matchHistoryToSheets(): void {
    if (this.afterStepBack || this.entry.isSheet === this.sheetClosers.size > 0) return;
    if (this.entry.isSheet) this.stepBack(1);
    else this.push(true);
  }
}
