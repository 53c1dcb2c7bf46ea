import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { OUTPUT } from './paths.ts';

const HTML =
  '<!doctype html><link rel="icon" href="data:,"><script type="module" src="/main.js"></script><body>';

/** An isolated page gets a clock that ticks every 5 µs rather than every 100. */
const ISOLATED = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** Serves the built page on a free loopback port. */
export async function servePages(): Promise<{ url: string; close(): void }> {
  const server = createServer(({ url = '/' }, response) => {
    if (!url.endsWith('.js')) {
      response.writeHead(200, { ...ISOLATED, 'content-type': 'text/html' }).end(HTML);
      return;
    }
    readFile(join(OUTPUT, 'pages', basename(url))).then(
      (body) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(body),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
