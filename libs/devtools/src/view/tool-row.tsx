import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { preview } from '../calls/preview.js';
import type { Session } from '../session.js';
import { adviceOnTool } from '../tools/advice.js';
import type { InspectedTool } from '../tools/inspected-tool.js';
import { AdviceBadge, AdviceList } from './advice.js';
import { Runner } from './runner.js';

const MAX_SCHEMA_LENGTH = 50_000;

function Schema({ label, schema }: { label: string; schema?: object }): VNode | null {
  if (!schema) return null;
  return (
    <details class="schema">
      <summary>{label}</summary>
      <pre>{preview(schema, MAX_SCHEMA_LENGTH)}</pre>
    </details>
  );
}

export function ToolRow({ tool, session }: { tool: InspectedTool; session: Session }): VNode {
  const [isExpanded, setExpanded] = useState(false);
  const advice = adviceOnTool(tool);
  const hints = Object.entries(tool.annotations ?? {}).filter(([, isSet]) => isSet);

  return (
    <li>
      <button class="row" aria-expanded={isExpanded} onClick={() => setExpanded(!isExpanded)}>
        <code class="name">{tool.name}</code> <AdviceBadge advice={advice} />{' '}
        <span class={`badge ${tool.status}`}>{tool.status}</span>{' '}
        {tool.reason && <span class="reason muted">{tool.reason}</span>}
      </button>
      {isExpanded && (
        <div class="details">
          {tool.title && <h3>{`${tool.title}`}</h3>}
          <p class="description">{`${tool.description ?? ''}`}</p>
          {hints.length > 0 && (
            <p class="muted">Annotations: {hints.map(([name]) => name).join(', ')}</p>
          )}
          {!!tool.exposedTo?.length && (
            <p class="muted">Exposed to: {[tool.exposedTo].flat().join(', ')}</p>
          )}
          <AdviceList advice={advice} />
          <Schema label="Input schema" schema={tool.inputSchema} />
          <Schema label="Output schema" schema={tool.outputSchema} />
          <Runner tool={tool} session={session} />
        </div>
      )}
    </li>
  );
}
