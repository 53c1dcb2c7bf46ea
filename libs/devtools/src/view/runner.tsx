import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { LoggedCall } from '../calls/call-log.js';
import { sampleInput, type Fields } from '../schema/sample-input.js';
import { isNode } from '../schema/schema-node.js';
import type { Session } from '../session.js';
import type { InspectedTool } from '../tools/inspected-tool.js';
import { outcomeLabel } from './call-row.js';

const MAX_ROWS = 10;

function parseInput(text: string): object {
  const input: unknown = JSON.parse(text.trim() || '{}');
  if (isNode(input)) return input;
  throw Error('Agents always send an object.');
}

export function Runner({ tool, session }: { tool: InspectedTool; session: Session }): VNode {
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState('');
  const [call, setCall] = useState<LoggedCall>();

  const sample = (fields: Fields): string =>
    JSON.stringify(sampleInput(tool.inputSchema, fields), null, 2);
  // Until someone edits it, the text follows the schema.
  const text = draft ?? (sample('needed') === '{}' ? sample('all') : sample('needed'));

  function edit(next: string): void {
    setDraft(next);
    setProblem('');
  }

  function run(): void {
    try {
      setCall(session.run(tool, parseInput(text)));
    } catch (error) {
      setProblem(`This is not a JSON object. ${(error as Error).message}`);
    }
  }

  return (
    <div class="runner">
      <textarea
        aria-label={`Input for ${tool.name}, as JSON`}
        aria-invalid={!!problem}
        rows={Math.min(text.split('\n').length, MAX_ROWS)}
        spellcheck={false}
        autocapitalize="off"
        value={text}
        onInput={(event) => edit(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && run()}
      />
      <div class="actions">
        <button class="primary" onClick={run}>
          Run
        </button>
        {/* Never `disabled`, which would drop the focus when the call ends. */}
        <button aria-disabled={!call?.cancel} onClick={() => call?.cancel?.()}>
          Cancel
        </button>
        <button onClick={() => edit(sample('needed'))}>Needed fields</button>
        <button onClick={() => edit(sample('all'))}>All fields</button>
      </div>
      <p role="status" class={problem ? 'problem' : 'muted'}>
        {problem || (call && outcomeLabel(call))}
      </p>
      {!problem && call?.result !== undefined && <pre>{call.result}</pre>}
    </div>
  );
}
