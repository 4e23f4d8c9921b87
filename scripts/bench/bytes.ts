import { brotliSize, BUDGETS, cachedFiles, firstDealFiles } from '../build/budgets';
import type { Row } from './row';

const row = (what: string, files: readonly string[], budget: number): Row => ({
  what,
  figure: brotliSize(files) / 1000,
  limit: budget / 1000,
  unit: 'kB',
  note: `brotli; ${files.length} files`,
});

export const measureBytes = (): Row[] => [
  row('First playable deal', firstDealFiles(), BUDGETS.firstDeal),
  row('Cached for offline play', cachedFiles(), BUDGETS.cached),
];
