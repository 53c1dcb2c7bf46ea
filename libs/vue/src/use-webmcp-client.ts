import { onScopeDispose } from 'vue';
import {
  createToolClient,
  type ToolClient,
  type ToolClientOptions,
  type ToolClientState,
} from 'webmcp-adapters/client';
import { mirror, type Refs } from './mirror.js';

/** A tool client whose state is read-only refs. */
export interface UseWebMCPClientReturn
  extends Refs<ToolClientState>, Pick<ToolClient, 'call' | 'refresh' | 'subscribe'> {}

/**
 * Lists and calls the page's tools, for an agent that lives in the page. Ends with the scope.
 *
 * @example
 * const { tools, call } = useWebMCPClient();
 */
export function useWebMCPClient(options?: ToolClientOptions): UseWebMCPClientReturn {
  const client = createToolClient(options);
  const [refs, update] = mirror<ToolClientState>({ isSupported: false, tools: [], error: null });
  client.subscribe(({ type }) => type === 'toolchange' && update({ ...client }));
  onScopeDispose(client.dispose, true);
  const { call, refresh, subscribe } = client;
  return { ...refs, call, refresh, subscribe };
}
