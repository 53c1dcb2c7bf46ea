import type { VNode } from 'preact';

interface AdviceProps {
  advice?: readonly string[];
}

export function AdviceBadge({ advice = [] }: AdviceProps): VNode | null {
  if (!advice.length) return null;
  return (
    <span class="badge flag">{advice.length === 1 ? '1 flag' : `${advice.length} flags`}</span>
  );
}

export function AdviceList({ advice = [] }: AdviceProps): VNode | null {
  if (!advice.length) return null;
  return (
    <ul class="advice" aria-label="Flags">
      {advice.map((text) => (
        <li>{text}</li>
      ))}
    </ul>
  );
}
