import * as vueuse from '@vueuse/core';
import { agent, names, tool, useAgent } from '@workspace/contracts';
import { mcpContent } from 'webmcp-adapters';
import { ToolError, useWebMCP } from 'webmcp-adapters/vue';
import { mountApp, useInApp } from './setup-app.js';

useAgent();

it('lives as long as a shared composable has users', async () => {
  const [enabled, toggle] = vueuse.useToggle(false);
  const useShared = vueuse.createSharedComposable(() => useWebMCP(tool({ enabled })));
  const users = [1, 2].map(() => mountApp({ setup: () => (useShared(), () => null) }));
  toggle();
  users[0].unmount();
  expect(await names()).toEqual(['act']);
  users[1].unmount();
  expect(await names()).toEqual([]);
});

// VueUse 14 has no `useWebMCP`.
('useWebMCP' in vueuse ? describe : describe.skip)('with mcpContent', () => {
  it.each([
    ['text', () => 'hi'],
    ['empty text', () => ''],
    ['a number', () => 0],
    ['a boolean', () => false],
    ['an object', () => ({ rows: [1, { a: null }] })],
    ['a list', () => [1, 'a']],
    ['null', () => null],
    ['nothing', () => undefined],
    ['an MCP result', () => ({ content: [{ type: 'text', text: 'No.' }], isError: true })],
    ['a returned ToolError', () => new ToolError('Sold out.')],
    ['a thrown ToolError', () => Promise.reject(new ToolError('Sold out.', { code: 'sold_out' }))],
  ])('sends %s as VueUse does', async (_, execute) => {
    useInApp(() => {
      vueuse.useWebMCP(tool({ name: 'theirs', execute }));
      useWebMCP(tool({ name: 'ours', execute, format: mcpContent }));
    });
    expect(await agent.call('ours')).toEqual(await agent.call('theirs'));
  });
});
