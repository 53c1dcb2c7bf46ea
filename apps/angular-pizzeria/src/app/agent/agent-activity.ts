import { Injectable, signal } from '@angular/core';

/** The calls that agents make, as app-wide middleware sees them. */
@Injectable({ providedIn: 'root' })
export class AgentActivity {
  readonly running = signal<readonly string[]>([]);
  readonly last = signal<string | undefined>(undefined);

  async track<T>(tool: string, run: () => T): Promise<T> {
    this.running.update((tools) => [...tools, tool]);
    try {
      return await run();
    } finally {
      this.running.update((tools) => tools.toSpliced(tools.indexOf(tool), 1));
      this.last.set(tool);
    }
  }
}
