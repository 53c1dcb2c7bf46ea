import { angularJitApplicationTransform } from '@angular/compiler-cli';
import ts from 'typescript';

const options = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  experimentalDecorators: true,
  noResolve: true,
  noLib: true,
  types: [],
};

/** A Vite plugin that tells Angular's runtime compiler of the signal inputs in test components. */
export const angularJit = () => ({
  name: 'angular-jit',
  enforce: 'pre',
  transform(_, file) {
    if (!/\/angular\/test\/.*\.ts$/.test(file)) return undefined;
    const program = ts.createProgram([file], options);
    const transformers = { before: [angularJitApplicationTransform(program)] };
    let code;
    program.emit(undefined, (_, text) => (code = text), undefined, false, transformers);
    return code;
  },
});
