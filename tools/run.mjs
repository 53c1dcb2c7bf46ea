// Runs a workspace command after setting up what a fresh clone lacks: a Node that Angular
// supports, and the dependencies. It runs before any install, so it imports only from Node.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const root = join(import.meta.dirname, '..');
const prependPath = (folder) => (process.env.PATH = folder + delimiter + process.env.PATH);
const succeeds = (command, args) =>
  spawnSync(command, args, { cwd: root, stdio: 'inherit' }).status === 0;

function fail(message) {
  console.error(message);
  process.exit(1);
}

function provideNode() {
  const [major, minor, patch] = process.versions.node.split('.').map(Number);
  const supported =
    major >= 26 || (major === 24 && minor >= 15) || (major === 22 && minor * 100 + patch >= 2203);
  if (supported) return;

  const prefix = join(root, '.node');
  const create = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'nodejs>=24.15,<25'];
  if (!existsSync(join(prefix, 'bin', 'node')) && !succeeds('micromamba', create)) {
    fail(
      `Angular needs Node 22.22.3, 24.15 or 26, and this is ${process.versions.node}. ` +
        'Install one of those, or install micromamba and this command will fetch Node itself.',
    );
  }
  prependPath(join(prefix, 'bin'));
}

function provideDependencies() {
  const stamp = join(root, 'node_modules', '.lockfile-hash');
  const lockfile = readFileSync(join(root, 'package-lock.json'));
  const hash = createHash('sha256').update(lockfile).digest('hex');
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== hash) {
    if (!succeeds('npm', ['ci', '--ignore-scripts'])) fail('Installing the dependencies failed.');
    writeFileSync(stamp, hash);
  }
  prependPath(join(root, 'node_modules', '.bin'));
}

provideNode();
provideDependencies();

const [command, ...args] = process.argv.slice(2);
const child = spawn(command, args, { cwd: root, stdio: 'inherit' });
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
child.on('exit', (code) => process.exit(code ?? 1));
