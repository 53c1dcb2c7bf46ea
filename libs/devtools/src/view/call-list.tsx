import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CallLog, LoggedCall } from '../calls/call-log.js';
import { CallRow } from './call-row.js';

/** `expanded` is a call to show in full without being asked. */
export function CallList({ log, expanded }: { log: CallLog; expanded?: LoggedCall }): VNode {
  const calls = log.calls();
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => void (section.current!.scrollTop = 0), [expanded]);

  return (
    <section ref={section} class="calls" aria-label="Calls">
      <div class="bar">
        <h2>Calls ({calls.length})</h2>
        <button onClick={log.clear}>Clear log</button>
      </div>
      <ul>
        {calls.map((call) => (
          <CallRow key={call.id} call={call} isFeatured={call === expanded} />
        ))}
      </ul>
      {calls.length === 0 && (
        <p class="note muted">
          Calls by agents, by the page and from here will appear in this log.
        </p>
      )}
    </section>
  );
}
