import { createConfig, Root } from './angular-app.ts';
import { bootstrapApplication } from '@angular/platform-browser';

await bootstrapApplication(Root, createConfig());
