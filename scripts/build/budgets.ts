import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';

/** In bytes, after brotli. */
export const BUDGETS = { firstDeal: 150_000, cached: 450_000 };

const read = (file: string): string => readFileSync(join('dist', file), 'utf8');
const matches = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].flatMap(([, found]) => found ?? []);

export const brotliSize = (files: readonly string[]): number =>
  files.reduce((sum, file) => sum + brotliCompressSync(readFileSync(join('dist', file))).length, 0);

/** The service worker and everything that it stores. */
export const cachedFiles = (): string[] => ['sw.js', ...matches(read('sw.js'), /\{url:"([^"]+)"/g)];

/** Fetched by code and not named in the page, yet wanted before the first deal can be played. */
const FETCHED_AT_START = /\.woff2$/;

/** What a first visit waits for. A browser test holds this list to what Chromium really needs. */
export function firstDealFiles(): string[] {
  const assets = new Set([
    ...matches(read('index.html'), /"\.\/assets\/([^"]+)"/g),
    ...readdirSync('dist/assets').filter((name) => FETCHED_AT_START.test(name)),
  ]);
  // A set also visits what is added to it on the way.
  for (const name of assets) {
    const imports = matches(read(`assets/${name}`), /\b(?:from|import)"\.\/([^"]+)"/g);
    for (const imported of imports) assets.add(imported);
  }
  return ['index.html', ...[...assets].map((name) => `assets/${name}`)];
}
