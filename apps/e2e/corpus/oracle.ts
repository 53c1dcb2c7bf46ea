import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';

export interface Oracle {
  /** Ajv's objections; none if the input is valid. */
  objections(input: unknown): string[];
  /** Why we accept on purpose what Ajv refuses, if we do. */
  excuse(input: unknown): string | undefined;
}

const LOCAL_TIME = /^\d\d:\d\d(:\d\d)?$/;

export function createOracle(schema: object): Oracle {
  const ajv = new Ajv2020({
    strict: false,
    allErrors: true,
    verbose: true,
    logger: false,
    unicodeRegExp: false,
    validateSchema: false,
  });
  addFormats.default(ajv);
  const isValid = ajv.compile({ ...schema, $schema: undefined });
  const errorsOf = (input: unknown): NonNullable<typeof isValid.errors> =>
    isValid(input) ? [] : isValid.errors!;
  return {
    objections: (input) =>
      errorsOf(input).map(({ instancePath, message }) => `${instancePath} ${message}`),
    excuse: (input) =>
      errorsOf(input).every(
        ({ params, data }) => params['format'] === 'time' && LOCAL_TIME.test(`${data}`),
      )
        ? '`format: "time"` accepts a local time, as real tools mean it'
        : undefined,
  };
}
