// Runs a target of angular.json: `node architect.mjs <target> [options as JSON]`.
// The stock `architect` command holds all output back until the builder ends, which a development
// server never does: it would show neither its address nor a compile error.
import { Architect } from '@angular-devkit/architect';
import { WorkspaceNodeModulesArchitectHost } from '@angular-devkit/architect/node';
import { json, workspaces } from '@angular-devkit/core';
import { createConsoleLogger, NodeJsSyncHost } from '@angular-devkit/core/node';

const [target, options = '{}'] = process.argv.slice(2);
const root = import.meta.dirname;

const { workspace } = await workspaces.readWorkspace(
  root,
  workspaces.createWorkspaceHost(new NodeJsSyncHost()),
);
const registry = new json.schema.CoreSchemaRegistry();
registry.addPostTransform(json.schema.transforms.addUndefinedDefaults);
const architect = new Architect(new WorkspaceNodeModulesArchitectHost(workspace, root), registry);

const run = await architect.scheduleTarget({ project: 'app', target }, JSON.parse(options), {
  logger: createConsoleLogger(),
});
const { success } = await run.lastOutput;
await run.stop();
process.exit(success ? 0 : 1);
