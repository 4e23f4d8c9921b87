// Writes assets/generated, unless nothing that it is made from has changed.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { wav } from '../../src/platform/sound/wav';

const ROOT = join(import.meta.dirname, '../..');
const OUTPUT = join(ROOT, 'assets/generated');
const STAMP = join(OUTPUT, '.stamp');
const ICON = join(ROOT, 'assets/icon.svg');
const GRAIN = join(ROOT, 'assets/grain.svg');

const sources = [
  ICON,
  GRAIN,
  join(ROOT, 'package.json'),
  join(ROOT, 'src/platform/sound/wav.ts'),
  join(ROOT, 'src/table/art/figure-format.ts'),
  join(ROOT, 'src/table/art/letters.ts'),
  ...readdirSync(import.meta.dirname).map((name) => join(import.meta.dirname, name)),
];
const fingerprint = createHash('sha256')
  .update(Buffer.concat(sources.map((path) => readFileSync(path))))
  .digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== fingerprint) {
  // Imported only now, because the tools take longer to load than the check takes to run.
  const files = {
    ...(await import('./figures')).figureFiles(),
    // Loading it wakes the browser's audio. The page's policy allows only a real file for that.
    'silence.wav': Buffer.from(wav(Array<number>(800).fill(0), 8000)),
    ...(await (await import('./fonts')).fontFiles()),
    ...(await (await import('./icons')).iconFiles(readFileSync(ICON, 'utf8'))),
    ...(await (await import('./grain')).grainFiles(readFileSync(GRAIN))),
  };
  rmSync(OUTPUT, { recursive: true, force: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(OUTPUT, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  writeFileSync(STAMP, fingerprint);
  console.log(`Wrote ${Object.keys(files).length} files to assets/generated.`);
}
