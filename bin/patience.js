#!/usr/bin/env node
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { staticFiles } from './static-files.js';

// Browsers keep saved games by address, so the port must be the same from one day to the next.
const DEFAULTS = { port: '5252', host: '127.0.0.1' };

const USAGE = `Usage: patience [--port NUMBER] [--host ADDRESS]

Serves the Patience app until you press Ctrl+C.

  -p, --port NUMBER   The port to listen on, or 0 for any free one (default ${DEFAULTS.port}).
      --host ADDRESS  The address to listen on (default ${DEFAULTS.host}, this computer only).
  -v, --version       Print the version.
  -h, --help          Print this help.`;

/**
 * @param {string} message
 * @param {number} status 2 for a mistake in the arguments
 * @returns {never}
 */
function fail(message, status) {
  console.error(`patience: ${message}${status === 2 ? `\n\n${USAGE}` : ''}`);
  process.exit(status);
}

function readArguments() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: DEFAULTS.port },
        host: { type: 'string', default: DEFAULTS.host },
        version: { type: 'boolean', short: 'v' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(/** @type {Error} */ (error).message, 2);
  }
}

/**
 * @param {string} port
 * @param {string} host
 */
async function serve(port, host) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    fail(`--port takes a whole number from 0 to 65535, not “${port}”.`, 2);
  }
  // Node would take an empty host to mean every network.
  if (host === '') fail('--host takes an address, such as 127.0.0.1.', 2);
  const dist = new URL('../dist/', import.meta.url);
  if (!existsSync(new URL('index.html', dist))) {
    fail('The app has not been built. Run “npm run build” first.', 1);
  }

  const server = createServer(staticFiles(fileURLToPath(dist)));
  try {
    await once(server.listen(Number(port), host), 'listening');
  } catch (error) {
    const { code = '', message } = /** @type {NodeJS.ErrnoException} */ (error);
    /** @type {Record<string, string>} */
    const causes = {
      EADDRINUSE: `Port ${port} is already in use. Stop what is using it, or choose another with --port.`,
      EACCES: `You may not listen on port ${port}. Choose one above 1023 with --port.`,
    };
    fail(causes[code] ?? `Cannot listen on “${host}”. Check --host. (${message})`, 1);
  }
  const bound = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Patience is at http://${isIPv6(host) ? `[${host}]` : host}:${bound.port}/`);
}

const { help, version, port, host } = readArguments();
if (help) console.log(USAGE);
else if (version) {
  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
  console.log(/** @type {{ version: string }} */ (manifest).version);
} else await serve(port.trim(), host.trim());
