import { failure } from '../definition/failure.js';
import type { ToolCall } from '../definition/options.js';
import { copyGraph } from '../schema/json.js';
import { assertUnchanged, inApp, whileAvailable, type CallContext } from './context.js';
import { Refusal } from './refusal.js';

export function needsConfirmation({ tool, settings }: CallContext): boolean {
  return Boolean(tool.confirm ?? (tool.annotations?.consequentialHint && settings.onConfirm));
}

/** Asks the person, and throws unless the answer is yes. */
export async function confirm(context: CallContext, call: ToolCall): Promise<void> {
  const { tool, settings } = context;
  if (!settings.onConfirm) {
    const reason = 'This action needs confirmation, and the page has no way to ask for it.';
    throw new Refusal(failure('declined', reason));
  }

  const answer = await whileAvailable(context, call.signal, (signal) =>
    inApp(context, () => {
      // A copy, so that nothing that sees the question can change what runs.
      const input = copyGraph(call.input);
      const message =
        typeof tool.confirm === 'function'
          ? tool.confirm(input as never)
          : `Allow the agent to run "${tool.title || tool.name}"?`;
      return settings.onConfirm!({ tool, input, message, signal });
    }),
  );
  if (answer !== true) throw new Refusal(failure('declined', 'The user declined this action.'));
  assertUnchanged(context, 'the user was deciding');
}
