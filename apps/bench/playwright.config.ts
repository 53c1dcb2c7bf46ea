import { defineConfig } from '@playwright/test';
import { chromiumArgs, chromiumPath } from '../../tools/chromium.mjs';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../../tmp/bench/e2e',
  forbidOnly: !!process.env['CI'],
  reporter: 'list',
  timeout: 180_000,
  use: { launchOptions: { executablePath: chromiumPath(), args: chromiumArgs } },
});
