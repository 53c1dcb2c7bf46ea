import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LoggedCall } from '../calls/call-log.js';
import type { InspectorExample } from '../options.js';
import type { Session } from '../session.js';
import { CallList } from './call-list.js';
import { outcomeLabel } from './call-row.js';
import { ToolList } from './tool-list.js';

interface PanelProps {
  session: Session;
  examples: readonly InspectorExample[];
  startsOpen: boolean;
  host: HTMLElement;
}

export function Panel({ session, examples, startsOpen, host }: PanelProps): VNode {
  const [isOpen, setOpen] = useState(startsOpen);
  const [isTall, setTall] = useState(false);
  // Only a narrow panel shows one column at a time.
  const [column, setColumn] = useState<'Tools' | 'Calls'>('Tools');
  const [lastExample, setLastExample] = useState<LoggedCall>();
  const toggle = useRef<HTMLButtonElement>(null);

  // On the host, because the page's scroll padding follows it too.
  const size = !isOpen ? 'closed' : isTall ? 'tall' : 'open';
  useLayoutEffect(() => host.setAttribute('data-size', size), [host, size]);

  function onKeyDown(event: KeyboardEvent): void {
    if (!isOpen) return;
    // Typing here must not set off the page's shortcuts.
    event.stopPropagation();
    if (event.key !== 'Escape' || event.isComposing) return;
    setOpen(false);
    toggle.current?.focus();
  }

  function runExample({ tool, input = {} }: InspectorExample): void {
    setLastExample(session.run(tool, input));
    setColumn('Calls');
  }

  return (
    <aside class="panel" aria-label="WebMCP inspector" lang="en" onKeyDown={onKeyDown}>
      <header>
        <button ref={toggle} class="toggle" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          WebMCP inspector
        </button>
        {isOpen && examples.length > 0 && (
          <div class="examples" role="group" aria-label="Example calls">
            <span class="muted">Try</span>
            {examples.map((example) => (
              <button class="example" onClick={() => runExample(example)}>
                {example.label}
              </button>
            ))}
          </div>
        )}
        {isOpen && (
          <div class="controls">
            {(['Tools', 'Calls'] as const).map((name) => (
              <button class="switch" aria-pressed={column === name} onClick={() => setColumn(name)}>
                {name}
              </button>
            ))}
            <button aria-pressed={isTall} onClick={() => setTall(!isTall)}>
              Tall
            </button>
          </div>
        )}
      </header>
      {isOpen && (
        <div class="columns" data-column={column}>
          <ToolList session={session} />
          <CallList log={session.log} expanded={lastExample} />
        </div>
      )}
      <p class="unseen-text" role="status">
        {lastExample && `${lastExample.tool}: ${outcomeLabel(lastExample)}`}
      </p>
    </aside>
  );
}
