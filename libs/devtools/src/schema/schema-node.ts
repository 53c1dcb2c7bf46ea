/** A JSON Schema from any tool on the page, so no keyword can be trusted to have its type. */
export type SchemaNode = Readonly<Record<string, unknown>>;

export function isNode(value: unknown): value is SchemaNode {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function listOf(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : [];
}

export function propertiesOf(node: SchemaNode): [string, unknown][] {
  return isNode(node['properties']) ? Object.entries(node['properties']) : [];
}

export function branchesOf(node: SchemaNode): readonly unknown[] {
  return [...listOf(node['anyOf']), ...listOf(node['oneOf'])];
}

function resolve(reference: unknown, root: unknown): unknown {
  if (typeof reference !== 'string' || !/^#(\/|$)/.test(reference)) return undefined;
  const keys = reference.split('/').slice(1);
  return keys.reduce(
    (node, key) => (node as SchemaNode | undefined)?.[key.replace(/~1/g, '/').replace(/~0/g, '~')],
    root,
  );
}

/**
 * The schemas that describe one value: this one, what it refers to, its `allOf`, and the union
 * branches that `follow` picks.
 */
export function partsOf(
  schema: unknown,
  root: unknown,
  follow: (node: SchemaNode) => readonly unknown[],
): SchemaNode[] {
  // A set visits what is added while it is being iterated, and each member once.
  const parts = new Set(isNode(schema) ? [schema] : []);
  for (const part of parts) {
    const linked = [resolve(part['$ref'], root), ...listOf(part['allOf']), ...follow(part)];
    for (const next of linked.filter(isNode)) parts.add(next);
  }
  return [...parts];
}
