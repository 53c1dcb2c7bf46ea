import { Component, computed, inject, input } from '@angular/core';
import { agentStatus } from '@workspace/pizzeria';
import { AgentActivity } from './agent-activity';

@Component({
  selector: 'app-agent-status-pill',
  template: `
    <p class="agent-status" role="status" aria-label="Agent" [attr.data-kind]="status().kind">
      {{ status().text }}
    </p>
  `,
})
export class AgentStatusPill {
  private readonly activity = inject(AgentActivity);

  readonly registration = input.required<string>();

  protected readonly status = computed(() =>
    agentStatus(this.registration(), this.activity.running(), this.activity.last()),
  );
}
