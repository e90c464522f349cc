// From a leak's id to the setting that opens it.
import type { Leak } from '../../generated/formats.js';
import { tomlKeyLines } from '../../input/toml-lines.js';
import type { Place } from '../scanner.js';
import type { SettingsFile } from '../settings/file.js';
import { hasNoSandbox, profileName, type Table, tableOf } from './config.js';

/** Each sort of leak, its setting, and the change that closes it. $1 is what leaks. */
type Row = readonly [leak: RegExp, key: readonly string[], fix?: string];

const TO_A_PROFILE = 'sandbox_mode cannot do that. Replace it with a permission profile that extends :workspace, and';
const IN_REPOSITORY = /^write:(?!other-|earlier-|workspace$)([^/{~].*)/s;
const READ = /^(?:file|secret|mount):(.*)/s;
const WRITTEN = /^(?:write|shared|copy):.*/s;
const IN_HOME = /^write:((?:~|\{home\}).*)/s;
const NETWORK = /^(egress|key|socket):/;

const OF_BOTH: readonly Row[] = [
  [/^unsandboxed:retry/, ['approval_policy']],
  [
    /^env:(.*)/s,
    ['shell_environment_policy'],
    'Set shell_environment_policy.inherit to "core", and take $1 out of its table `set` if it is there.',
  ],
];
const OF_A_MODE: readonly Row[] = [
  [READ, ['sandbox_mode'], `${TO_A_PROFILE} set "$1" = "deny" in its table filesystem.`],
  [IN_REPOSITORY, ['sandbox_mode'], `${TO_A_PROFILE} set "$1" = "read" under filesystem.":workspace_roots".`],
  [
    IN_HOME,
    ['sandbox_workspace_write', 'writable_roots'],
    'Take $1, and each folder that holds it, out of writable_roots.',
  ],
  [
    WRITTEN,
    ['sandbox_workspace_write', 'writable_roots'],
    'In sandbox_workspace_write, name less in writable_roots, and set exclude_slash_tmp and exclude_tmpdir_env_var to true.',
  ],
  [
    /^socket:.*/s,
    ['sandbox_workspace_write', 'network_access'],
    'Set network_access to false, which also closes sockets.',
  ],
  [NETWORK, ['sandbox_workspace_write', 'network_access']],
];

function ofProfile(name: string): Row[] {
  const key = (...steps: string[]): string[] => ['permissions', name, ...steps];
  const [files, roots] = [key('filesystem'), key('filesystem', ':workspace_roots')];
  const inRoots = `in the profile's table filesystem.":workspace_roots".`;
  return [
    [/^secret:([^/{~].*)/s, roots, `Set "$1" = "deny" ${inRoots}`],
    [READ, files, `Set "$1" = "deny" in the profile's table filesystem.`],
    [IN_REPOSITORY, roots, `Set "$1" = "read" ${inRoots}`],
    [IN_HOME, files, `Set "$1" = "read" in the profile's table filesystem.`],
    [
      WRITTEN,
      files,
      `Let the profile write less. ":slash_tmp" = "read" and ":tmpdir" = "read" close the temporary folders.`,
    ],
    [/^unsandboxed:socket/, key('network', 'unix_sockets')],
    [/^egress:proxy\//, key('network', 'domains')],
    [
      /^socket:.*/s,
      key('network', 'enabled'),
      'Turn the network off, or set features.network_proxy = true. Either closes sockets.',
    ],
    [NETWORK, key('network', 'enabled')],
  ];
}

/** How many steps of a key a file has. */
function depthIn(value: unknown, [step, ...rest]: readonly string[]): number {
  const inner = step === undefined ? undefined : tableOf(value)[step];
  return inner === undefined ? 0 : 1 + depthIn(inner, rest);
}

/** The line of a setting, or of the nearest table around it, or else of the choice of a sandbox. The later file wins. */
export function placeOf(files: readonly SettingsFile[], fallback: string, key: readonly string[] = []): Place {
  const keys = [key, ['default_permissions'], ['sandbox_mode']];
  const [found] = keys.flatMap((steps) =>
    files
      .map((file) => ({ file, steps: steps.slice(0, depthIn(file.value, steps)) }))
      .filter((each) => each.steps.length > 0)
      .reverse()
      .sort((a, b) => b.steps.length - a.steps.length),
  );
  return found
    ? { file: found.file.path, line: tomlKeyLines(found.file.text)(found.steps) }
    : { file: fallback, line: 1 };
}

/** The setting that opens a leak, and the change that closes it. */
export function causeOf({ id, fix }: Leak, config: Table): { readonly key: readonly string[]; readonly fix: string } {
  const name = profileName(config);
  const own = name === undefined ? OF_A_MODE : ofProfile(name);
  const [sort, key = [], change] =
    [...OF_BOTH, ...(hasNoSandbox(config) ? [] : own)].find(([leak]) => leak.test(id)) ?? [];
  if (!sort && hasNoSandbox(config)) return { key, fix: 'Turn the sandbox on, in place of danger-full-access.' };
  return {
    key,
    fix: sort && change ? id.replace(sort, change).replace('{home}', '~').replace('{repository}/', '') : fix,
  };
}
