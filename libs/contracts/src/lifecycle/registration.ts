import { refreshSupport } from 'webmcp-adapters';
import { agent, consoleOutput, names, registrations, runtime, tool, until } from '../harness.js';
import type { Driver } from './driver.js';

export function describeRegistration(start: Driver) {
  it('is registered only once the browser has accepted, and until it is unmounted', async () => {
    const mounted = start()(tool());
    expect(mounted.state().isRegistered).toBe(false);
    expect(await names()).toEqual(['act']);
    expect(mounted.state()).toMatchObject({
      status: 'registered',
      isRegistered: true,
      isSupported: true,
      error: null,
    });

    mounted.unmount();
    expect(await names()).toEqual([]);
    expect(mounted.state().status).toBe('disabled');
  });

  it("offers the application's own tools", async () => {
    start({ tools: [tool({ name: 'a' }), tool({ name: 'b', enabled: false })] });
    expect(await names()).toEqual(['a']);
  });

  it('takes an `enabled` of undefined for off', async () => {
    start()(tool({ enabled: undefined }));
    expect(await names()).toEqual([]);
  });

  it('passes on everything that the browser takes', async () => {
    const definition = {
      title: 'Act',
      annotations: {
        readOnlyHint: true,
        untrustedContentHint: true,
        consequentialHint: true,
        debugging: true,
      },
      inputSchema: { type: 'object', properties: { n: { type: 'number' } } },
    };
    const exposedTo = runtime.hasExposedTo ? ['https://partner.example'] : [];
    start()(tool({ ...definition, exposedTo, outputSchema: { type: 'string' } }));

    const [listed] = await agent.tools();
    expect(listed).toMatchObject({ title: 'Act', inputSchema: definition.inputSchema });
    if (runtime.isCurrent) expect(listed.annotations).toEqual(definition.annotations);
    const [given, options] = registrations.mock.calls[0];
    expect(given.outputSchema.anyOf).toContainEqual({ type: 'string' });
    expect(options.exposedTo).toEqual(exposedTo);
  });

  it.each([
    ['an invalid name', { name: 'has spaces' }],
    ['an empty description', { description: '' }],
    ['an insecure origin', { exposedTo: ['http://partner.example'] }],
    ['a schema that is no JSON', { inputSchema: { default: 1n } }],
  ])('reports %s once, by name, and spares other tools', async (_, fault) => {
    const onError = jest.fn();
    const mount = start({ onError });
    const broken = mount(tool(fault));
    mount(tool({ name: 'other' }));

    expect(await names()).toEqual(['other']);
    expect(broken.state()).toMatchObject({ status: 'error', isRegistered: false });
    expect(broken.state().error.message).toContain(`"${tool(fault).name}"`);
    expect(onError.mock.calls).toEqual([
      [
        broken.state().error,
        { tool: expect.objectContaining({ name: tool(fault).name }), phase: 'register' },
      ],
    ]);

    broken.update(tool());
    expect(await names()).toEqual(['act', 'other']);
    expect(broken.state()).toMatchObject({ status: 'registered', error: null });
  });

  it("reports a name that other code holds to the framework's handler, and leaves that tool be", async () => {
    const foreign = new AbortController();
    await document.modelContext.registerTool(tool({ execute: () => 'theirs' }), {
      signal: foreign.signal,
    });
    const mounted = start()(tool());
    await names();
    expect(mounted.state().status).toBe('error');
    expect(consoleOutput.splice(0)).toEqual([expect.stringContaining('"act"')]);

    mounted.unmount();
    expect(await agent.call('act')).toBe('theirs');
    foreign.abort();
  });

  it('withdraws a tool whose schema is broken', async () => {
    const mounted = start({ onError() {} })(
      tool({ inputSchema: { properties: { n: { type: 'strnig' } } } }),
    );
    await until(() => expect(mounted.state().status).toBe('error'));
    expect(mounted.state().error.message).toMatch(/"act".*#\/properties\/n\/type.*strnig/);
    expect(await names()).toEqual([]);
  });

  it('is silent when unmounted before the browser has answered', async () => {
    const onError = jest.fn();
    const mount = start({ onError });
    mount(tool()).unmount();
    const second = mount(tool());
    for (let turn = 0; turn < 5; turn++) await Promise.resolve();
    second.unmount();
    expect(await names()).toEqual([]);
    expect(onError).not.toHaveBeenCalled();
  });

  it('follows enabled', async () => {
    const mounted = start()(tool({ enabled: false }));
    expect(await names()).toEqual([]);
    expect(mounted.state().status).toBe('disabled');
    expect(await mounted.execute()).toMatchObject({ code: 'unavailable' });
    mounted.update(tool({ enabled: true }));
    expect(await names()).toEqual(['act']);
  });

  it('calls the browser once for a burst of changes, and not for equal ones', async () => {
    const withSchema = (options) => tool({ inputSchema: { type: 'object' }, ...options });
    const mounted = start()(withSchema());
    await names();
    mounted.update(withSchema({ enabled: false }));
    mounted.update(withSchema({ execute: () => 'newer' }));
    expect(await agent.call('act')).toBe('newer');
    expect(registrations).toHaveBeenCalledTimes(1);
    expect(mounted.state().status).toBe('registered');

    for (let n = 1; n <= 1000; n++) mounted.update(tool({ description: `Version ${n}` }));
    expect(await agent.tools()).toMatchObject([{ description: 'Version 1000' }]);
    expect(registrations).toHaveBeenCalledTimes(2);
  });

  it('keeps a description that was cut inside an emoji', async () => {
    start()(tool({ description: 'Pizza 🍕'.slice(0, -1) }));
    expect(await agent.tools()).toMatchObject([{ description: 'Pizza \uFFFD' }]);
  });

  it('is quiet without WebMCP, still runs from the page, and finds support that comes late', async () => {
    const hidden = Object.getOwnPropertyDescriptor(document, 'modelContext');
    Object.defineProperty(document, 'modelContext', { value: undefined, configurable: true });
    const mounted = start()(tool());
    await names();
    const before = [mounted.state().status, mounted.state().isSupported, await mounted.execute()];
    delete document.modelContext;
    if (hidden) Object.defineProperty(document, 'modelContext', hidden);
    expect(before).toEqual(['unsupported', false, 'done']);

    refreshSupport();
    expect(await names()).toEqual(['act']);
  });
}
