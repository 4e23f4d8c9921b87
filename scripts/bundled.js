// Runs a TypeScript script as one bundle, as the app runs the solver. It starts sooner than tsx,
// which also wraps every named closure in a call that slows the searches down.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, stop } from 'esbuild';

const entryPoints = process.argv.splice(2, 1);
const folder = mkdtempSync(join(tmpdir(), 'patience-'));
const outfile = join(folder, 'script.mjs');
process.on('exit', () => {
  rmSync(folder, { recursive: true });
});
await build({
  entryPoints,
  outfile,
  bundle: true,
  minifySyntax: true,
  format: 'esm',
  platform: 'node',
});
await stop();
await import(pathToFileURL(outfile).href);
