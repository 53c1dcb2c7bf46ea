import { defineConfig } from '@playwright/test';
import { chromiumArgs, chromiumPath } from '../../tools/chromium.mjs';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../../tmp/devtools-e2e',
  forbidOnly: !!process.env['CI'],
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { launchOptions: { executablePath: chromiumPath(), args: chromiumArgs } },
});
