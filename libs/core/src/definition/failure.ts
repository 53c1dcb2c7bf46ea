/** One problem with the input, or with a form. */
export interface ToolIssue {
  /** A JSON Pointer, such as `/items/0/qty`; empty for the input as a whole. */
  path: string;
  message: string;
}

/** How a failed call reaches an agent. It is a value, because browsers drop thrown messages. */
export interface ToolFailure {
  isError: true;
  code:
    | 'invalid_input'
    | 'too_large'
    | 'declined'
    | 'rate_limited'
    | 'timeout'
    | 'unavailable'
    | 'failed'
    | 'internal'
    | (string & {});
  error: string;
  issues?: ToolIssue[];
  details?: unknown;
}

/**
 * Tells a failure from a result.
 *
 * @example
 * const result = await tool.execute({ query: 'tea' });
 * if (isToolFailure(result)) console.warn(result.code, result.error);
 */
export function isToolFailure(value: unknown): value is ToolFailure {
  const failure = value as Partial<ToolFailure> | null | undefined;
  return (
    failure?.isError === true &&
    typeof failure.code === 'string' &&
    typeof failure.error === 'string'
  );
}

export function failure(code: ToolFailure['code'], error: string): ToolFailure {
  return { isError: true, code, error };
}
