import { execFile } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';

/** What Nx, Vite and `npm run` have set for this workspace. */
const WORKSPACE_VARIABLE =
  /^(NX_|NODE_ENV|FORCE_COLOR|INIT_CWD|npm_(package|lifecycle|config_local_prefix))/;

/**
 * Runs a command as a user of the project in `cwd` would: with its own tools, and none of this
 * workspace's. Resolves to all its output, and rejects with it if the command fails.
 */
export async function run(
  cwd: string,
  [command, ...args]: readonly string[],
  nodeFolder = dirname(process.execPath),
): Promise<string> {
  const inherited = Object.entries(process.env).filter(([key]) => !WORKSPACE_VARIABLE.test(key));
  const system = process.env['PATH']!.split(delimiter).filter(
    (dir) => !dir.includes('node_modules'),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: [nodeFolder, join(cwd, 'node_modules', '.bin'), ...system].join(delimiter),
    CI: 'true',
    NO_COLOR: '1',
    npm_config_prefer_offline: 'true',
  };
  try {
    const { stdout, stderr } = await promisify(execFile)(command!, args, {
      cwd,
      env,
      maxBuffer: 1e8,
    });
    return stdout + stderr;
  } catch (error) {
    // The message has the command and its stderr, but compilers report on stdout.
    (error as Error).message += (error as { stdout?: string }).stdout ?? '';
    throw error;
  }
}
