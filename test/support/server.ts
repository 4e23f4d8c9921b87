import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { staticFiles } from '../../bin/static-files.js';

export interface TestServer {
  /** Ends in a slash. */
  readonly url: string;
  /** The path of every request so far, without the sub-path. */
  readonly requests: string[];
  /** Serves another build from now on. Requests that `breaks` accepts are cut off midway. */
  serve(folder: string, breaks?: (path: string) => boolean): void;
  /** Closes open connections too, so the app is truly offline. */
  stop(): Promise<void>;
  /** Listens again at the same address. */
  restart(): Promise<void>;
}

/** Serves a build on a free loopback port, under `base` ("/games/patience/") if one is given. */
export async function startServer({ folder = 'dist', base = '/' } = {}): Promise<TestServer> {
  const requests: string[] = [];
  let files = staticFiles(folder);
  let isBroken: ((path: string) => boolean) | undefined;

  const server = createServer((request, response) => {
    if (!request.url?.startsWith(base)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(base.length - 1);
    requests.push(request.url);
    if (isBroken?.(request.url)) {
      response.writeHead(200, { 'Content-Length': 1000 }).write('/*', () => response.destroy());
    } else files(request, response);
  });
  const listen = async (port: number) => {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  };
  await listen(0);
  const { port } = server.address() as AddressInfo;

  return {
    url: `http://127.0.0.1:${port}${base}`,
    requests,
    serve(next, breaks) {
      files = staticFiles(next);
      isBroken = breaks;
    },
    async stop() {
      if (!server.listening) return;
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
    restart: () => listen(port),
  };
}
