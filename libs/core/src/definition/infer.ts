import type { StandardSchemaV1 } from '@standard-schema/spec';
import type { XStatic } from 'typebox/schema';
import type { ToolError } from './tool-error.js';

type DefaultedKeys<Properties> = {
  [Key in keyof Properties]: Properties[Key] extends { default: infer Value }
    ? // A null default is applied only where null is allowed.
      [Value] extends [null]
      ? null extends XStatic<Properties[Key]>
        ? Key
        : never
      : Key
    : never;
}[keyof Properties];

type RequiredKeys<Schema> = Schema extends { required: readonly (infer Key)[] }
  ? string extends Key
    ? never
    : Key
  : never;

type EachWithDefaults<Schemas> = { [Key in keyof Schemas]: WithDefaults<Schemas[Key]> };

type Descend<Schema> = {
  [Key in keyof Schema as Exclude<Key, 'required'>]: Key extends
    'properties' | '$defs' | 'definitions' | 'anyOf' | 'oneOf' | 'allOf' | 'prefixItems'
    ? EachWithDefaults<Schema[Key]>
    : Key extends 'items' | 'additionalProperties'
      ? WithDefaults<Schema[Key]>
      : Schema[Key];
};

/** The schema as it holds once defaults are applied: a defaulted property is always there. */
type WithDefaults<Schema> = Schema extends { properties: infer Properties }
  ? Descend<Schema> & { required: [RequiredKeys<Schema> | DefaultedKeys<Properties>] }
  : Schema extends { required: unknown }
    ? Schema
    : Schema extends object
      ? Descend<Schema>
      : Schema;

type Known<Input> = Input extends unknown
  ? [keyof Input] extends [never]
    ? Record<string, unknown>
    : Input
  : never;

/** What `execute` receives for an `inputSchema`: a JSON Schema literal or a Standard Schema. */
export type ToolInput<Schema> = Schema extends StandardSchemaV1
  ? StandardSchemaV1.InferOutput<Schema>
  : Known<XStatic<WithDefaults<Schema>>>;

type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value;

type Deliverable<Value> =
  Value | ToolError | { error: string } | { forEach(next: (value: Value) => void): Promise<void> };

type Eventually<Value> = Value | Promise<Value>;

/** What `execute` may return for an `outputSchema`: the value, now or later, or a failure. */
export type ToolOutput<Schema> = Schema extends object
  ? Eventually<
      Deliverable<
        DeepReadonly<
          Schema extends StandardSchemaV1 ? StandardSchemaV1.InferOutput<Schema> : XStatic<Schema>
        >
      >
    >
  : unknown;
