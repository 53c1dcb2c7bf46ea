import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../support/paths.ts';
import { bundle, type Imports } from './bundle.ts';
import { FEATURES } from './features.ts';
import { ANGULAR, CORE, REACTIVE_FORM, SIGNAL_FORM, VUE, VUE_FORM } from './subjects.ts';

/** In every bundle that registers a tool, so a search that misses it is reading the wrong files. */
const LIBRARY_MARKER = 'webmcp-adapters.registry';

interface Application {
  name: string;
  source: string;
  built: string;
}

function read(...patterns: string[]): string {
  const files = globSync(patterns, { cwd: ROOT });
  return files.map((file) => readFileSync(join(ROOT, file), 'utf8')).join('\n');
}

async function codeOf(imports: Imports, condition?: string): Promise<string> {
  return (await bundle(imports, condition)).map((chunk) => chunk.code).join('\n');
}

async function applications(): Promise<Application[]> {
  const all = ['angular-pizzeria', 'vue-pizzeria'].map((name) => ({
    name,
    source: read(`apps/${name}/src/**/*.{ts,vue}`, 'libs/pizzeria/src/**/*.ts'),
    built: read(`apps/${name}/dist/**/*.js`),
  }));
  for (const imports of [CORE, VUE, ANGULAR, VUE_FORM, SIGNAL_FORM, REACTIVE_FORM]) {
    const source = Object.values(imports).flat().join(' + ');
    all.push({ name: `A bundle of ${source}`, source, built: await codeOf(imports) });
  }
  return all;
}

/** Searches every file of each production build, lazy ones too, for code it did not ask for. */
export async function checkUnusedCode(): Promise<{ summary: string; problems: string[] }> {
  const problems: string[] = [];
  for (const { name, markers, control } of FEATURES) {
    const code = await codeOf(control.imports, control.condition);
    for (const marker of markers.filter((text) => !code.includes(text))) {
      problems.push(`"${marker}" no longer marks ${name}. Choose another marker in features.ts.`);
    }
  }

  const all = await applications();
  for (const { name, source, built } of all) {
    if (!built.includes(LIBRARY_MARKER)) problems.push(`${name} lacks the library. Is it built?`);
    for (const feature of FEATURES.filter(({ askedBy }) => !askedBy?.test(source))) {
      const found = feature.markers.find((marker) => built.includes(marker));
      if (found) problems.push(`${name} holds ${feature.name} ("${found}") without using it.`);
    }
  }
  const names = FEATURES.map(({ name }) => name).join(', ');
  return { summary: `Searched ${all.length} production builds for ${names}.`, problems };
}
