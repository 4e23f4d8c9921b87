import { computed, signal } from '@preact/signals';

/** `#/rules/klondike?draw=1` is the screen "rules" with the id "klondike". */
export interface Route {
  readonly screen: string;
  readonly id: string;
  readonly query: URLSearchParams;
  readonly hash: string;
  /** The player came back to this history entry, as opposed to following a link. */
  readonly isReturn: boolean;
}

/** How many of the app's own history entries lie behind this one. */
let depth = -1;

function arrive(): Route {
  const known: unknown = history.state;
  depth = typeof known === 'number' ? known : depth + 1;
  history.replaceState(depth, '');
  const { hash } = location;
  const [, path = '', query = ''] = /^#?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const [screen = 'play', id = ''] = path
    .toLowerCase()
    .replaceAll('%20', '')
    .split('/')
    .filter(Boolean);
  return { screen, id, query: new URLSearchParams(query), hash, isReturn: known !== null };
}

export const route = signal(arrive());
export const isAtTable = computed(() => route.value.screen === 'play');

addEventListener('popstate', () => {
  route.value = arrive();
});

export function navigate(hash: string, how: 'push' | 'replace' = 'push'): void {
  if (how === 'push') history.pushState(null, '', hash);
  else {
    history.replaceState(null, '', hash);
    depth--;
  }
  route.value = arrive();
}

/** Changes the address without going anywhere, so that it names the deal on the table. */
export function showAddress(hash: string): void {
  if (hash !== location.hash) history.replaceState(depth, '', hash);
}

/** Never leaves the app: a screen that was opened directly goes back to the table. */
export function goBack(): void {
  if (depth > 0) history.back();
  else navigate('#/play', 'replace');
}
