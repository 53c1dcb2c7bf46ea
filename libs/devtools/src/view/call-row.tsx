import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { LoggedCall } from '../calls/call-log.js';
import { AdviceBadge, AdviceList } from './advice.js';

const CLOCK = new Intl.DateTimeFormat('en-GB', { timeStyle: 'medium' });

export function outcomeLabel({ code, state }: LoggedCall): string {
  return code ?? state;
}

function duration(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

function Text({ label, text }: { label: string; text?: string }): VNode | null {
  if (text === undefined) return null;
  return (
    <div>
      <h3>{label}</h3>
      <pre>{text}</pre>
    </div>
  );
}

export function CallRow({ call, isFeatured }: { call: LoggedCall; isFeatured: boolean }): VNode {
  const [choice, setChoice] = useState<boolean>();
  const row = useRef<HTMLButtonElement>(null);
  const isExpanded = choice ?? isFeatured;
  const facts = [CLOCK.format(call.startedAt), call.caller];
  if (call.durationMs !== undefined) facts.push(duration(call.durationMs));

  function cancel(): void {
    // The button is about to go.
    row.current?.focus();
    call.cancel?.();
  }

  return (
    <li>
      <div class="call">
        <button
          ref={row}
          class="row"
          aria-expanded={isExpanded}
          onClick={() => setChoice(!isExpanded)}
        >
          <code class="name">{call.tool}()</code> <span class="muted">{facts.join(' · ')}</span>{' '}
          <AdviceBadge advice={call.advice} />{' '}
          <span class={`badge ${call.state}`}>{outcomeLabel(call)}</span>
        </button>
        {call.cancel && (
          <button aria-label={`Cancel ${call.tool}`} onClick={cancel}>
            Cancel
          </button>
        )}
      </div>
      {isExpanded && (
        <div class="details">
          <AdviceList advice={call.advice} />
          {call.state === 'unseen' && (
            <p>The browser tells only the name of a call to a tool that was registered directly.</p>
          )}
          <div class="exchange">
            <Text label="Input" text={call.input} />
            <Text label="Result" text={call.result} />
          </div>
        </div>
      )}
    </li>
  );
}
