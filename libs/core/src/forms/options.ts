import type { ToolIssue } from '../definition/failure.js';

/** What a form cannot show by itself about one field. */
export interface FieldHint {
  /** What the field means. Default: its label. */
  description?: string;
  /** JSON Schema keywords to publish and enforce, such as a type, choices or a list's `items`. */
  schema?: object;
  /** `true` offers a field, or a group's fields, that has no control; `false` keeps it from agents. */
  offer?: boolean;
  /** For a list: the property that identifies a row, so that rows can be removed and reordered. */
  key?: string;
  /** For a list: makes a new row. */
  create?(): unknown;
  /** Whether a field that is empty now holds a `Date`, rather than text, once it is filled. */
  date?: boolean;
}

type Below<Value, Depth extends unknown[]> = Depth['length'] extends 6
  ? never
  : Value extends Date
    ? never
    : Value extends readonly (infer Row)[]
      ? '*' | `*.${Below<Row, [...Depth, 0]>}`
      : Value extends object
        ? {
            [Key in keyof Value & string]-?: Key | `${Key}.${Below<Value[Key], [...Depth, 0]>}`;
          }[keyof Value & string]
        : never;

/** A field's path, with dots or as a JSON Pointer, and `*` for every row: `items.*.price`. */
export type FieldPath<Model> = Below<Model, []> | `/${string}`;

/** What a form tool takes besides the options of any tool. */
export interface FormOptions<Model, Value = Model> {
  /**
   * `false` (default): the agent fills, and the person reviews and submits. `true`: run the form's
   * own action. A function: run that; what it returns reaches the agent as `result`.
   */
  submit?: boolean | ((value: Value, options: { signal: AbortSignal }) => unknown);
  /** The fields whose values the reply includes. Default: none. Secrets never are. */
  readBack?: readonly FieldPath<Model>[];
  /** Hints by path. */
  fields?: { readonly [Key in FieldPath<Model>]?: FieldHint };
  /** How long to wait for validators, or for a running submission, in ms. Default: 10,000. */
  maxWaitMs?: number;
  /** Describes the reply. */
  outputSchema?: object;
}

/** What a form tool answers when it does not fail. */
export interface FormReply {
  success: true;
  submitted: boolean;
  /** What still stands in the way of submitting. */
  issues?: ToolIssue[];
  /** What the `submit` function returned. */
  result?: unknown;
  /** The fields named by `readBack`. */
  values?: unknown;
}
