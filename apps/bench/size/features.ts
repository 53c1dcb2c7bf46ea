import type { Imports } from './bundle.ts';
import { VUE_FORM } from './subjects.ts';

/** Code that only those who ask for it should get. */
export interface Feature {
  name: string;
  /** Text that survives minification and occurs nowhere else. */
  markers: string[];
  /** A bundle that must hold every marker, which shows that the search can find them. */
  control: { imports: Imports; condition?: string };
  /** Matches source code that asks for it. Without one, no production bundle may hold it. */
  askedBy?: RegExp;
}

const optional = (name: string, marker: string): Feature => ({
  name,
  markers: [marker],
  control: { imports: { 'webmcp-adapters': [name] } },
  askedBy: new RegExp(`\\b${name}\\b`),
});

export const FEATURES: Feature[] = [
  {
    name: 'the inspector',
    markers: ['webmcp-adapters.inspector'],
    control: { imports: { 'webmcp-adapters/devtools': ['mountInspector'] } },
  },
  {
    name: 'the test agent',
    markers: ['installTestAgent needs a DOM'],
    control: { imports: { 'webmcp-adapters/testing': ['installTestAgent'] } },
  },
  {
    name: 'the client',
    markers: ['Cannot call the tool'],
    control: { imports: { 'webmcp-adapters/client': ['createToolClient'] } },
    askedBy: /\b(createTool|useWebMCP|injectWebMCP)Client\b/,
  },
  optional('rateLimit', 'rateLimit needs'),
  optional('oneAtATime', 'oneAtATime'),
  optional('mcpContent', '|structuredContent|_meta'),
  {
    name: 'form code',
    // One from the part that describes a form, one from the part that is loaded for calls.
    markers: ['[autocomplete*=one-time]', 'The form did not accept the submission'],
    control: { imports: VUE_FORM },
    askedBy: /\b(use|inject)WebMCP(Reactive)?Form\b/,
  },
  {
    name: 'development code',
    markers: ['is waiting, because', 'is not offered to agents', String.raw`t=(\d+)`],
    control: { imports: VUE_FORM, condition: 'development' },
  },
];
