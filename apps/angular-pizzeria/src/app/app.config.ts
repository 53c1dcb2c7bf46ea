import { inject, provideBrowserGlobalErrorListeners, type ApplicationConfig } from '@angular/core';
import { provideRouter } from '@angular/router';
import { AGENT_ASKS } from '@workspace/pizzeria';
import { provideWebMCP } from 'webmcp-adapters/angular';
import { AgentActivity } from './agent/agent-activity';
import { Confirmations } from './agent/confirmations';
import { openPage } from './agent/open-page';
import { routes } from './app.routes';
import { devToolProviders } from './dev-tools';

export const appConfig: ApplicationConfig = {
  providers: [
    provideBrowserGlobalErrorListeners(),
    provideRouter(routes),
    provideWebMCP({
      tools: [openPage],
      middleware: [(call, next) => inject(AgentActivity).track(call.tool.name, next)],
      onConfirm: ({ message, signal }) => inject(Confirmations).ask(AGENT_ASKS, message, signal),
    }),
    devToolProviders,
  ],
};
