import { registryOf } from '#core/inspection';
import { all, eventually, mount, press, runtime, texts, toolRows } from './panel.js';

const panels = (): number => document.querySelectorAll('webmcp-inspector').length;

test('starts as a button, which opens the panel', async () => {
  mount({ open: undefined });
  expect(texts('button')).toEqual(['WebMCP inspector']);

  await press('WebMCP inspector');

  expect(texts('h2')).toEqual(['Tools (0)', 'Calls (0)']);
});

test('mounting again leaves one panel, which the old handle cannot remove', () => {
  const first = mount({ examples: [{ label: 'Old', tool: 'a' }] });
  const second = mount({ examples: [{ label: 'New', tool: 'a' }] });
  first.dispose();
  expect(panels()).toBe(1);
  expect(texts('.example')).toEqual(['New']);

  second.dispose();
  expect(panels()).toBe(0);
  expect(registryOf(document).watchers.size).toBe(0);
});

test('disposing cancels the calls that it started, and no others', async () => {
  const signals: AbortSignal[] = [];
  const handle = runtime().register({
    name: 'slow',
    description: 'Waits.',
    execute: (_, { signal }) => new Promise(() => signals.push(signal)),
  });
  const inspector = mount({ examples: [{ label: 'Go', tool: 'slow' }] });
  await press('Go');
  await eventually(() => expect(signals).toHaveLength(1));
  void handle.execute();
  await eventually(() => expect(signals).toHaveLength(2));

  inspector.dispose();

  expect(signals.map((signal) => signal.aborted)).toEqual([true, false]);
});

test('inspects the document that it is given', () => {
  const frame = document.body.appendChild(document.createElement('iframe'));
  const inspector = mount({ document: frame.contentDocument! });

  expect(frame.contentDocument!.querySelector('webmcp-inspector')).not.toBeNull();
  expect(panels()).toBe(0);
  inspector.dispose();
  frame.remove();
});

test('a burst of changes is drawn once, and not while it goes on', async () => {
  const tool = { name: 'a', description: 'A.', execute: () => 1 };
  const handle = runtime().register(tool);
  mount();
  let changes = 0;
  new MutationObserver((records) => (changes += records.length)).observe(all('.tools')[0]!, {
    subtree: true,
    characterData: true,
    childList: true,
  });

  for (let index = 1; index <= 5000; index++) handle.update({ ...tool, name: `a${index}` });

  expect(toolRows()).toEqual(['a unsupported']);
  await eventually(() => expect(toolRows()).toEqual(['a5000 unsupported']));
  expect(changes).toBe(1);
});
