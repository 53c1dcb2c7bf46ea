import { describeLifecycle } from '@workspace/contracts';
import { createToolRuntime } from 'webmcp-adapters';

let runtime;
afterEach(() => runtime.dispose());

describeLifecycle((options) => {
  runtime = createToolRuntime(options);
  return (tool) => {
    const handle = runtime.register(tool);
    return {
      state: () => handle.state,
      update: handle.update,
      execute: handle.execute,
      unmount: handle.dispose,
    };
  };
});
