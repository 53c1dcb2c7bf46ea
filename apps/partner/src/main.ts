import { formatPrice, ORIGINS, type CartSummary } from '@workspace/pizzeria';
import { isToolFailure } from 'webmcp-adapters';
import { createToolClient } from 'webmcp-adapters/client';

const frame = document.querySelector('iframe')!;
const button = document.querySelector('button')!;
const toolsOutput = document.querySelector('#tools')!;
const cartOutput = document.querySelector('#cart')!;

const sample = new URLSearchParams(location.search).get('sample') === 'vue' ? 'vue' : 'angular';
document.querySelector(`a[href="?sample=${sample}"]`)?.setAttribute('aria-current', 'page');
frame.src = ORIGINS[sample];

// The polyfill cannot reach into another origin, so this page does not load it.
if (!('modelContext' in document)) {
  cartOutput.textContent = 'Sharing tools between origins needs a browser with WebMCP built in.';
}

const client = createToolClient({ fromOrigins: [ORIGINS[sample]] });

client.subscribe(() => {
  const names = client.tools.map((tool) => tool.name);
  toolsOutput.textContent = names.join(', ') || 'none';
  button.disabled = !names.includes('get_cart');
});

async function describeCart(): Promise<string> {
  const result = await client.call('get_cart');
  if (isToolFailure(result)) return result.error;
  const { lines, count, subtotal } = result as CartSummary;
  if (!count) return 'The cart is empty.';
  const items = lines.map((line) => `${line.quantity} × ${line.name}`).join(', ');
  return `${items}, for ${formatPrice(subtotal)}. That feeds about ${count * 2} people.`;
}

button.addEventListener('click', async () => {
  cartOutput.textContent = await describeCart().catch(() => 'The pizzeria did not answer.');
});
