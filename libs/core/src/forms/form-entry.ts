import { modelContextOf } from '../browser/model-context.js';
import type { AnyTool } from '../definition/tool.js';
import {
  createEntry,
  type Pipeline,
  type ToolEntry,
  type ToolHost,
} from '../registration/entry.js';

/** A form, once the code that describes and fills it has been loaded. */
interface ConnectedForm extends Pipeline {
  schema(): object | undefined;
  /** Whether publishing is put off, because the person is typing. */
  canWait(): boolean;
  /** Looks at the form while it is not on offer. */
  observe(): void;
  disconnect(): void;
}

/** `invalidate` makes the adapter's effect run again. */
export type ConnectForm = (entry: ToolEntry, invalidate: () => void) => ConnectedForm;

export type FormLoader = () => Promise<ConnectForm>;

/** Something reactive, of the framework's own kind. */
export interface Revision {
  track(): void;
  invalidate(): void;
}

/** Makes a tool of a form. All that it needs is loaded only where WebMCP exists, or for a call. */
export function createFormEntry(host: ToolHost, revision: Revision, load: FormLoader): ToolEntry {
  let form: ConnectedForm | undefined;
  let loading: Promise<unknown> | undefined;
  let isDisposed = false;

  async function loadPipeline(): Promise<ConnectedForm> {
    const connect = await load();
    form ??= connect(entry, revision.invalidate);
    if (isDisposed) form.disconnect();
    revision.invalidate();
    return form;
  }

  const entry = createEntry({
    ...host,
    loadPipeline,
    read: (): AnyTool =>
      // A getter, because most readers of a definition do not need the form described.
      Object.defineProperty(Object.assign({}, host.read()), 'jsonSchema', {
        get: () => form?.schema(),
      }),
  });

  const { sync, dispose } = entry;
  return Object.assign(entry, {
    sync(): void {
      revision.track();
      if (form?.canWait()) return;
      if (form || isDisposed || !modelContextOf(host.document)) {
        sync();
        if (!entry.offer && !isDisposed) form?.observe();
      } else if (!loading) {
        entry.setStatus('registering');
        loading = loadPipeline().catch(entry.fail);
      }
    },
    dispose(): void {
      isDisposed = true;
      form?.disconnect();
      dispose();
    },
  });
}
