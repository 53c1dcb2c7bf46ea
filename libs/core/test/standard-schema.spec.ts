import { toJsonSchema, toStandardJsonSchema } from '@valibot/to-json-schema';
import { agent, names, useAgent } from '@workspace/contracts';
import { type } from 'arktype';
import * as v from 'valibot';
import { z } from 'zod';
import * as mini from 'zod/mini';
import { issuesOf, register, send } from './run.js';

useAgent();

const upper = (text) => text.toUpperCase();
const isFree = async (name) => name !== 'taken';
const withJson = (inputSchema, jsonSchema) => ({ inputSchema, jsonSchema });
const viaMini = (schema) => withJson(schema, mini.toJSONSchema(schema, { io: 'input' }));

const libraries = {
  zod: {
    plain: {
      inputSchema: z.object({
        page: z.int().min(1),
        word: z.string().transform(upper),
        size: z.number().default(9),
      }),
    },
    union: {
      inputSchema: z.union([
        z.object({ kind: z.literal('a'), n: z.number() }),
        z.object({ kind: z.literal('b') }),
      ]),
    },
    async: { inputSchema: z.object({ name: z.string().refine(isFree, 'is taken') }) },
    date: { inputSchema: z.object({ at: z.date() }) },
  },
  'zod/mini': {
    plain: viaMini(
      mini.object({
        page: mini.int().check(mini.minimum(1)),
        word: mini.pipe(mini.string(), mini.transform(upper)),
        size: mini._default(mini.number(), 9),
      }),
    ),
    union: viaMini(
      mini.union([
        mini.object({ kind: mini.literal('a'), n: mini.number() }),
        mini.object({ kind: mini.literal('b') }),
      ]),
    ),
    async: viaMini(mini.object({ name: mini.string().check(mini.refine(isFree, 'is taken')) })),
    date: { inputSchema: mini.object({ at: mini.date() }) },
  },
  valibot: {
    plain: {
      inputSchema: toStandardJsonSchema(
        v.object({
          page: v.pipe(v.number(), v.integer(), v.minValue(1)),
          word: v.pipe(v.string(), v.transform(upper)),
          size: v.optional(v.number(), 9),
        }),
      ),
    },
    union: {
      inputSchema: toStandardJsonSchema(
        v.union([
          v.object({ kind: v.literal('a'), n: v.number() }),
          v.object({ kind: v.literal('b') }),
        ]),
      ),
    },
    async: withJson(
      v.objectAsync({ name: v.pipeAsync(v.string(), v.checkAsync(isFree, 'is taken')) }),
      toJsonSchema(v.object({ name: v.string() })),
    ),
    date: { inputSchema: toStandardJsonSchema(v.object({ at: v.date() })) },
  },
  // ArkType has no async validation, and gives every type a JSON form, if only `{}`.
  arktype: {
    plain: {
      inputSchema: type({
        page: 'number.integer >= 1',
        word: type('string').pipe(upper),
        size: 'number = 9',
      }),
    },
    union: { inputSchema: type({ kind: "'a'", n: 'number' }).or({ kind: "'b'" }) },
  },
};

describe.each(Object.entries(libraries))('%s', (_, schemas) => {
  const serve = (kind) =>
    register({ ...schemas[kind], execute: (input) => input }, { onError() {} });

  it('publishes the input side, and gives execute the repaired output', async () => {
    serve('plain');
    expect((await agent.tools())[0].inputSchema.properties).toMatchObject({
      page: { minimum: 1 },
      word: { type: 'string' },
    });
    expect(await agent.call('act', { page: '2', word: 'hi', size: null })).toEqual({
      page: 2,
      word: 'HI',
      size: 9,
    });
  });

  it('reports every problem at its own path', async () => {
    serve('plain');
    expect(issuesOf(await agent.call('act', { page: 0 }))).toEqual({
      '/page': expect.stringContaining('1'),
      '/word': 'is required, and must be a string',
    });
  });

  it('publishes a union whole, and explains it once', async () => {
    serve('union');
    const [{ inputSchema }] = await agent.tools();
    expect(inputSchema.anyOf ?? inputSchema.oneOf).toHaveLength(2);
    expect(await agent.call('act', { kind: 'A', n: '1' })).toEqual({ kind: 'a', n: 1 });
    expect(issuesOf(await agent.call('act', { kind: 'c' }))).toEqual({
      '/kind': expect.stringMatching(/"a".*"b"|"b".*"a"/),
    });
  });

  if (schemas.async) {
    it('waits for async refinements', async () => {
      serve('async');
      expect(issuesOf(await agent.call('act', { name: 'taken' }))).toEqual({ '/name': 'is taken' });
      expect(await agent.call('act', { name: 'free' })).toEqual({ name: 'free' });
    });
  }

  if (schemas.date) {
    it('fails only the tool whose schema has no JSON form', async () => {
      const broken = serve('date');
      register({ name: 'other' });
      expect(await names()).toEqual(['other']);
      expect(broken.state.error.message).toMatch(/"act".*no JSON form.*jsonSchema/s);
    });
  }
});

it('adds the limit to a custom message, and places an unknown key', async () => {
  const schema = z.strictObject({ name: z.string().min(3, 'Too short') });
  expect(issuesOf(await send(schema, { name: 'a', extra: 1 }))).toEqual({
    '/name': 'Too short (must have at least 3 characters)',
    '/extra': expect.stringContaining('is not allowed'),
  });
});

it('leaves alone what the schema accepts by itself', async () => {
  const schema = z.object({ n: z.preprocess((text) => text.length, z.number()) });
  expect(await send(schema, { n: '100' })).toEqual({ got: { n: 3 } });
});
