import { defineConfig } from '@playwright/test';
import { chromiumArgs, chromiumPath } from '../../tools/chromium.mjs';

export default defineConfig({
  testDir: 'tests',
  outputDir: '../../tmp/package-check',
  globalSetup: './support/pack.ts',
  snapshotPathTemplate: '{arg}{ext}',
  updateSnapshots: 'none',
  forbidOnly: !!process.env['CI'],
  reporter: 'list',
  workers: 2,
  timeout: 600_000,
  use: { launchOptions: { executablePath: chromiumPath(), args: chromiumArgs } },
});
