import { expect, test } from '@playwright/test';
import { preview } from 'vite';
import { createConsumer, type Consumer } from '../support/consumer.ts';

const APPLICATIONS = [
  {
    framework: 'Angular',
    dependencies: [
      ...['core', 'common', 'compiler', 'platform-browser'].map((name) => `@angular/${name}`),
      ...['@angular/build', '@angular/cli', '@angular/compiler-cli', 'rxjs', 'tslib', 'typescript'],
    ],
    absent: ['vue', '@angular/router', '@angular/forms'],
    // The build checks the types as well.
    build: ['ng build'],
  },
  {
    framework: 'Vue',
    dependencies: ['vue', 'vite', '@vitejs/plugin-vue', 'vue-tsc', 'typescript'],
    absent: ['@angular', 'rxjs'],
    build: ['vue-tsc', 'vite build'],
  },
];

// Each runner's own words for a run in which tests passed.
const RUNNERS = { Vitest: /Tests +[1-9]\d* passed/, Jest: /Tests: +[1-9]\d* passed/ };

test.describe.configure({ mode: 'parallel' });

for (const { framework, dependencies, absent, build } of APPLICATIONS) {
  test.describe(`a minimal ${framework} application`, () => {
    // In order, because following the testing page adds to the application.
    test.describe.configure({ mode: 'serial' });

    let app: Consumer;
    test.beforeAll(async () => {
      app = await createConsumer(framework.toLowerCase(), dependencies);
    });

    test(`type-checks and builds without ${absent.join(', ')}`, async () => {
      expect(absent.filter(app.has)).toEqual([]);
      for (const command of build) expect(await app.run(command)).not.toMatch(/warning/i);
    });

    test('answers an agent in Chromium', async ({ page }) => {
      const errors: Error[] = [];
      page.on('pageerror', (error) => errors.push(error));
      const server = await preview({
        root: app.folder,
        configFile: false,
        preview: { host: '127.0.0.1', port: 0 },
      });
      try {
        await page.goto(server.resolvedUrls!.local[0]!);
        await expect(page.getByRole('status')).toHaveText('registered: 0');

        expect(await page.webmcp.callTool('add', { amount: '2' })).toEqual({ total: 2 });
        expect(await page.webmcp.callTool('add', { amount: 0 })).toMatchObject({
          code: 'invalid_input',
        });

        await expect(page.getByRole('status')).toHaveText('registered: 2');
        expect(errors).toEqual([]);
      } finally {
        await server.close();
      }
    });

    for (const [runner, passed] of Object.entries(RUNNERS)) {
      test(`passes the testing page's test in ${runner}, set up as the page says`, async () => {
        const headings = [`A test in ${framework}`, `${framework} with ${runner}`];
        expect(await app.follow('docs/testing.md', headings)).toMatch(passed);
      });
    }
  });
}
