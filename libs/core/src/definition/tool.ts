import type { KeepsLiterals, ToolInput, ToolOutput } from './infer.js';
import type { CallOptions } from './options.js';

// Not imported from `webmcp-types`: Angular 22 ships another version of its global namespace, and
// the two clash in an application that sees both. A type test keeps this equal to it.
/** Hints for agents. They enforce nothing. */
export interface ToolAnnotations {
  /** It changes nothing. */
  readOnlyHint?: boolean;
  /** Its result may hold text from people whom the site does not trust. */
  untrustedContentHint?: boolean;
  /** It does something that is hard to undo. */
  consequentialHint?: boolean;
  /** It is for developers. */
  debugging?: boolean;
}

/** What identifies a tool to middleware, `onConfirm` and `onError`. */
export interface ToolInfo {
  /** 1 to 128 letters, digits, `_`, `.` or `-`; one owner at a time in a document. */
  name: string;
  /** A name for people. */
  title?: string;
  /** What the tool does and when to use it. */
  description: string;
  annotations?: ToolAnnotations;
}

/** A method's type, like that of `execute`, so that an `AnyTool` can stand for a tool. */
type Question<Input> = { word(input: Input): string }['word'];

/** The options that plain tools and form tools share. */
export interface ToolOptions<Input> extends ToolInfo, CallOptions {
  /** Whether to offer the tool now: a value, getter, signal or ref. Default: `true`. */
  enabled?: boolean | (() => boolean) | { readonly value: boolean };
  /** Other origins that may see and call the tool. Default: none. */
  exposedTo?: readonly string[];
  /** Takes the name from its owner, and gives it back afterwards. Default: `false`. */
  override?: boolean;
  /** Aborts running calls when the tool goes away. Default: `false`, they finish. */
  abortOnDispose?: boolean;
  /**
   * Whether to ask the person first, or a function that words the question.
   * Default: ask if the tool has `consequentialHint` and the application has `onConfirm`.
   */
  confirm?: boolean | Question<Input>;
}

/** A tool's schemas and action. */
export interface ToolExecution<Input, Output> {
  /** The schema to publish, for a Standard Schema that cannot convert itself to JSON Schema. */
  jsonSchema?: object;
  /** Describes the result. A result that misses it is delivered, and reported to `onError`. */
  outputSchema?: Output;
  /** Runs with checked input. Throw or return a `ToolError` to tell the agent what went wrong. */
  execute(
    input: Input,
    options: { signal: AbortSignal },
  ): NoInfer<ToolOutput<Output>> | KeepsLiterals<Output>;
}

/** A tool: the browser's own shape, with checked input and a few more options. */
export interface Tool<Schema = undefined, Output = undefined>
  extends
    ToolOptions<NoInfer<ToolInput<Schema>>>,
    ToolExecution<NoInfer<ToolInput<Schema>>, Output> {
  /** A JSON Schema, or a Standard Schema (Zod, Valibot, ArkType). */
  inputSchema?: Schema;
}

/** Any tool, whatever its schemas. */
export interface AnyTool extends ToolOptions<never>, ToolExecution<never, unknown> {
  inputSchema?: unknown;
}

/** A list in which each tool keeps the argument types of its own schema. */
export type ToolList<Schemas extends readonly unknown[]> = number extends Schemas['length']
  ? readonly AnyTool[]
  : {
      readonly [Index in keyof Schemas]: Omit<AnyTool, 'inputSchema' | 'execute' | 'confirm'> & {
        inputSchema?: Schemas[Index];
        confirm?: boolean | Question<NoInfer<ToolInput<Schemas[Index]>>>;
        execute(
          input: NoInfer<ToolInput<Schemas[Index]>>,
          options: { signal: AbortSignal },
        ): unknown;
      };
    };
