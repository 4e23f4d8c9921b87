import * as v from 'valibot';
import type { Records } from '../records/backup';
import { merged } from '../records/merge';
import { type Result, ResultSchema } from '../records/result';
import { balanceOf, grouped } from '../records/statistics';
import { isNewer, keysFrom, type Transaction } from './database';
import { playKey, readPlays } from './plays';
import { BALANCE, pageKey, PageSchema, RESULTS } from './results';
import { mergeSettings, readSettings } from './settings';

export interface Page {
  readonly key: string;
  readonly results: readonly Result[];
  /** Rows that only a newer version can read. They stay on their page. */
  readonly newer: readonly unknown[];
}

/** Sets aside each damaged row by itself, so that it costs no other result of its day. */
function checkedPage(transaction: Transaction, key: string, value: unknown): Page {
  const results: Result[] = [];
  const newer: unknown[] = [];
  const damaged: unknown[] = [];
  for (const row of transaction.checked(PageSchema, key, value) ?? []) {
    if (v.is(ResultSchema, row)) results.push(row);
    else (isNewer(row) ? newer : damaged).push(row);
  }
  if (newer.length > 0) transaction.findings.add('newer');
  if (damaged.length > 0) {
    transaction.keepDamaged(key, damaged);
    transaction.store.put([...results, ...newer], key);
  }
  return { key, results, newer };
}

/** Up to `count` pages, from the one that follows `after`. */
export async function readPages(
  transaction: Transaction,
  after = RESULTS,
  count?: number,
): Promise<Page[]> {
  const range = IDBKeyRange.bound(after, keysFrom(RESULTS).upper, true);
  const entries = await transaction.entries(range, count);
  return entries.map(([key, value]) => checkedPage(transaction, key, value));
}

const resultsOn = (pages: readonly Page[]): Result[] => pages.flatMap((page) => page.results);

/** Makes `results` the whole record, rewriting only the pages that differ. */
function writeResults({ store }: Transaction, pages: Page[], results: Result[]): void {
  const keyOf = ({ startedAt }: Result): string => pageKey(startedAt);
  const wanted = new Map(grouped(results, keyOf).map((group) => [keyOf(group[0]), group]));
  for (const { key, results: before, newer } of pages) {
    const after = wanted.get(key) ?? [];
    wanted.delete(key);
    if (after.length === before.length && after.every((each, i) => each === before[i])) continue;
    if (after.length + newer.length > 0) store.put([...after, ...newer], key);
    else store.delete(key);
  }
  for (const [key, rows] of wanted) store.put(rows, key);
  store.put(balanceOf(results), BALANCE);
}

/** Of one game, or of all. */
export async function eraseResults(transaction: Transaction, variant?: string): Promise<void> {
  const pages = await readPages(transaction);
  const others = resultsOn(pages).filter((each) => variant && each.variant !== variant);
  writeResults(transaction, pages, others);
}

export async function readRecords(transaction: Transaction): Promise<Records & { pages: Page[] }> {
  const [settings, plays, pages] = await Promise.all([
    readSettings(transaction),
    readPlays(transaction),
    readPages(transaction),
  ]);
  return { settings, plays, results: resultsOn(pages), pages };
}

export interface Gains {
  readonly results: number;
  readonly plays: number;
}

export async function mergeRecords(transaction: Transaction, theirs: Records): Promise<Gains> {
  const ours = await readRecords(transaction);
  const { settings, plays, results } = merged(ours, theirs);
  writeResults(transaction, ours.pages, results);
  await mergeSettings(transaction, settings);

  const gains = { results: 0, plays: 0 };
  const latest = ours.plays[0]?.serial ?? Date.now();
  for (const play of plays.filter((each) => !ours.plays.includes(each))) {
    if (isNewer(await transaction.get(playKey(play.id)))) continue;
    // The game on the table stays the last played.
    const own = ours.plays.find(({ id }) => id === play.id);
    const serial = own?.serial ?? Math.min(play.serial, latest - 1);
    transaction.store.put({ ...play, serial }, playKey(play.id));
    gains.plays++;
  }
  const had = new Set(ours.results.map(({ id }) => id));
  gains.results = results.filter(({ id }) => !had.has(id)).length;
  return gains;
}
