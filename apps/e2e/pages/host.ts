// Embeds the guest page. The query says what to allow, and which origins to ask for tools.
import { createToolClient } from 'webmcp-adapters/client';

declare global {
  var client: ReturnType<typeof createToolClient>;
  /** Lets a test make its client once the guest has settled, so an empty list means something. */
  var connect: (fromOrigins: string[]) => void;
}

const query = new URLSearchParams(location.search);
const frame = document.createElement('iframe');
frame.allow = query.get('allow') ?? '';
frame.src = query.get('guest') ?? '';
document.body.append(frame);

// The host's own tool shows that a listing has come back, whatever else is in it.
await document.modelContext?.registerTool({
  name: 'host_tool',
  description: 'Belongs to the embedding page.',
  execute: () => 'host',
});

globalThis.connect = (fromOrigins) => {
  globalThis.client = createToolClient({ fromOrigins });
};
