// Work on the whole record at once: statistics, backups and imports.
import { promisifyRequest } from 'idb-keyval';
import { rowsOf } from '../../core/engine/rows-of';
import { includesEdits } from '../../core/play/edits';
import type { Records } from '../../records/backup';
import { laterPhotos, merged, withoutMissingPhotos } from '../../records/merge';
import { isNewerThan, upgradedResult } from '../../records/migrations';
import { isInProgress, type PlayRecord } from '../../records/play-record';
import { type Result, RESULT_FORMAT } from '../../records/result';
import { isResult } from '../../records/result-check';
import { doneIn } from '../../records/done';
import { balanceOf, grouped } from '../../records/statistics';
import { readSettings, SERIAL, SETTINGS } from './changes';
import { readPhotos, writePhotos } from './photos';
import { BALANCE, DONE, pageKey, PageSchema, RECENT, RESULTS } from './results';
import { playKey, readAllGames, writeGame } from './saved-games';
import { keysFrom, type Transaction } from './transaction';

const PAGES_IN_A_BATCH = 100;

interface Page {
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
    const result = upgradedResult(row);
    if (isResult(result)) results.push(result);
    else (isNewerThan(RESULT_FORMAT, row) ? newer : damaged).push(row);
  }
  if (newer.length > 0) transaction.findings.add('newer');
  if (damaged.length > 0) {
    transaction.keepDamaged(key, damaged);
    transaction.store.delete(RECENT);
    transaction.store.put([...results, ...newer], key);
  }
  return { key, results, newer };
}

/** In batches, so that the page unpacks one while the browser fetches the next, and still draws. */
async function readPages(transaction: Transaction): Promise<Page[]> {
  const { store } = transaction;
  const keys = (await promisifyRequest(store.getAllKeys(keysFrom(RESULTS)))) as string[];
  const batches = rowsOf(keys, PAGES_IN_A_BATCH).map(async (batch) => {
    const range = IDBKeyRange.bound(batch[0], batch.at(-1));
    const values = await promisifyRequest<unknown[]>(store.getAll(range));
    return batch.map((key, index) => checkedPage(transaction, key, values[index]));
  });
  return (await Promise.all(batches)).flat();
}

const resultsOn = (pages: readonly Page[]): Result[] => pages.flatMap((page) => page.results);

export const inOrderOfEnding = (a: Result, b: Result): number =>
  a.serial - b.serial || (a.id < b.id ? -1 : 1);

/** In the order that the games ended. Challenges and puzzles are not games. */
export const readResults = async (transaction: Transaction): Promise<Result[]> =>
  resultsOn(await readPages(transaction))
    .filter(({ deal }) => !deal.task)
    .sort(inOrderOfEnding);

/** Makes `results` the whole record, rewriting only the pages that differ. */
function writeResults({ store }: Transaction, pages: Page[], results: readonly Result[]): void {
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
  store.delete(RECENT);
  store.put([...doneIn(results)], DONE);
}

/** Games in progress stay. */
export async function eraseResults(
  transaction: Transaction,
  isErased: (result: Result) => boolean,
): Promise<void> {
  const pages = await readPages(transaction);
  const others = resultsOn(pages).filter((result) => !isErased(result));
  writeResults(transaction, pages, others);
}

export async function readRecords(
  transaction: Transaction,
): Promise<Records & { pages: Page[]; newerGames: string[] }> {
  const [settings, games, pages] = await Promise.all([
    readSettings(transaction),
    readAllGames(transaction),
    readPages(transaction),
  ]);
  const { copies: plays, newer: newerGames } = games;
  return { settings, plays, results: resultsOn(pages), pages, newerGames };
}

/** What an import did. */
export interface Gains {
  readonly results: number;
  /** Games in progress that are new here, or further on. */
  readonly plays: number;
  /** Losses that no longer stand, because their games were played on. */
  readonly withdrawn: number;
  readonly photos: number;
}

export async function mergeRecords(transaction: Transaction, theirs: Records): Promise<Gains> {
  const [ours, serial, ourPhotos] = await Promise.all([
    readRecords(transaction),
    transaction.getNumber(SERIAL),
    readPhotos(transaction),
  ]);
  const photos = laterPhotos(ourPhotos, theirs.photos ?? {});
  await writePhotos(transaction, photos);
  const theirSettings = withoutMissingPhotos(theirs.settings, { ...ourPhotos, ...photos });
  const { settings, plays, results } = merged(ours, { ...theirs, settings: theirSettings });
  writeResults(transaction, ours.pages, results);
  transaction.store.put(settings, SETTINGS);
  const latest = [...results, ...plays].reduce((most, each) => Math.max(most, each.serial), serial);
  transaction.store.put(latest, SERIAL);

  const idOf = ({ id }: PlayRecord): string => id;
  const before = new Map(grouped(ours.plays, idOf).map((copies) => [copies[0].id, copies]));
  let advanced = 0;
  for (const copies of grouped(plays, idOf)) {
    const { id } = copies[0];
    const had: readonly PlayRecord[] = before.get(id) ?? [];
    const news = copies.filter((copy) => !had.includes(copy));
    if (news.length === 0 || ours.newerGames.includes(playKey(id))) continue;
    writeGame(transaction, id, copies);
    const isKnown = (copy: PlayRecord): boolean =>
      had.some((own) => includesEdits(own.edits, copy.edits));
    advanced += news.filter((copy) => isInProgress(copy) && !isKnown(copy)).length;
  }
  const outcomes = new Map(ours.results.map(({ id, outcome }) => [id, outcome]));
  const kept = results.filter(({ id }) => outcomes.has(id)).length;
  return {
    results: results.filter(({ id, outcome }) => outcomes.get(id) !== outcome).length,
    plays: advanced,
    withdrawn: outcomes.size - kept,
    photos: Object.keys(photos).length,
  };
}
