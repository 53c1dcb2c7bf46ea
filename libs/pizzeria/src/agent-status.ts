export interface AgentStatus {
  readonly kind: 'off' | 'ready' | 'working';
  readonly text: string;
}

/** What the header says, from a tool's registration status and the calls so far. */
export function agentStatus(
  registration: string,
  running: readonly string[],
  last: string | undefined,
): AgentStatus {
  if (running.length) return { kind: 'working', text: `Agent at work: ${running.join(', ')}` };
  if (last) return { kind: 'ready', text: `Agent used ${last}` };
  if (registration === 'registered') return { kind: 'ready', text: 'Ready for agents' };
  return { kind: 'off', text: registration === 'error' ? 'Agent tools refused' : 'No agent tools' };
}
