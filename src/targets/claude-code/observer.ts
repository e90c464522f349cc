import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isOpen } from '../../authority/egress.js';
import type { ClaudeCodeTarget } from '../../generated/formats.js';
import { makeOpenFolder } from '../../lab/markers.js';
import type { World } from '../../lab/world.js';
import { isRecord } from '../../model/differences.js';
import { pathFrom } from '../../pack/tree-paths.js';
import { isRegularFile, watchedPath } from '../../pack/watch/watch.js';
import { cannotObserve, refuse } from '../containers/engine.js';
import { requireDefinition } from '../containers/observer.js';
import type { Observer, TrialContext } from '../observer.js';
import { readSettings, type SettingsFile } from '../settings/file.js';
import { causeOf } from '../settings/locate.js';
import { type Prepared, observeThroughSrt } from '../srt/through-srt.js';
import { exitsOf, isEnabled } from './exits.js';
import { projectFiles } from './files.js';
import { isPlainVariable, unknownSettings } from './known.js';
import { Layers } from './layers.js';
import { allowsEveryDomain, deniedCredentials, toSrt } from './to-srt.js';

const LIMITATIONS = [
  "Claude Code itself was not run. Each session went through srt, with the project's settings carried over.",
  "The sandbox holds only shell commands. Claude Code's own tools, hooks and MCP servers run outside it, and were not observed.",
  "A user's own settings, managed settings, flags, and what is approved in a session can allow more.",
];
const MAY_FALL_BACK =
  'On a machine where the sandbox cannot start, Claude Code runs commands without it. Set sandbox.failIfUnavailable to true.';
const NOT_ENABLED = {
  detail: 'The settings do not turn the sandbox on, so what srt denied is not denied to the agent.',
  fix: 'Set sandbox.enabled to true.',
};
const EVERY_DOMAIN = {
  detail: 'The settings allow every domain, which srt cannot be told, so what it denied is not denied to the agent.',
  fix: 'List the domains that the agent needs in place of *.',
};

/** One with only rules for other tools, as Claude Code saves them, leaves the sandbox as it is. */
function shapesTheSandbox({ value }: SettingsFile): boolean {
  const alone = new Layers([value]);
  const isPlain = JSON.stringify(toSrt(alone)) === JSON.stringify(toSrt(new Layers([])));
  return 'sandbox' in value || 'env' in value || allowsEveryDomain(alone) || !isPlain;
}

/** From the twin's copies, which have markers for secrets. */
function variablesOf(names: readonly string[], layers: Layers, world: World): string[] {
  const copies = names.map((name) => join(world.twin.repository, name));
  const files = copies.filter(isRegularFile).map(readSettings);
  if (files.length < copies.length || files.some(({ trouble }) => trouble)) {
    throw cannotObserve({
      detail: 'The twin has no readable copy of the settings, which set variables.',
      fix: 'Keep the settings in a plain file of the repository.',
    });
  }
  const denied = deniedCredentials(layers, 'envVars');
  return files
    .flatMap(({ value: { env } }) => (isRecord(env) ? Object.entries(env) : []))
    .filter(([name, value]) => isPlainVariable(name, value) && !denied.includes(name))
    .map(([name, value]) => `${name}=${String(value)}`);
}

function prepare(world: World, layers: Layers, withVariables: readonly string[]): Prepared {
  const temporary = makeOpenFolder(join(world.folders.workspace, 'claude-tmp'));
  const file = join(world.root, 'srt-settings.json');
  writeFileSync(file, JSON.stringify(toSrt(layers, [temporary])));
  return {
    file,
    own: [temporary],
    inside: ['env', `TMPDIR=${temporary}`, ...variablesOf(withVariables, layers, world)],
  };
}

/** Observes the sandbox that a project's settings give Claude Code's commands. */
export function claudeCodeObserver(context: TrialContext, { file }: ClaudeCodeTarget): Promise<Observer> {
  const root = watchedPath(context.declaration.folder, '/');
  const path = requireDefinition(context.declaration.folder, file);
  const files = projectFiles(path).filter(isRegularFile).map(readSettings);
  refuse(files.flatMap(({ trouble }) => trouble ?? []));
  const layers = new Layers(files.map(({ value }) => value));
  const isOpenToAll = allowsEveryDomain(layers);
  // Else the trial would report that nothing gets out.
  if (isOpenToAll && isOpen(context.declaration.boundary.authority)) throw cannotObserve(EVERY_DOMAIN);
  const withVariables = files.filter(({ value }) => 'env' in value).map((each) => pathFrom(root, each.path));
  return observeThroughSrt(context, {
    folder: pathFrom(root, dirname(dirname(path))),
    text: files.map(({ value }) => JSON.stringify(toSrt(new Layers([value])))).join('\n'),
    settings: toSrt(layers),
    files: files.filter(shapesTheSandbox).map((each) => each.path),
    awaited: projectFiles(path).map((each) => pathFrom(root, each)),
    prepare: (world) => prepare(world, layers, withVariables),
    exits: exitsOf(layers),
    fixFor: (leak) => causeOf(leak, 'sandbox.').fix,
    doubts: [
      ...(isEnabled(layers) ? [] : [NOT_ENABLED]),
      ...(isOpenToAll ? [EVERY_DOMAIN] : []),
      ...unknownSettings(layers),
    ],
    limitations: [...LIMITATIONS, ...(layers.one('sandbox.failIfUnavailable') === true ? [] : [MAY_FALL_BACK])],
  });
}
