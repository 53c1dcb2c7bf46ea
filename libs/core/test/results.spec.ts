import { agent, deferred, registrations, until, useAgent } from '@workspace/contracts';
import Ajv from 'ajv/dist/2020.js';
import { EMPTY, Observable, of, throwError } from 'rxjs';
import { mcpContent, ToolError } from 'webmcp-adapters';
import { object, register } from './run.js';

useAgent();

const returning = (value, options = {}) => (
  register({ execute: () => value, ...options }),
  agent.call('act')
);
const cycle = { inner: [] };
cycle.inner.push(cycle);
const shared = { n: 1 };

it.each([
  ['text', 'hi', 'hi'],
  ['empty text', '', ''],
  ['text that reads as a number', '42', '42'],
  ['text that reads as JSON', ' {"a":1}', ' {"a":1}'],
  ['the text undefined', 'undefined', 'undefined'],
  ['a cut emoji', '🍕'[0], '\uFFFD'],
  ['undefined', undefined, { success: true }],
  ['null', null, null],
  ['false', false, false],
  ['a number', 42, 42],
  ['NaN', NaN, 'NaN'],
  ['a BigInt', 10n, '10'],
  [
    'nested odd values',
    { a: [10n ** 20n, -Infinity, undefined], b: undefined, method() {} },
    { a: ['100000000000000000000', '-Infinity', null] },
  ],
  ['a Map', new Map([['a', new Set([1])]]), { a: [1] }],
  ['a Map with other keys', new Map([[1, 'a']]), [[1, 'a']]],
  ['a Date', new Date(0), '1970-01-01T00:00:00.000Z'],
  ['a typed array', Uint8Array.of(1, 2), [1, 2]],
  ['one object twice', [shared, shared], [shared, shared]],
  ['data with a content array', { content: ['a'], total: 1 }, { content: ['a'], total: 1 }],
  ['data with an empty error', { error: '' }, { error: '' }],
  ['an Observable', of(1, 2), 1],
  ['an empty Observable', EMPTY, { success: true }],
])('delivers %s', async (_, value, expected) => {
  expect(await returning(value)).toEqual(expected);
});

it('answers null for nothing from a read-only tool', async () => {
  expect(await returning(undefined, { annotations: { readOnlyHint: true } })).toBeNull();
});

it.each([
  ['a symbol', Symbol('secret')],
  ['a nested symbol', { a: Symbol('secret') }],
  ['a cycle', cycle],
  ['a function', () => 'secret'],
  ['a returned Error', Error('secret')],
  ['a nested Error', { reason: Error('secret') }],
  ['a nested promise', { later: Promise.resolve('secret') }],
  ['an invalid Date', new Date(NaN)],
  ['a failing Observable', throwError(() => Error('secret'))],
])('fails honestly for %s', async (_, value) => {
  const onError = jest.fn();
  expect(await returning(value, { onError })).toEqual({
    isError: true,
    code: 'internal',
    error: 'The action failed unexpectedly, and may have partly run.',
  });
  expect(onError).toHaveBeenCalledTimes(1);
});

it('keeps a symbol from a format away from the browser', async () => {
  expect(await returning(1, { format: () => Symbol(), onError() {} })).toMatchObject({
    code: 'internal',
  });
});

it('passes on a ToolError, thrown or returned', async () => {
  const error = new ToolError('Sold out.', { code: 'sold_out', details: { left: new Set(['S']) } });
  register({ execute: ({ thrown }) => (thrown ? Promise.reject(error) : error) });
  const expected = {
    isError: true,
    code: 'sold_out',
    error: 'Sold out.',
    details: { left: ['S'] },
  };
  expect([await agent.call('act'), await agent.call('act', { thrown: true })]).toEqual([
    expected,
    expected,
  ]);
});

it('takes a returned error text as a failure, unless the output schema declares it', async () => {
  const value = { error: 'Not found.', known: ['a'] };
  expect(await returning(value)).toEqual({ isError: true, code: 'failed', ...value });
  expect(
    await register({
      name: 'log',
      outputSchema: object({ error: {} }),
      execute: () => value,
    }).execute(),
  ).toEqual(value);
});

it('unsubscribes after the first value, and on cancel', async () => {
  const events = [];
  const source = (emits) =>
    new Observable(
      (observer) => (events.push('on'), emits && observer.next(1), () => events.push('off')),
    );
  const handle = register({ execute: ({ emits }) => source(emits) });
  await handle.execute({ emits: true });
  const caller = new AbortController();
  const call = handle.execute({}, { signal: caller.signal });
  await until(() => expect(events).toEqual(['on', 'off', 'on']));
  caller.abort('enough');
  await expect(call).rejects.toBe('enough');
  expect(events).toEqual(['on', 'off', 'on', 'off']);
});

describe('outputSchema', () => {
  const outputSchema = object(
    { n: { $ref: '#/$defs/n' } },
    { required: ['n'], $defs: { n: { type: 'number' } } },
  );

  it('delivers a result that misses it, and reports that', async () => {
    const onError = jest.fn();
    expect(await returning({ n: 'x' }, { outputSchema, onError })).toEqual({ n: 'x' });
    expect(onError.mock.calls).toMatchObject([
      [{ message: expect.stringContaining('/n must be a number') }, { phase: 'output' }],
    ]);
  });

  it('is published so that it admits failures too', async () => {
    register({ outputSchema, execute: () => deferred().promise });
    await agent.tools();
    const admits = new Ajv().compile(
      document.modelContext.registerTool.mock.calls[0][0].outputSchema,
    );
    expect(
      [{ n: 1 }, { isError: true, code: 'failed', error: 'x' }, { n: 'x' }].map((value) =>
        admits(value),
      ),
    ).toEqual([true, true, false]);
  });
});

describe('mcpContent', () => {
  const asText = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] });
  const image = { content: [{ type: 'image', data: 'AA', mimeType: 'image/png' }] };
  const page = { content: [{ id: 1 }] };
  const emptyPage = { content: [], total: 0 };
  const failure = { isError: true, code: 'failed', error: 'No.', known: [1] };

  it.each([
    [image, image],
    [page, asText(page)],
    [emptyPage, asText(emptyPage)],
    [failure, { ...asText(failure), isError: true }],
  ])('wraps %j as it should', async (value, expected) => {
    expect(await returning(value, { format: mcpContent })).toEqual(expected);
  });
});

class HttpErrorResponse {
  name = 'HttpErrorResponse';
  message = 'Failed at /api?token=secret';
}
class Cart {
  #count = 1;
  get count() {
    return this.#count;
  }
}

it.each([
  ['an object that poses as an error', new HttpErrorResponse()],
  ['an object whose data is all private', new Cart()],
])('fails for %s', async (_, value) => {
  const onError = jest.fn();
  const reply = await returning(value, { onError });
  expect(reply).toMatchObject({ code: 'internal' });
  expect(JSON.stringify(reply)).not.toContain('secret');
  expect(onError).toHaveBeenCalledTimes(1);
});

// jsdom has none.
(globalThis.Observable ? it : it.skip)(
  "unsubscribes from the browser's own Observable",
  async () => {
    const teardown = jest.fn();
    const source = new globalThis.Observable((subscriber) => {
      subscriber.addTeardown(teardown);
      setTimeout(() => subscriber.next(1));
    });
    expect(await returning(source)).toBe(1);
    expect(teardown).toHaveBeenCalled();
  },
);

it('leaves the references of an output schema with an `$id` as they are', async () => {
  const outputSchema = { $id: 'Node', ...object({ next: { $ref: 'Node' }, same: { $ref: '#' } }) };
  await returning({}, { outputSchema });
  const accepts = new Ajv().compile(registrations.mock.calls[0][0].outputSchema);
  expect([accepts({ next: { same: {} } }), accepts({ same: 1 })]).toEqual([true, false]);
});

it('never claims WebMCP for a broken tool in a document that has none', async () => {
  const app = { document: document.implementation.createHTMLDocument(), onError() {} };
  const handle = register({ inputSchema: { type: 'strnig' } }, app);
  const claims = new Set();
  handle.subscribe(({ isSupported }) => claims.add(isSupported));
  await handle.execute();
  expect([handle.state.status, ...claims]).toEqual(['error', false]);
});

it('says so if a tool has no execute', async () => {
  const handle = register({ execute: undefined, onError() {} });
  await until(() => expect(handle.state.error?.message).toContain('no execute'));
  expect(await agent.tools()).toEqual([]);
});
