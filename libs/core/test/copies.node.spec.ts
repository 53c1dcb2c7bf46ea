import { agent, tool, useAgent } from '@workspace/contracts';

useAgent();

function loadCopy() {
  jest.resetModules();
  return import('webmcp-adapters');
}

it('shares names and ToolError between two bundles', async () => {
  const [first, second] = [await loadCopy(), await loadCopy()];
  expect(first.ToolError).not.toBe(second.ToolError);
  const owner = first.createToolRuntime().register(tool());
  const waiter = second
    .createToolRuntime()
    .register(tool({ execute: () => new first.ToolError('Public.') }));
  await agent.tools();
  expect(waiter.state.status).toBe('waiting');
  owner.dispose();
  expect(await agent.call('act')).toMatchObject({ code: 'failed', error: 'Public.' });
  waiter.dispose();
});
