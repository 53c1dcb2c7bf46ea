import { browser, toolChanges } from '../agent';
import { times } from '../collections';
import type { PlainTool, Subject } from '../subjects/subject';
import { idle, settled } from '../waiting';
import { verify, type Sample } from './sample';

let serial = 0;

/** No two schemas in a page are equal, so no subject's cache helps it. */
function distinctTool(index: number): PlainTool {
  const id = serial++;
  return {
    name: `tool_${String(index).padStart(5, '0')}`,
    description: `Searches collection ${id}.`,
    annotations: { readOnlyHint: true },
    inputSchema: {
      type: 'object',
      properties: {
        query: { type: 'string', minLength: 1, description: 'Words to look for' },
        limit: { type: 'integer', minimum: 1, maximum: 100 + id },
        sort: { enum: ['newest', 'price', `rank${id}`] },
        [`tags${id}`]: { type: 'array', items: { type: 'string' } },
      },
      required: ['query'],
    },
    execute: (input) => ({ index, input }),
  };
}

/** From mount until the browser lists every tool or, with `andCall`, each has answered once. */
export function mounting(subject: Subject, count: number, andCall = false): Sample {
  return async () => {
    const tools = times(count, distinctTool);
    const input = { query: 'tea' };
    const replies: string[] = [];
    const registered = toolChanges(count);

    const start = performance.now();
    const unmount = subject.mount(tools);
    await registered;
    const list = await browser.getTools();
    if (andCall) for (const tool of list) replies.push(await browser.executeTool(tool, input));
    const time = performance.now() - start;

    const published = (tool: Pick<PlainTool, 'name'> & { inputSchema?: unknown }): unknown => [
      tool.name,
      tool.inputSchema,
    ];
    verify(list.map(published), tools.map(published));
    replies.forEach((reply, index) => verify(subject.read(reply), { index, input }));
    unmount();
    await settled();
    // Work that a subject has put off must not fall into the next one's sample.
    await idle();
    return time;
  };
}
