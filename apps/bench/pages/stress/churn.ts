import { browser, listed, toolChanges, toolNames } from '../agent';
import { forms } from '../forms/all-forms';
import { ours } from '../subjects/ours';
import type { PlainTool, Unmount } from '../subjects/subject';
import { idle, settled } from '../waiting';

let serial = 0;

/** Every name differs, so that anything kept by name shows as growth. */
const newTool = (): PlainTool => ({
  name: `tool_${serial++}`,
  description: 'Doubles a number.',
  inputSchema: { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] },
  execute: ({ n }: { n: number }) => ({ doubled: 2 * n }),
});

/** Mounts the subject with that label: a component with a tool, or a form that is one. */
export function mount(label: string): Unmount {
  return ours[label]?.mount([newTool()]) ?? forms[label]!.mount(1).unmount;
}

/** Each cycle waits for the browser to add the tool and to remove it. `leak` keeps hold of it. */
export async function cycle(label: string, count: number, leak = false): Promise<void> {
  for (let done = 0; done < count; done++) {
    const added = toolChanges(1);
    const unmount = mount(label);
    await added;
    const removed = toolChanges(1);
    unmount();
    await removed;
    if (leak) document.addEventListener('never', unmount);
  }
}

/** Calls the page's one tool, one time in ten wrongly, and counts the replies that are as due. */
export async function callRepeatedly(count: number): Promise<number> {
  const tool = await listed(`tool_${serial - 1}`);
  let right = 0;
  for (let n = 0; n < count; n++) {
    const isValid = n % 10 > 0;
    const reply = JSON.parse(await browser.executeTool(tool, { n: isValid ? n : 'many' }));
    if (isValid ? reply.doubled === 2 * n : reply.code === 'invalid_input') right++;
  }
  return right;
}

/** Lets pending work end, and returns the names still on offer. */
export async function rest(): Promise<string[]> {
  await settled();
  await idle();
  await settled();
  return browser ? toolNames() : [];
}
