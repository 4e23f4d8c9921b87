// Measures the built app against its targets, or only the parts named. See docs/performance.md.
import { cpus, loadavg } from 'node:os';
import { measureBytes } from './bench/bytes';
import { measureFrames } from './bench/frames';
import { measureIdle } from './bench/idle';
import { measureMemory } from './bench/memory';
import { measurePaste } from './bench/paste';
import { SLOWDOWN, USUAL_SLOWDOWN } from './bench/phone';
import { measureReopening } from './bench/reopen';
import { rounded, type Row } from './bench/row';
import { measureTouch } from './bench/touch';
import { measureWaits } from './bench/waits';

const PARTS = new Map<string, () => Row[] | Promise<Row[]>>([
  ['frames', measureFrames],
  ['touch', measureTouch],
  ['idle', measureIdle],
  ['bytes', measureBytes],
  ['reopen', measureReopening],
  ['waits', measureWaits],
  ['memory', measureMemory],
  ['paste', measurePaste],
]);

const named = process.argv.slice(2).map((name) => name.toLowerCase());
const unknown = named.find((name) => !PARTS.has(name));
if (unknown !== undefined) {
  console.error(`There is no part called “${unknown}”. There are ${[...PARTS.keys()].join(', ')}.`);
  process.exit(2);
}

function print(what: string, figure: string, target: string, holds: string, note = ''): void {
  console.log(
    `${what.padEnd(44)}${figure.padStart(11)}${target.padStart(9)}  ${holds.padEnd(7)}${note}`,
  );
}

print('What', 'Figure', 'Target', 'Holds');
for (const [name, measure] of PARTS) {
  if (named.length > 0 && !named.includes(name)) continue;
  for (const { what, figure, limit, unit = '', note } of await measure()) {
    const shown = (value: number): string => `${rounded(value)} ${unit}`.trim();
    if (limit === undefined || SLOWDOWN !== USUAL_SLOWDOWN)
      print(what, shown(figure), '', '', note);
    else print(what, shown(figure), shown(limit), figure <= limit ? 'yes' : 'NO', note);
    if (figure > (limit ?? Infinity)) process.exitCode = 1;
  }
}
console.log(
  `CPU slowed ${SLOWDOWN} times. ${cpus().length} × ${cpus()[0]?.model ?? ''}, load ${rounded(loadavg()[0] ?? 0)}, ${Math.round(process.uptime())} s.`,
);
