import { declareExperimentalWebMcpTool, signal } from '@angular/core';
import { useWebMCP as useVueUseWebMCP } from '@vueuse/core';
import { ref } from 'vue';
import { injectWebMCPTool } from 'webmcp-adapters/angular';
import { useWebMCP } from 'webmcp-adapters/vue';
import { browser, listed } from '../agent';
import { ANGULAR, BUILT_IN, VUE, VUEUSE } from '../labels';
import { mountAngular, renderAngular } from '../subjects/angular-app';
import { mountVue } from '../subjects/vue-app';
import { settled } from '../waiting';
import { attempt, isOffered, tool, watchErrors, type Behaviour } from './behaviour';
import { withEach } from './calls';

async function afterChange(change: () => void): Promise<string> {
  await listed('act');
  change();
  await settled();
  return (await listed('act')).description === 'New.' ? 'follows' : 'stays as it was';
}

function describedInAngular(offer: (description: () => string) => unknown): Promise<string> {
  const description = signal('Old.');
  mountAngular(() => offer(description));
  return afterChange(() => {
    description.set('New.');
    renderAngular();
  });
}

function describedInVue(offer: (description: () => string) => unknown): Promise<string> {
  const description = ref('Old.');
  mountVue(() => offer(() => description.value));
  return afterChange(() => (description.value = 'New.'));
}

/** `offer` returns a way to ask the subject whether it takes the tool to be registered. */
async function withInvalidName(
  mount: typeof mountVue,
  offer: (invalid: ReturnType<typeof tool>) => () => boolean | Promise<boolean>,
): Promise<string> {
  const { unhandled } = watchErrors();
  let isRegistered: ReturnType<typeof offer>;
  mount(() => (isRegistered = offer(tool({ name: 'not valid' }))));
  await settled();
  const said = (await isRegistered!()) ? 'reported as registered' : 'reported as an error';
  return unhandled.length ? `${said}; unhandled rejection` : said;
}

export const registration: Record<string, Behaviour> = {
  'The component is destroyed': withEach(async (subject) => {
    const unmount = subject.mount([tool()]);
    await listed('act');
    unmount();
    return (await isOffered()) ? 'the tool stays' : 'the tool leaves';
  }),

  'It is destroyed in the tick that created it': withEach(async (subject) => {
    const { unhandled, logged } = watchErrors();
    subject.mount([tool()])();
    await settled();
    return unhandled.length ? `unhandled \`${unhandled[0]}\`` : (logged[0] ?? 'silent');
  }),

  'Two components share a name, and the first leaves': withEach(async (subject) => {
    const { unhandled } = watchErrors();
    const [unmountFirst] = ['first', 'second'].map((who) =>
      subject.mount([tool({ execute: () => ({ who }) })]),
    );
    await settled();
    unmountFirst!();
    const left = (await isOffered()) && (subject.read(await attempt()) as { who: string }).who;
    return (
      (left ? `the ${left} answers` : 'no tool is left') +
      (unhandled.length ? '; unhandled rejection' : '')
    );
  }),

  'The browser refuses a name': {
    [BUILT_IN]: () =>
      withInvalidName(mountAngular, (invalid) => {
        const outcome = declareExperimentalWebMcpTool(invalid).then(
          () => true,
          () => false,
        );
        return () => outcome;
      }),
    [VUEUSE]: () =>
      withInvalidName(mountVue, (invalid) => {
        const { isRegistered, error } = useVueUseWebMCP(invalid);
        return () => isRegistered.value && !error.value;
      }),
    [ANGULAR]: () =>
      withInvalidName(mountAngular, (invalid) => {
        const { error } = injectWebMCPTool(invalid);
        return () => !error();
      }),
    [VUE]: () =>
      withInvalidName(mountVue, (invalid) => {
        const { error } = useWebMCP(invalid);
        return () => !error.value;
      }),
  },

  'A description that reads changing state': {
    [BUILT_IN]: () =>
      describedInAngular((read) => declareExperimentalWebMcpTool(tool({ description: read() }))),
    [VUEUSE]: () => describedInVue((description) => useVueUseWebMCP({ ...tool(), description })),
    [ANGULAR]: () =>
      describedInAngular((read) => injectWebMCPTool(() => tool({ description: read() }))),
    [VUE]: () => describedInVue((description) => useWebMCP({ ...tool(), description })),
  },

  'A tool has a `title`': withEach(async (subject) => {
    subject.mount([tool({ title: 'Act' })]);
    return (await listed('act')).title === 'Act' ? 'published' : 'dropped';
  }),

  'The page lists tools in the tick of the mount': withEach(async (subject) => {
    subject.mount([tool()]);
    return (await browser.getTools()).length ? 'the tool is there' : 'not there yet';
  }),
};
