import { declareExperimentalWebMcpTool } from '@angular/core';
import { Validator } from '@cfworker/json-schema';
import { useWebMCP } from '@vueuse/core';
import { Ajv } from 'ajv';
import addFormats from 'ajv-formats';
import { browser } from '../agent';
import { AJV, BARE, BUILT_IN, CFWORKER, VUEUSE } from '../labels';
import { mountAngular } from './angular-app';
import type { PlainTool, Subject } from './subject';
import { mountVue } from './vue-app';

/** Makes a function that returns the problems with an input, if there are any. */
type Compile = (schema: object) => (input: unknown) => unknown;

let ajv: Ajv | undefined;

const compileWithAjv: Compile = (schema) => {
  // One instance for the page, set to report every problem, as the others do.
  ajv ??= addFormats(new Ajv({ allErrors: true }));
  const validate = ajv.compile(schema);
  return (input) => !validate(input) && validate.errors;
};

const compileWithCfworker: Compile = (schema) => {
  const validator = new Validator(schema, '2020-12', false);
  return (input) => {
    const { valid, errors } = validator.validate(input);
    return !valid && errors;
  };
};

function checked(tool: PlainTool, compile: Compile): PlainTool {
  const problemsWith = compile(tool.inputSchema!);
  return {
    ...tool,
    execute(input) {
      const problems = problemsWith(input);
      if (problems) throw Error(JSON.stringify(problems));
      return tool.execute(input);
    },
  };
}

function vueUse(compile?: Compile): Subject {
  return {
    mount: (tools) =>
      mountVue(() => tools.map((tool) => useWebMCP(compile ? checked(tool, compile) : tool))),
    read(reply) {
      const { content, isError } = JSON.parse(reply);
      return isError ? { isError, error: content[0].text } : JSON.parse(content[0].text);
    },
  };
}

export const bare: Subject = {
  mount(tools) {
    const controller = new AbortController();
    for (const tool of tools) void browser.registerTool(tool, { signal: controller.signal });
    return () => controller.abort();
  },
  read: JSON.parse,
};

export const alternatives: Record<string, Subject> = {
  [BARE]: bare,
  [VUEUSE]: vueUse(),
  [AJV]: vueUse(compileWithAjv),
  [CFWORKER]: vueUse(compileWithCfworker),
  [BUILT_IN]: {
    mount: (tools) => mountAngular(() => tools.map((tool) => declareExperimentalWebMcpTool(tool))),
    read: JSON.parse,
  },
};
