import { defineConfig } from '@playwright/test';
import { chromiumArgs, chromiumPath } from '../../tools/chromium.mjs';
import { PORTS, type Sample } from './support/ports.ts';

const samples: Sample[] = ['angular', 'vue'];

export default defineConfig<object, { sample: Sample }>({
  outputDir: '../../tmp/e2e/results',
  forbidOnly: !!process.env['CI'],
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 10_000 },
  use: { launchOptions: { executablePath: chromiumPath(), args: chromiumArgs } },
  webServer: { command: 'node support/serve.ts', port: PORTS.guest },
  projects: [
    ...samples.map((sample) => ({
      name: sample,
      testDir: 'tests/samples',
      use: { sample, baseURL: `http://127.0.0.1:${PORTS[sample]}` },
    })),
    { name: 'frames', testDir: 'tests/frames' },
    { name: 'library', testDir: 'tests/library' },
  ],
});
