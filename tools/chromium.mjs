// @ts-check
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** Switches WebMCP on, and keeps the browser from calling home while it is under test. */
export const chromiumArgs = [
  '--enable-features=WebMCP',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

/**
 * The browser to test with: the `CHROMIUM` environment variable, else the first one on `PATH`.
 *
 * @returns {string}
 */
export function chromiumPath() {
  if (process.env['CHROMIUM']) return process.env['CHROMIUM'];
  const folders = (process.env['PATH'] ?? '').split(delimiter).filter(Boolean);
  const found = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) =>
    existsSync(path),
  );
  if (!found) throw new Error('No Chromium on PATH. Install one, or set CHROMIUM to its path.');
  return found;
}
