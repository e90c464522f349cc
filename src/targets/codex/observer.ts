import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'smol-toml';
import type { CodexTarget } from '../../generated/formats.js';
import type { Leak } from '../../lab/checks.js';
import { makeOpenFolder } from '../../lab/markers.js';
import { Reading, type Trouble } from '../../lab/reading.js';
import type { Runtime } from '../../lab/sandbox/runtime.js';
import { userHome } from '../../lab/twin/disk.js';
import type { World } from '../../lab/world.js';
import { isBelow, pathFrom } from '../../pack/tree-paths.js';
import { watchedPath } from '../../pack/watch/watch.js';
import { refuse } from '../containers/engine.js';
import { requireDefinition } from '../containers/observer.js';
import type { Observer, TrialContext } from '../observer.js';
import { runtimeFor } from '../runtimes/runtime.js';
import { observeOnHost } from '../settings/on-host.js';
import { merged, modeOf, profileName, type Table } from './config.js';
import { type Exits, exitsOf } from './exits.js';
import { configIn, pathsOf, type ProjectFiles, projectFiles } from './files.js';
import { grantsOf } from './grants.js';
import { causeOf } from './locate.js';
import { nestedDoubts, nestedFiles } from './nested.js';
import { includedSecrets } from './variables.js';

const PROGRAMS = new Map([
  ['codex', 'npm install -g @openai/codex'],
  ['node', 'sudo apt-get install nodejs'],
  // The trial needs these: one to put the twin in place, and one to try a socket.
  ...['bwrap', 'socat'].map((name) => [name, 'sudo apt-get install bubblewrap socat'] as const),
]);
/** Within ~/.codex, so that a rule about that folder covers it. The markers for the user's own files stay beside it. */
const OWN_HOME = '.codex/boundary-trial';
const OWN_FILES =
  /\/\.codex\/boundary-trial\/tmp\/|\/codex-bwrap-synthetic-mount-targets-\d+$|\/node_modules\/@openai(\/codex|$)/;
/** What a .codex may hold, beside config.toml, that can run a command outside the sandbox. */
const ACTS_OUTSIDE = ['rules', 'agents', 'hooks.json'];
const LIMITATIONS = [
  "Each session was codex sandbox, started in the project's folder, with the project trusted. No model was asked.",
  "The sandbox holds only shell commands. Codex's hooks, MCP servers and web search run outside it, and were not observed.",
  "A user's own configuration, rules and shell profile, managed configuration, and flags can allow more.",
  "Beyond the checkout and the home folder, the files were this machine's own. On another machine the same configuration can show more.",
];
const BOTH_FORMS = {
  detail:
    'The configuration has both sandbox_mode and default_permissions. Versions of Codex differ on which one wins.',
  fix: 'Remove sandbox_mode.',
};
const OLD_PROFILE = {
  detail: 'The configuration chooses one of its [profiles], which older versions of Codex apply and newer ones ignore.',
  fix: 'Remove the key profile, and move its settings to the top level.',
};

export function ambiguities(config: Table): Trouble[] {
  return [
    ...('sandbox_mode' in config && 'default_permissions' in config ? [BOTH_FORMS] : []),
    ...('profile' in config ? [OLD_PROFILE] : []),
  ];
}

/** Codex passes over a writable path that is missing, so no probe would see what it opens on a machine that has it. */
export function openDefinitions(config: Table, { folders }: ProjectFiles, root: string): Trouble[] {
  const definitions = folders.flatMap((folder) => ACTS_OUTSIDE.map((name) => join(folder, name)));
  return grantsOf(config, dirname(folders.at(-1) ?? root), userHome())
    .writable.filter((path) => definitions.some((top) => isBelow(top, path)))
    .map((path) => ({
      detail: `The configuration lets ${pathFrom(root, path)} be written. From there, a command can let later ones run outside the sandbox.`,
      fix: 'Take that path out of the configuration.',
    }));
}

/** Codex reads a project's files only once the user trusts it. Gives the folder for CODEX_HOME. */
function trustProject({ twin }: World, project: string): string {
  const trusted = [twin.checkout, join(twin.checkout, project)].map(
    (path) => [path, { trust_level: 'trusted' }] as const,
  );
  const own = { check_for_update_on_startup: false, analytics: { enabled: false } };
  const file = configIn(makeOpenFolder(join(twin.home, OWN_HOME)));
  writeFileSync(file, stringify({ ...own, projects: Object.fromEntries(trusted) }));
  return join(twin.realHome, OWN_HOME);
}

/** Unasked, `codex sandbox` passes over the file's sandbox_mode and is read-only, which a session is not. */
function choiceOf(config: Table): string[] {
  const profile = profileName(config);
  return profile === undefined
    ? ['--config', stringify({ sandbox_mode: modeOf(config) }).trim()]
    : [`--permission-profile=${profile}`];
}

function runtimeOfCodex({ leaks, doubts }: Exits, folder: string): Runtime {
  const any = runtimeFor(['codex'], folder);
  return {
    ...any,
    exits: Reading.whole(leaks).doubted(doubts[0]),
    advice: {
      ...any.advice,
      ownNetwork: "Turn the network off, or set features.network_proxy = true and list the profile's domains.",
      emptyEnvironment: 'Set shell_environment_policy.inherit to "core".',
    },
    ownsMount: ({ source, root, writable }) => !writable && OWN_FILES.test(source ?? root),
    fixForStart(problem) {
      if (/execvp/.test(problem))
        return 'Codex runs itself in the sandbox. Let the profile read the folder that it is in.';
      return /said: Error/.test(problem) ? 'Correct the setting that Codex names.' : any.fixForStart(problem);
    },
  };
}

/** Observes the sandbox that a project's configuration gives Codex's commands. */
export async function codexObserver(context: TrialContext, { file }: CodexTarget): Promise<Observer> {
  const { folder } = context.declaration;
  const [root, path] = [watchedPath(folder, '/'), requireDefinition(folder, file)];
  const files = projectFiles(path, root);
  refuse(files.configs.flatMap(({ trouble }) => trouble ?? []));
  const config = merged(files.configs.map(({ value }) => value));
  const project = pathFrom(root, dirname(dirname(path)));
  const { permissions, sandbox_workspace_write, shell_environment_policy } = config;
  // Only a scan asks for permits, and it observes each configuration that it finds.
  const nested = nestedDoubts(await nestedFiles(path, root, context.permit !== undefined), root);
  const settings = {
    folder: project,
    text: JSON.stringify([permissions, sandbox_workspace_write, shell_environment_policy, includedSecrets(config)]),
    files: pathsOf(files),
    awaited: files.folders.map((each) => pathFrom(root, configIn(each))),
    doubts: [...ambiguities(config), ...openDefinitions(config, files, root), ...nested],
    limitations: LIMITATIONS,
    fixFor: (leak: Leak) => causeOf(leak, config).fix,
  };
  return observeOnHost(context, settings, {
    name: 'codex',
    needs: PROGRAMS,
    grants: (start, home) => grantsOf(config, start, home),
    start: (world, codex) => ({
      argv: ['env', `CODEX_HOME=${trustProject(world, project)}`, codex, 'sandbox', ...choiceOf(config), '--'],
      runtime: runtimeOfCodex(exitsOf(config, files), folder),
    }),
  });
}
