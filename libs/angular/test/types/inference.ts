import { signal, type Signal } from '@angular/core';
import { FormControl, FormGroup } from '@angular/forms';
import { form } from '@angular/forms/signals';
import type { Routes } from '@angular/router';
import { expectTypeOf } from 'expect-type';
import type { ToolStatus } from 'webmcp-adapters';
import { injectWebMCPTool, provideWebMCP } from 'webmcp-adapters/angular';
import { injectWebMCPForm, webMCPField } from 'webmcp-adapters/angular/forms';
import { injectWebMCPReactiveForm } from 'webmcp-adapters/angular/reactive-forms';
import { provideWebMCPRouteTools } from 'webmcp-adapters/angular/router';
import { z } from 'zod';

const info = { name: 'act', description: 'Acts.' };
const byId = { type: 'object', properties: { id: { type: 'number' } }, required: ['id'] } as const;
const byName = z.object({ name: z.string() });

const tool = injectWebMCPTool(() => ({
  ...info,
  enabled: signal(true),
  inputSchema: { type: 'object', properties: { size: { enum: ['s', 'm'], default: 's' } } },
  execute: ({ size }) => expectTypeOf(size).toEqualTypeOf<'s' | 'm'>(),
}));
expectTypeOf(tool.status).toEqualTypeOf<Signal<ToolStatus>>();
// @ts-expect-error The state is read-only.
tool.isExecuting.set(true);
// @ts-expect-error The result misses the output schema.
injectWebMCPTool({ ...info, outputSchema: byId, execute: () => ({ id: 'x' }) });

provideWebMCP({
  tools: [
    { ...info, inputSchema: byId, execute: ({ id }) => expectTypeOf(id).toBeNumber() },
    { ...info, inputSchema: byName, execute: ({ name }) => expectTypeOf(name).toBeString() },
  ],
});
expectTypeOf([
  {
    providers: [
      provideWebMCPRouteTools([
        { ...info, inputSchema: byName, execute: ({ name }) => expectTypeOf(name).toBeString() },
        // @ts-expect-error That is the other tool's property.
        { ...info, inputSchema: byId, execute: ({ name }) => name },
      ]),
    ],
  },
]).toExtend<Routes>();

const booking = form(signal({ guests: 1, rows: [{ price: 1 }] }), (p) => {
  webMCPField(p.guests, { description: 'People' });
  // @ts-expect-error There is no such hint.
  webMCPField(p.guests, { hidden: true });
});
injectWebMCPForm(booking, {
  ...info,
  readBack: ['guests', 'rows.*.price'],
  confirm: ({ guests }) => guests.toFixed(),
  submit: ({ guests }) => expectTypeOf(guests).toBeNumber(),
});
// @ts-expect-error There is no such field.
injectWebMCPForm(booking, { ...info, readBack: ['guest'] });

const profile = new FormGroup({ name: new FormControl('', { nonNullable: true }) });
injectWebMCPReactiveForm(profile, {
  ...info,
  submit: ({ name }) => expectTypeOf(name).toBeString(),
});
// @ts-expect-error There is no such field.
injectWebMCPReactiveForm(profile, { ...info, fields: { role: { offer: false } } });
