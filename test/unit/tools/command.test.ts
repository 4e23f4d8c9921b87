import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { version } from '../../../package.json';

// The command serves the dist beside it, so it is copied next to a small one.
const folder = mkdtempSync(join(tmpdir(), 'patience-command-'));
const command = join(folder, 'bin/patience.js');
const run = (...args: string[]) =>
  spawnSync(process.execPath, [command, ...args], { encoding: 'utf8', timeout: 60_000 });

let server: ReturnType<typeof start>;
let address: URL;
const start = () => spawn(process.execPath, [command, '--port', ' 0 ']);

beforeAll(async () => {
  for (const name of ['bin', 'package.json']) cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  mkdirSync(join(folder, 'dist/assets'), { recursive: true });
  for (const name of ['index.html', 'sw.js', 'manifest.webmanifest', 'assets/index-abc.js']) {
    writeFileSync(join(folder, 'dist', name), name);
  }
  server = start();
  const [line] = await once(server.stdout, 'data');
  address = new URL(/http\S+/.exec(String(line))![0]);
});

afterAll(() => {
  server.kill();
  rmSync(folder, { recursive: true });
});

test('it serves on loopback and prints the address', async () => {
  expect(address.hostname).toBe('127.0.0.1');
  expect(await (await fetch(address)).text()).toBe('index.html');
});

test.each([
  ['', 'no-cache', 'text/html'],
  ['sw.js', 'no-cache', 'text/javascript'],
  ['manifest.webmanifest', 'no-cache', 'application/manifest+json'],
  ['assets/index-abc.js', 'max-age=31536000, immutable', 'text/javascript'],
])('/%s is sent with %s', async (path, caching, type) => {
  const { headers } = await fetch(new URL(path, address));
  expect(headers.get('cache-control')).toBe(caching);
  expect(headers.get('content-type')).toContain(type);
});

test.each(['assets/gone.js', 'package.json'])('/%s is not found, nor cached', async (path) => {
  const response = await fetch(new URL(path, address));
  expect([response.status, response.headers.get('cache-control')]).toEqual([404, null]);
});

test('a taken port is named', () => {
  const { status, stderr } = run('--port', address.port);
  expect(stderr).toContain(`Port ${address.port} is already in use`);
  expect(status).toBe(1);
});

test.each([
  [['--port', 'eighty'], 'not “eighty”'],
  [['--port', '65536'], 'from 0 to 65535'],
  [['--port'], 'argument missing'],
  [['--host', ''], '--host takes an address'],
  [['--prot', '80'], "Unknown option '--prot'"],
])('%j is refused with the usage', (args, cause) => {
  const { status, stderr } = run(...args);
  expect(stderr).toContain(cause);
  expect(stderr).toContain('Usage: patience');
  expect(status).toBe(2);
});

test('it prints its version', () => {
  expect(run('--version').stdout.trim()).toBe(version);
});
