import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { XStatic } from 'typebox/schema';
import type { ToolError } from './tool-error.js';

/** A `$ref` to one of the root's own definitions stands for that definition. */
type Resolved<Schema, Root> = Schema extends { $ref: `#/${infer Folder}/${infer Name}` }
  ? Root extends Record<Folder, Record<Name, infer Target>>
    ? Schema & Target
    : Schema
  : Schema;

/** A default of `undefined` is none, and one of `null` is applied only where null is allowed. */
type IsDefaulted<Schema> = Schema extends { default: infer Value }
  ? undefined extends Value
    ? false
    : null extends Value
      ? null extends Static<Schema>
        ? true
        : false
      : true
  : false;

type DefaultedKeys<Properties, Root> = {
  [Key in keyof Properties]: IsDefaulted<Resolved<Properties[Key], Root>> extends true
    ? Key
    : never;
}[keyof Properties];

type RequiredKeys<Schema> = Schema extends { required: readonly (infer Key)[] }
  ? string extends Key
    ? never
    : Key
  : never;

/** typebox reads a list of unknown length as empty, so one member stands in for all. */
type AsTuple<List> = List extends readonly (infer Member)[]
  ? number extends List['length']
    ? [Member]
    : List
  : List;

type EachPlain<Schemas, Root> = { [Key in keyof Schemas]: Plain<Schemas[Key], Root> };

type Descend<Schema, Root> = {
  [Key in keyof Schema]: Key extends
    'properties' | '$defs' | 'definitions' | 'anyOf' | 'oneOf' | 'allOf' | 'prefixItems'
    ? EachPlain<AsTuple<Schema[Key]>, Root>
    : Key extends 'items' | 'additionalProperties'
      ? Plain<Schema[Key], Root>
      : Key extends 'enum'
        ? AsTuple<Schema[Key]>
        : Schema[Key];
};

/**
 * The schema in terms that typebox infers from. Given its `Root`, it is the schema as it holds once
 * defaults are applied: a defaulted property is always there.
 */
type Plain<Schema, Root = undefined> = Schema extends { nullable: true; type: unknown }
  ? { anyOf: [Plain<Omit<Schema, 'nullable'>, Root>, { type: 'null' }] }
  : [Schema, Root] extends [{ properties: infer Properties }, object]
    ? Descend<Omit<Schema, 'required'>, Root> & {
        required: [RequiredKeys<Schema> | DefaultedKeys<Properties, Root>];
      }
    : Schema extends object
      ? Descend<Schema, Root>
      : Schema;

type Static<Schema, Root = undefined> =
  Plain<Schema, Root> extends infer Readied ? XStatic<Readied> : never;

type Known<Input> = Input extends unknown
  ? [keyof Input] extends [never]
    ? Record<string, unknown>
    : Input
  : never;

/** What `execute` receives for an `inputSchema`: a JSON Schema literal or a Standard Schema. */
export type ToolInput<Schema> = Schema extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<Schema>
  : Known<Static<Schema, Schema>>;

type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value;

type Deliverable<Value> =
  Value | ToolError | { error: string } | { forEach(next: (value: Value) => void): Promise<void> };

type Eventually<Value> = Value | Promise<Value>;

type Literals = '' | 0 | boolean | Literals[] | { [key: string]: Literals };

/** Adds nothing to a type, but keeps `'on'` from widening to `string` while `Schema` is inferred. */
export type KeepsLiterals<Schema> = [Schema] extends [never] ? Eventually<Literals> : never;

/** What `execute` may return for an `outputSchema`: the value, now or later, or a failure. */
export type ToolOutput<Schema> = Schema extends object
  ? Eventually<
      Deliverable<
        DeepReadonly<
          Schema extends StandardSchemaV1 ? StandardSchemaV1.InferOutput<Schema> : Static<Schema>
        >
      >
    >
  : unknown;
