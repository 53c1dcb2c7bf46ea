import { render } from 'preact';
import type { Inspector, InspectorOptions } from './options.js';
import { createSession } from './session.js';
import { Panel } from './view/panel.js';
import { adoptStyles } from './view/styles.js';

/** On the document, because a hot reload may replace this module too. */
const MOUNTED = Symbol.for('webmcp-adapters.inspector');

/**
 * Adds a panel for development that lists the page's tools, runs them and logs their calls. It
 * replaces an inspector that is already there, and does nothing on a server.
 *
 * @example
 * mountInspector({
 *   open: true,
 *   examples: [{ label: 'Find tea', tool: 'search_products', input: { query: 'tea' } }],
 * });
 */
export function mountInspector(options: InspectorOptions = {}): Inspector {
  const { examples = [], open = false, document = globalThis.document } = options;
  if (!document?.defaultView) return { dispose(): void {} };

  const holder = document as Document & { [MOUNTED]?: Inspector };
  holder[MOUNTED]?.dispose();

  const host = document.createElement('webmcp-inspector');
  const root = host.attachShadow({ mode: 'open' });
  const removeStyles = adoptStyles(root);
  const session = createSession(document, draw);

  function draw(): void {
    render(<Panel session={session} examples={examples} startsOpen={open} host={host} />, root);
  }

  // Beside the body, where it is no part of the page's layout or of what a framework hydrates.
  document.documentElement.append(host);
  draw();

  const inspector: Inspector = {
    dispose(): void {
      if (holder[MOUNTED] !== inspector) return;
      delete holder[MOUNTED];
      session.dispose();
      render(null, root);
      removeStyles();
      host.remove();
    },
  };
  return (holder[MOUNTED] = inspector);
}
