import { reactive, shallowRef, watch, type Ref } from 'vue';
import type { ZodType } from 'zod';

interface FieldErrors {
  /** The message for a dotted path, once that field has been touched. */
  errorAt(path: string): string | undefined;
  touch(path: string): void;
  /** Shows every error, and resolves to whether there were none. */
  validate(): Promise<boolean>;
}

export function useFieldErrors(model: object, schema: Readonly<Ref<ZodType>>): FieldErrors {
  const errors = shallowRef(new Map<string, string>());
  const touched = reactive(new Set<string>());
  let latest: Promise<void>;

  function check(): void {
    const run = schema.value.safeParseAsync(model).then(({ error }) => {
      // A slow coupon check must not overwrite the verdict on newer input.
      if (run !== latest) return;
      errors.value = new Map(error?.issues.map(({ path, message }) => [path.join('.'), message]));
    });
    latest = run;
  }
  watch([model, schema], check, { immediate: true });

  async function validate(): Promise<boolean> {
    for (let awaited; awaited !== latest;) await (awaited = latest);
    for (const path of errors.value.keys()) touched.add(path);
    return errors.value.size === 0;
  }

  return {
    errorAt: (path) => (touched.has(path) ? errors.value.get(path) : undefined),
    touch: (path) => void touched.add(path),
    validate,
  };
}
