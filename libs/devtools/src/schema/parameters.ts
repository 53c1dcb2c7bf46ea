import { branchesOf, listOf, partsOf, propertiesOf, type SchemaNode } from './schema-node.js';

/** Each parameter's path, such as `items[].size`, with its description or an empty text. */
export function parametersOf(root: unknown): Map<string, string> {
  const descriptions = new Map<string, string>();
  // A definition that is shared or recursive is reported once, under the first path to it.
  const visited = new Set<SchemaNode>();
  const queue = [{ path: '', parts: partsOf(root, root, branchesOf) }];

  for (const { path, parts } of queue) {
    for (const part of parts.filter((node) => !visited.has(node))) {
      visited.add(part);
      for (const item of [part['items'], ...listOf(part['prefixItems'])]) {
        queue.push({ path: `${path}[]`, parts: partsOf(item, root, branchesOf) });
      }
      for (const [name, schema] of propertiesOf(part)) {
        const child = {
          path: path ? `${path}.${name}` : name,
          parts: partsOf(schema, root, branchesOf),
        };
        const texts = child.parts.map((node) => node['description']);
        const text = texts.find((value) => typeof value === 'string') ?? '';
        descriptions.set(child.path, descriptions.get(child.path) || text);
        queue.push(child);
      }
    }
  }
  return descriptions;
}
