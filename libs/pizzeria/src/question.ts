export interface Question {
  readonly title: string;
  readonly message: string;
  answer(agreed: boolean): void;
}

export const AGENT_ASKS = 'Your agent needs your approval';

type QueueUpdate = (change: (queue: readonly Question[]) => readonly Question[]) => void;

/** Keeps a question in a queue until it is answered. An abort withdraws it, and counts as no. */
export function enqueueQuestion(
  update: QueueUpdate,
  { title, message, signal }: { title: string; message: string; signal?: AbortSignal },
): Promise<boolean> {
  return new Promise((resolve) => {
    if (signal?.aborted) return resolve(false);
    const withdraw = (): void => question.answer(false);
    const question: Question = {
      title,
      message,
      answer(agreed) {
        signal?.removeEventListener('abort', withdraw);
        update((queue) => queue.filter((other) => other !== question));
        resolve(agreed);
      },
    };
    signal?.addEventListener('abort', withdraw);
    update((queue) => [...queue, question]);
  });
}
