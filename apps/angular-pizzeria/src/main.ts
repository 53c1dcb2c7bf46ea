import { bootstrapApplication } from '@angular/platform-browser';
import { ensureWebMCP } from '@workspace/pizzeria';
import { App } from './app/app';
import { appConfig } from './app/app.config';

ensureWebMCP()
  .then(() => bootstrapApplication(App, appConfig))
  .catch(console.error);
