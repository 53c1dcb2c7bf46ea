import type { StandardJSONSchemaV1 } from '@standard-schema/spec';
import { standardOf } from '../../definition/publish.js';
import { without, type JsonObject as Schema } from '../../schema/json.js';

type Properties = Record<string, Schema>;

const COMPOSITE = ['$ref', 'allOf', 'anyOf', 'oneOf', '$defs', '$schema'];

const hasFlags = (pattern: unknown): boolean =>
  /[imsv]/.test((pattern as RegExp | undefined)?.flags ?? '');

interface ZodNode {
  _zod: { def: { checks?: ZodNode[]; pattern?: RegExp } };
}

/** Options for the converters of Zod, Valibot and ArkType. Each ignores those of the others. */
const LIBRARY_OPTIONS = {
  // A model may hold a `Date`, which has no JSON form; its field then goes by its value or control.
  unrepresentable: 'any',
  errorMode: 'ignore',
  fallback: (): object => ({}),
  // They drop a pattern's flags, and what is left could refuse what the form accepts.
  override({ zodSchema, jsonSchema }: { zodSchema: ZodNode; jsonSchema: Schema }): void {
    if (!zodSchema._zod.def.checks?.some((check) => hasFlags(check._zod.def.pattern))) return;
    delete jsonSchema['pattern'];
    delete jsonSchema['allOf'];
  },
  overrideAction(context: { valibotAction: { requirement?: unknown }; jsonSchema: Schema }): void {
    if (hasFlags(context.valibotAction.requirement)) delete context.jsonSchema['pattern'];
  },
};

const converted = new WeakMap<object, Schema>();

export function toFormSchema(schema: object): Schema {
  const standard = standardOf(schema) as Partial<StandardJSONSchemaV1.Props> | undefined;
  if (!standard) return schema as Schema;
  if (!standard.jsonSchema) throw Error('its schema has no JSON form; pass one as jsonSchema');
  if (!converted.has(schema)) {
    converted.set(
      schema,
      standard.jsonSchema.input({ target: 'draft-2020-12', libraryOptions: LIBRARY_OPTIONS }),
    );
  }
  return converted.get(schema)!;
}

function merge(outer: Schema, inner: Schema | undefined): Schema {
  const merged = { ...inner, ...outer };
  if (inner?.['properties']) {
    merged['properties'] = { ...inner['properties'], ...(outer['properties'] as object) };
    merged['required'] = [inner['required'], outer['required']].flat();
  }
  return merged;
}

/** Returns a function that resolves references, and picks the branch of a union that a value is in. */
export function createSimplifier(
  root: Schema,
): (schema: Schema, value: unknown) => Schema | undefined {
  const expandedWhileEmpty = new Set<unknown>();

  function simplify(schema: Schema, value: unknown): Schema | undefined {
    if (!COMPOSITE.some((keyword) => keyword in schema)) return schema;
    const { $ref, allOf = [], anyOf, oneOf } = schema;
    const own = without(schema, COMPOSITE);
    const parts = [...(allOf as Schema[])];
    if (typeof $ref === 'string') {
      const target = $ref
        .split('/')
        .slice(1)
        .reduce((inner, key) => inner[key] as Schema, root);
      // A recursive schema goes on only as far as the model does.
      if (
        value == null &&
        expandedWhileEmpty.has(schema) &&
        (target['properties'] || target['anyOf'])
      )
        return undefined;
      if (value == null) expandedWhileEmpty.add(schema);
      parts.push(target);
    }
    const branches = ((anyOf ?? oneOf ?? []) as Schema[])
      .map((branch) => simplify(branch, value))
      .filter((branch) => branch !== undefined);
    const real = branches.filter(({ type }) => type !== 'null');
    const chosen = real.length === 1 ? real[0] : chooseBranch(real, value);
    const type =
      chosen?.['type'] && real.length < branches.length
        ? [chosen['type'], 'null'].flat()
        : undefined;
    const union = chosen
      ? { ...chosen, ...(type && { type }) }
      : branches.length
        ? { anyOf: branches }
        : {};
    if (!chosen && real.some(({ readOnly }) => readOnly)) (union as Schema)['readOnly'] = true;
    if (type && Array.isArray(chosen!['enum']))
      (union as Schema)['enum'] = [...chosen!['enum'], null];
    return [...parts.map((part) => simplify(part, value)), union].reduce<Schema>(merge, own);
  }
  return simplify;
}

/** The branch that the value's tag selects, with the tag opened up to every branch's. */
function chooseBranch(branches: Schema[], value: unknown): Schema | undefined {
  const groups = branches.map((branch) => branch['properties'] as Properties | undefined);
  if (!groups.length || !groups.every(Boolean)) return undefined;
  const tag = Object.keys(groups[0]!).find((key) =>
    groups.every((group) => group![key]?.['const'] !== undefined),
  );
  if (!tag) return branches.reduce((all, branch) => ({ ...merge(all, branch), required: [] }));
  const tags = groups.map((group) => group![tag]!['const']);
  const branch = branches[tags.indexOf((value as Schema | undefined)?.[tag])];
  return merge({ properties: { [tag]: { enum: tags } } }, branch);
}
