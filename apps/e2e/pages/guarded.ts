// Uses every kind of call, and lists the page's violations of its Content Security Policy.
import { createApp, h, reactive } from 'vue';
import { createToolRuntime } from 'webmcp-adapters';
import { useWebMCPForm } from 'webmcp-adapters/vue';

const violations = document.body.appendChild(document.createElement('output'));
document.addEventListener('securitypolicyviolation', (event) =>
  violations.append(event.blockedURI),
);

const schema = {
  type: 'object',
  properties: {
    n: { type: 'integer', maximum: 6, default: 1 },
    code: { type: 'string', pattern: '^[\\w-\\.]*$' },
  },
} as const;

createToolRuntime({ onError() {} }).register({
  name: 'echo',
  description: 'Echoes.',
  inputSchema: schema,
  outputSchema: schema,
  execute: (input) => ((document.title = 'ran'), input),
});

createApp({
  setup() {
    const model = reactive({ n: 1, code: '' });
    if (!document.querySelector('#without-form')) {
      useWebMCPForm(model, {
        name: 'fill',
        description: 'Fills.',
        schema,
        submit: (value) => value,
      });
    }
    return () => h('p', model.n);
  },
}).mount(document.body.appendChild(document.createElement('main')));
