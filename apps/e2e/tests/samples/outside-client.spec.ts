import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { CallToolResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromiumArgs, chromiumPath } from '../../../../tools/chromium.mjs';
import { expect, test as base } from '../../support/test.ts';

const test = base.extend<{ mcp: Client }>({
  // The set-up of docs/own-agent.md, headless.
  mcp: async ({ baseURL }, use, { outputDir }) => {
    const config = join(outputDir, 'playwright-mcp.json');
    const launchOptions = { executablePath: chromiumPath(), args: chromiumArgs };
    await mkdir(outputDir, { recursive: true });
    await writeFile(
      config,
      JSON.stringify({ browser: { browserName: 'chromium', isolated: true, launchOptions } }),
    );

    const playwright = join(import.meta.dirname, '../../../../node_modules/playwright/cli.js');
    const client = new Client({ name: 'e2e', version: '1.0.0' });
    await client.connect(
      new StdioClientTransport({
        command: process.execPath,
        args: [playwright, 'mcp', '--config', config, '--headless'],
        cwd: outputDir,
      }),
    );
    await client.callTool({ name: 'browser_navigate', arguments: { url: baseURL } });
    await use(client);
    await client.close();
  },
});

async function call(
  mcp: Client,
  name: string,
  input = {},
): Promise<{ isError: boolean; text: string }> {
  const result = CallToolResultSchema.parse(await mcp.callTool({ name, arguments: input }));
  const text = result.content.map((part) => (part.type === 'text' ? part.text : '')).join('\n');
  return { isError: !!result.isError, text };
}

test("an MCP client lists and calls the page's tools through Playwright's server", async ({
  mcp,
}) => {
  // The server collects a page's tools whenever it takes a snapshot.
  await expect
    .poll(async () => (await call(mcp, 'browser_snapshot')).text)
    .toContain('search_menu');
  const { tools } = await mcp.listTools();
  expect(tools.find(({ name }) => name === 'webmcp_get_cart')?.annotations?.readOnlyHint).toBe(
    true,
  );
  expect(tools.find(({ name }) => name === 'webmcp_add_to_cart')).toMatchObject({
    description: expect.stringContaining('Puts a pizza from the menu in the cart'),
    inputSchema: { required: ['pizza'], properties: { quantity: { maximum: 10 } } },
  });

  expect(await call(mcp, 'webmcp_add_to_cart', { pizza: 'Diavola', quantity: 2 })).toEqual({
    isError: false,
    text: expect.stringContaining('"subtotal": 22'),
  });

  const bad = await call(mcp, 'webmcp_add_to_cart', { pizza: 'Sushi', quantity: 99 });
  expect(bad.isError).toBe(true);
  expect(bad.text).toMatch(/invalid_input.*\/pizza.*Margherita.*\/quantity.*at most 10/s);

  expect((await call(mcp, 'browser_snapshot')).text).toContain('€22.00');
});
