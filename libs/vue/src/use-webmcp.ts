import type { MaybeRefOrGetter, Ref } from 'vue';
import type { KeepsLiterals, ToolOptions } from '#core';
import type { ToolInput, ToolOutput } from 'webmcp-adapters';
import { bindTool, type ReactiveOption, type UseWebMCPReturn } from './bind-tool.js';

export type Unwrapped<Source> = Source extends { '~standard': unknown }
  ? Source
  : Source extends Readonly<Ref<infer Value>> | (() => infer Value)
    ? Value
    : Source;

/** The options that tools and forms share, of which the metadata may be refs or getters. */
export type ReactiveToolOptions<Input> = {
  [Key in keyof ToolOptions<Input>]: Key extends ReactiveOption
    ? MaybeRefOrGetter<ToolOptions<Input>[Key]> | ToolOptions<Input>[Key]
    : ToolOptions<Input>[Key];
} & {
  /** The document to offer the tool in. Default: the plugin's, or the page's own. */
  document?: Document;
};

type Input<Schema> = NoInfer<ToolInput<Unwrapped<Schema>>>;

type Returned<Output> = NoInfer<ToolOutput<Unwrapped<Output>>> | KeepsLiterals<Output>;

/** A tool whose metadata, schemas and `enabled` may be values, refs or getters. */
export type UseWebMCPOptions<
  Schema = undefined,
  Output = undefined,
  Result = unknown,
> = ReactiveToolOptions<Input<Schema>> & {
  inputSchema?: Schema;
  outputSchema?: Output;
  jsonSchema?: MaybeRefOrGetter<object | undefined>;
  execute(input: Input<Schema>, options: { signal: AbortSignal }): Result;
} & (
    | {
        /** Reshapes the result of `execute` before it is normalized. */
        formatOutput(result: Awaited<Result>, input: Input<Schema>): Returned<Output>;
      }
    | {
        formatOutput?: undefined;
        execute(input: Input<Schema>, options: { signal: AbortSignal }): Returned<Output>;
      }
  );

/**
 * Offers a tool for as long as the current effect scope lives and, in a component, its view is
 * shown. It works in `setup`, in a Pinia store and in a bare `effectScope()`.
 *
 * @example
 * const { status, isExecuting } = useWebMCP({
 *   name: 'add_to_cart',
 *   description: 'Adds a product to the cart.',
 *   inputSchema: { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] },
 *   enabled: () => auth.signedIn,
 *   execute: ({ id }) => cart.add(id),
 * });
 */
export function useWebMCP<const Schema = undefined, const Output = undefined, Result = unknown>(
  options: UseWebMCPOptions<Schema, Output, Result>,
): UseWebMCPReturn {
  return bindTool(options);
}
