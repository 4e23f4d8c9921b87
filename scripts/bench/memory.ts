import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import type { Variant } from '../../src/engine/variant';
import { catalogue } from '../../src/variants/catalogue';
import { firstVariant } from '../../src/variants/load';
import { atRest, countsOf, onPhone, UPRIGHT } from './phone';
import { rounded, type Row } from './row';

const GAMES = 200;
const ROTATE_EVERY = 5;
const SIDEWAYS = { width: UPRIGHT.height, height: UPRIGHT.width };

/** Deals a game, and draws from its stock if it has one. */
async function play(page: Page, { id, title }: Variant, deal: number): Promise<void> {
  await page.evaluate((to) => (location.hash = to), `#/play/${id}?deal=${deal}`);
  await page.waitForFunction(
    (wanted) => document.querySelector('.table:not(.opening) h1')?.textContent === wanted,
    title,
  );
  await page.keyboard.press('d');
}

async function playThrough(page: Page, count: number, firstDeal: number): Promise<void> {
  for (let i = 0; i < count; i++) {
    await play(page, catalogue[(i + 1) % catalogue.length] ?? firstVariant, firstDeal + i);
    if (i % ROTATE_EVERY === 0) await page.setViewportSize(i % 2 === 0 ? SIDEWAYS : UPRIGHT);
  }
}

interface HeapSnapshot {
  readonly snapshot: { readonly meta: { node_fields: string[]; node_types: [string[]] } };
  readonly nodes: number[];
}

/** In bytes. The engine goes on compiling for a long time, which a leak has to be told from. */
async function compiledCode(session: CDPSession): Promise<number> {
  const chunks: string[] = [];
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => chunks.push(chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes } = JSON.parse(chunks.join('')) as HeapSnapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf('code'), fields.indexOf('self_size')];
  let bytes = 0;
  for (let i = 0; i < nodes.length; i += fields.length)
    if (nodes[i] === code) bytes += nodes[i + size] ?? 0;
  return bytes;
}

/** Always on the same table, after collecting the garbage. */
async function weigh(page: Page): Promise<Record<'heap' | 'code' | 'textures' | 'nodes', number>> {
  await page.setViewportSize(UPRIGHT);
  await play(page, firstVariant, 1);
  await atRest(page);
  await sleep(1000);
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  const code = (await compiledCode(session)) / 1e6;
  return { heap: usedSize / 1e6, code, nodes, textures: (await countsOf(page)).textures };
}

export const measureMemory = (): Promise<Row[]> =>
  onPhone({}, async (player) => {
    const { page } = player;
    await player.open();
    // A first lap loads each game's code.
    await playThrough(page, catalogue.length, 100);
    const before = await weigh(page);
    await playThrough(page, GAMES / 2, 1000);
    const midway = await weigh(page);
    await playThrough(page, GAMES / 2, 2000);
    const after = await weigh(page);
    const growth = (what: string, key: keyof typeof after, unit?: string): Row => ({
      what: `Growth over ${GAMES} games: ${what}`,
      figure: after[key] - before[key],
      limit: 0,
      unit,
      note: `${[before, midway, after].map((each) => rounded(each[key])).join(', ')} before, midway and after`,
    });
    return [
      { what: `JS heap after ${GAMES} games`, figure: after.heap, limit: 40, unit: 'MB' },
      growth('heap', 'heap', 'MB'),
      { ...growth('compiled code in that', 'code', 'MB'), limit: undefined },
      growth('textures', 'textures'),
      growth('DOM nodes', 'nodes'),
    ];
  });
