// Turns TypeScript and ESM-only dependencies into CommonJS for Jest.
const { transformSync } = require('esbuild');

exports.process = (source, sourcefile) =>
  transformSync(source, {
    sourcefile,
    loader: sourcefile.match(/\.(tsx?)$/)?.[1] ?? 'js',
    format: 'cjs',
    sourcemap: 'inline',
    supported: { 'dynamic-import': false },
    jsx: 'automatic',
    jsxImportSource: 'preact',
  });
