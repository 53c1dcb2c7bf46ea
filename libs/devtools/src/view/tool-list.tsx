import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Session } from '../session.js';
import { ToolRow } from './tool-row.js';

/** Drawing thousands of rows after every call would slow the page that is being inspected. */
const MAX_ROWS = 200;

export function ToolList({ session }: { session: Session }): VNode {
  const [filter, setFilter] = useState('');
  const tools = session.tools();
  const wanted = filter.trim().toLowerCase();
  const matches = tools.filter(
    ({ name, status }) => name.toLowerCase().includes(wanted) || status === wanted,
  );
  const obstacle = session.obstacle();

  return (
    <section class="tools" aria-label="Tools">
      <div class="bar">
        <h2>Tools ({tools.length})</h2>
        <input
          aria-label="Filter tools by name or status"
          placeholder="Name or status"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      </div>
      {obstacle && <p class="note advice">{obstacle}</p>}
      <ul>
        {matches.slice(0, MAX_ROWS).map((tool) => (
          <ToolRow key={tool.key} tool={tool} session={session} />
        ))}
      </ul>
      {matches.length > MAX_ROWS && (
        <p class="note muted">{matches.length - MAX_ROWS} more. Filter to see them.</p>
      )}
      {matches.length === 0 && (
        <p class="note muted">{tools.length ? 'No tool matches.' : 'This page has no tools.'}</p>
      )}
    </section>
  );
}
