import type { Page } from '@playwright/test';
import type { BuildOptions } from 'esbuild';
import { bundle, HTML } from './bundle.ts';

interface Setting {
  body?: string;
  headers?: Record<string, string>;
  build?: BuildOptions;
  /** Whether the network fails for this script. */
  fails?(path: string): boolean;
}

/** Opens a page that runs one file of pages/. Playwright answers its requests; no server does. */
export async function openBundled(page: Page, file: string, setting: Setting = {}): Promise<void> {
  const { body = '', headers, build, fails } = setting;
  const scripts = await bundle(file, build);
  await page.route('**', (route) => {
    const { pathname } = new URL(route.request().url());
    const script = scripts.get(pathname);
    if (!script) return route.fulfill({ contentType: 'text/html', headers, body: HTML + body });
    return fails?.(pathname)
      ? route.abort()
      : route.fulfill({ contentType: 'text/javascript', body: script });
  });
  await page.goto('http://localhost/');
}
