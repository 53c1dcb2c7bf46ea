/** Parses a result as the browser delivers it: JSON text, or plain text. */
export function parseResult(text: string | null): unknown {
  if (text === 'undefined') return undefined;
  try {
    return JSON.parse(text as string);
  } catch {
    return text;
  }
}

/** Quotes a string only where a browser or an agent would take it for something else. */
export function quoteIfAmbiguous(result: unknown): unknown {
  if (typeof result !== 'string') return result;
  const ambiguous = !result || (/^\s*[-\d"[{tfnu]/.test(result) && parseResult(result) !== result);
  return ambiguous ? JSON.stringify(result) : result;
}
