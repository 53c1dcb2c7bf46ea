import * as fc from 'fast-check';
import { createToolRuntime } from 'webmcp-adapters';

/** A browser that answers registrations when told to, and refuses those described as "bad". */
function createSlowBrowser() {
  const offered = new Map();
  const answers = [];
  function registerTool(tool, { signal }) {
    const isDuplicate = offered.has(tool.name);
    const isRefused = isDuplicate || tool.description === 'bad';
    if (!isRefused) {
      offered.set(tool.name, tool);
      signal.addEventListener('abort', () => offered.delete(tool.name));
    }
    return new Promise((resolve, reject) =>
      answers.push(() =>
        isRefused || signal.aborted
          ? reject(Error(isDuplicate ? 'duplicate' : 'refused'))
          : resolve(),
      ),
    );
  }
  async function executeTool() {
    await null;
    throw Error('absent');
  }
  return {
    offered,
    answers,
    document: { defaultView: {}, modelContext: { registerTool, executeTool } },
  };
}

const definition = fc.record({
  name: fc.constantFrom('a', 'b'),
  description: fc.constantFrom('one', 'one', 'two', 'bad'),
  enabled: fc.constantFrom(true, true, false),
  override: fc.constantFrom(false, false, true),
});
const step = fc.record({
  action: fc.constantFrom(
    'register',
    'register',
    'update',
    'update',
    'dispose',
    'answer',
    'call',
    'cancel',
  ),
  target: fc.nat(20),
  definition,
});

const microtasks = async () => {
  for (let turn = 0; turn < 30; turn++) await null;
};

it('ends up offering exactly the rightful owners, and no call reaches a wrong one', async () => {
  let delivered = 0;
  await createToolRuntime({ document: {} })
    .register({ name: 'warm', description: 'Loads the pipeline.', execute() {} })
    .execute();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 50 }), async (steps) => {
      const browser = createSlowBrowser();
      const runtime = createToolRuntime({ document: browser.document, onError() {} });
      const tools = [];
      const wrongCalls = [];
      // The model: who has claimed a name, in order of arrival.
      let claims = [];
      const ownerOf = (name) => {
        const rivals = claims.filter((tool) => tool.definition.name === name);
        return rivals.findLast((tool) => tool.definition.override) ?? rivals[0];
      };
      function define(tool, next) {
        const keepsPlace =
          claims.includes(tool) && next.enabled && next.name === tool.definition.name;
        const staysRefused =
          tool.handle?.state.status === 'error' &&
          next.description === 'bad' &&
          next.name === tool.definition.name;
        if (!keepsPlace) claims = claims.filter((other) => other !== tool);
        if (!keepsPlace && next.enabled && !staysRefused) claims.push(tool);
        tool.definition = next;
        return {
          ...next,
          execute: ({ name, cancelled }) =>
            void (delivered++, (cancelled || ownerOf(name) !== tool) && wrongCalls.push(name)),
        };
      }
      async function answer(index) {
        browser.answers.splice(index % browser.answers.length, 1)[0]?.();
        await microtasks();
        claims = claims.filter(
          ({ handle, definition }) =>
            definition.description !== 'bad' || handle.state.status !== 'error',
        );
      }

      for (const { action, target, definition } of steps) {
        const tool = tools[target % tools.length];
        if (action === 'register') {
          tools.push({});
          tools.at(-1).handle = runtime.register(define(tools.at(-1), definition));
        } else if (action === 'update') tool?.handle.update(define(tool, definition));
        else if (action === 'dispose' && tool) {
          tool.handle.dispose();
          define(tool, { enabled: false });
          tools.splice(tools.indexOf(tool), 1);
        } else if (action === 'answer') await answer(target);
        else {
          const [caller, { name }, cancelled] = [
            new AbortController(),
            definition,
            action === 'cancel',
          ];
          // Not awaited, so that the next step may overtake it.
          browser.offered
            .get(name)
            ?.execute({ name, cancelled }, { signal: caller.signal })
            .catch(() => {});
          if (cancelled) caller.abort();
          if (target % 2) continue;
        }
        await microtasks();
      }

      await microtasks();
      while (browser.answers.length) await answer(0);
      for (const name of ['a', 'b'])
        expect(browser.offered.get(name)?.description).toBe(ownerOf(name)?.definition.description);
      for (const tool of tools) {
        const { enabled, name } = tool.definition;
        const status = !enabled
          ? 'disabled'
          : !claims.includes(tool)
            ? 'error'
            : ownerOf(name) === tool
              ? 'registered'
              : 'waiting';
        expect(tool.handle.state.status).toBe(status);
        expect(tool.handle.state.error?.message ?? '').not.toContain('duplicate');
      }
      expect(wrongCalls).toEqual([]);
      runtime.dispose();
      await microtasks();
      expect(browser.offered.size).toBe(0);
    }),
    { seed: 20270102, numRuns: 400 },
  );
  expect(delivered).toBeGreaterThan(100);
});
