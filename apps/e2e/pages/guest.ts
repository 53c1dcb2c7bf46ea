// Offers one tool to the origins named in the query, and shows how its registration went.
import { createToolRuntime } from 'webmcp-adapters';

const output = document.body.appendChild(document.createElement('output'));

const tool = createToolRuntime({ onError: () => undefined }).register({
  name: 'double',
  description: 'Doubles a number.',
  inputSchema: { type: 'object', properties: { n: { type: 'number' } }, required: ['n'] },
  exposedTo: new URLSearchParams(location.search).getAll('exposedTo'),
  execute: ({ n }) => ({ doubled: n * 2 }),
});

function show(): void {
  output.textContent = [tool.state.status, tool.state.error?.message].filter(Boolean).join(': ');
}

tool.subscribe(show);
show();
