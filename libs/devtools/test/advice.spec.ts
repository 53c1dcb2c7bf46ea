import { adviceOnResult, adviceOnTool } from '../src/tools/advice.js';
import type { InspectedTool } from '../src/tools/inspected-tool.js';

const advise = (tool: Partial<InspectedTool>): string[] =>
  adviceOnTool({ name: 'a', ...tool } as InspectedTool);

test.each<[string, number, (text: string) => string[]]>([
  ['The name', 30, (name) => advise({ name })],
  ['The description', 500, (description) => advise({ description })],
  [
    'The description of q',
    150,
    (description) => advise({ inputSchema: { properties: { q: { description } } } }),
  ],
  ['The output', 1500, adviceOnResult],
])('%s is flagged past %d characters', (subject, limit, adviseOn) => {
  expect(adviseOn('x'.repeat(limit))).toEqual([]);
  expect(adviseOn('x'.repeat(limit + 1))).toEqual([expect.stringContaining(`${subject} has`)]);
});

test('finds undescribed parameters in lists, unions and recursive references', () => {
  const inputSchema = {
    properties: {
      blank: { description: ' ' },
      rows: { description: 'Rows.', items: { properties: { size: {} } } },
      note: { anyOf: [{ type: 'string', description: 'A note.' }, { type: 'null' }] },
      tree: { $ref: '#/$defs/node' },
    },
    oneOf: [{ properties: { pickup: true } }],
    $defs: {
      node: { description: 'A node.', properties: { id: {}, next: { $ref: '#/$defs/node' } } },
    },
  };
  expect(advise({ inputSchema })).toEqual(['No description: blank, pickup, tree.id, rows[].size.']);
});

test('names ten undescribed parameters, and counts the rest', () => {
  const properties = Object.fromEntries([...'abcdefghijkl'].map((name) => [name, {}]));
  expect(advise({ inputSchema: { properties } })[0]).toMatch(/i, j and 2 more\.$/);
});
