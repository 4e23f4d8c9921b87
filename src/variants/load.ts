import type { Variant } from '../engine/variant';
import { klondike } from './klondike';

/** The game of a first visit. It comes with the app's first download; the others follow. */
export const firstVariant: Variant = klondike;

export const loadCatalogue = async (): Promise<readonly Variant[]> =>
  (await import('./catalogue')).catalogue;

export async function loadVariant(id: string): Promise<Variant | undefined> {
  if (id === firstVariant.id) return firstVariant;
  return (await loadCatalogue()).find((each) => each.id === id);
}
