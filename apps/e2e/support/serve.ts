// Serves the production builds, and the two pages of the frame tests, each on its own origin.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { bundle, HTML } from './bundle.ts';
import { PORTS } from './ports.ts';

const TYPES: Record<string, string> = { '.css': 'text/css', '.js': 'text/javascript' };
const apps = join(import.meta.dirname, '../..');

function serve(port: number, read: (file: string) => Promise<Uint8Array | string>): void {
  createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '/', 'http://127.0.0.1');
    const type = TYPES[extname(pathname)];
    read(type ? pathname : '/index.html').then(
      (body) => response.writeHead(200, { 'content-type': type ?? 'text/html' }).end(body),
      () => response.writeHead(404).end(),
    );
  }).listen(port, '127.0.0.1');
}

function serveApp(port: number, app: string): void {
  serve(port, (file) => readFile(join(apps, app, 'dist', file)));
}

async function servePage(port: number, page: string): Promise<void> {
  const scripts = await bundle(page);
  serve(port, async (file) => scripts.get(file) ?? HTML);
}

serveApp(PORTS.angular, 'angular-pizzeria');
serveApp(PORTS.vue, 'vue-pizzeria');
serveApp(PORTS.partner, 'partner');
await servePage(PORTS.host, 'host.ts');
await servePage(PORTS.guest, 'guest.ts');
