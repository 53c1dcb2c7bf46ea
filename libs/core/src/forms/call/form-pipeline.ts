import { assertMayContinue, type CallContext } from '../../call/context.js';
import { runCall } from '../../call/pipeline.js';
import { createQueue } from '../../call/queue.js';
import { runSteps } from '../../call/steps.js';
import { failIfBroken } from '../../call/tool-schemas.js';
import type { Pipeline, ToolEntry } from '../../registration/entry.js';
import type { FormOptions } from '../options.js';
import type { Outline } from '../outline/outline.js';
import type { FormPort } from '../port.js';
import type { FormCall } from './form-call.js';
import { runSequence } from './sequence.js';
import { shapeOf } from './shape.js';
import { endOfSubmission } from './waiting.js';

const MAX_REGISTRATION_WAIT_MS = 1000;

/** Shared by tools on one form, so that they too take turns. */
const turns = new WeakMap<
  object,
  { enqueue: ReturnType<typeof createQueue>; isSubmitting?: boolean }
>();

export function createFormPipeline(port: FormPort, outline: () => Outline): Pipeline {
  function takeTurn(arrival: CallContext, sent: unknown, signal: AbortSignal): Promise<unknown> {
    const turn = turns.get(port.identity()) ?? { enqueue: createQueue() };
    turns.set(port.identity(), turn);
    const options = arrival.tool as FormOptions<unknown> & { submitting?(): unknown };
    const isSubmitting = (): boolean =>
      Boolean(turn.isSubmitting || port.isSubmitting?.() || options.submitting?.());
    const call: FormCall = { context: arrival, options, signal, port, outline, isSubmitting };

    /** A timeout can end a call whose action goes on. */
    function asSubmission<Result>(submit: () => Promise<Result>): Promise<Result> {
      turn.isSubmitting = true;
      return submit().finally(() => (turn.isSubmitting = false));
    }

    // Input is checked when its turn comes, because the call before it may change what is offered.
    return turn.enqueue(async () => {
      await endOfSubmission(call);
      assertMayContinue(arrival, signal);
      const tool = Object.assign(arrival.entry.host.read(), {
        inputSchema: shapeOf(outline().schema),
      });
      const context = { ...arrival, tool };
      try {
        return await runSteps(context, sent, signal, (_, inner) =>
          runSequence({ ...call, context, signal: inner.signal }, inner.input, asSubmission),
        );
      } finally {
        arrival.entry.sync();
        if (!arrival.pinsRegistration) await republished(arrival.entry);
      }
    });
  }

  return {
    checkSchemas: failIfBroken,
    runCall: (entry, input, signal, name) => runCall(entry, input, signal, name, takeTurn),
  };
}

/** So that the agent's next call can use the fields and choices that this one brought about. */
async function republished(entry: ToolEntry): Promise<void> {
  // The registry acts in a microtask.
  await Promise.resolve();
  if (entry.state.status !== 'registering') return;
  await new Promise<void>((resolve) => {
    const timer = setTimeout(stop, MAX_REGISTRATION_WAIT_MS);
    const watcher = (): unknown => entry.state.status === 'registering' || stop();
    function stop(): void {
      clearTimeout(timer);
      entry.watchers.delete(watcher);
      resolve();
    }
    entry.watchers.add(watcher);
  });
}
