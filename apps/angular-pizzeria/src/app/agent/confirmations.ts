import { computed, Injectable, signal } from '@angular/core';
import { enqueueQuestion, type Question } from '@workspace/pizzeria';

/** Questions for the person, asked one at a time. */
@Injectable({ providedIn: 'root' })
export class Confirmations {
  private readonly queue = signal<readonly Question[]>([]);

  readonly current = computed(() => this.queue()[0]);

  ask(title: string, message: string, signal?: AbortSignal): Promise<boolean> {
    return enqueueQuestion((change) => this.queue.update(change), { title, message, signal });
  }
}
