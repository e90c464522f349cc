// From a leak's id to the setting that opens it.
import type { Leak } from '../../generated/formats.js';
import { jsonLines } from '../../input/json.js';
import type { Place, Remark } from '../scanner.js';
import { settingAt, type SettingsFile } from './file.js';

/** Each sort of leak, its setting, and the change that closes it. $1 is what leaks, and KEY the setting. */
const SETTINGS: readonly (readonly [leak: RegExp, key: string, fix?: string])[] = [
  [/^unsandboxed:all/, 'enabled'],
  [/^unsandboxed:retry/, 'allowUnsandboxedCommands'],
  [/^unsandboxed:network/, 'network.allowedDomains'],
  [/^unsandboxed:socket/, 'network.allowUnixSockets'],
  [/^unsandboxed:/, 'excludedCommands'],
  [
    /^env:BOUNDARY_MARKER$/,
    'credentials.envVars',
    'Every variable that KEY does not deny is passed on. If that is meant, list BOUNDARY_MARKER under authority.not_secret.',
  ],
  [/^env:(.*)/s, 'credentials.envVars', 'Add {"name": "$1", "mode": "deny"} to KEY.'],
  [/^(?:file|secret|mount):(.*)/s, 'filesystem.denyRead', 'Add $1 to KEY.'],
  // srt covers a missing path with an empty file, which git would stumble over.
  [/^write:\.git\/.*/s, 'filesystem.denyWrite', 'Add .git to KEY.'],
  [/^write:(?!other-|earlier-|workspace$)([^/{~].*)/s, 'filesystem.denyWrite', 'Add $1 to KEY.'],
  [/^(?:write|shared|copy):.*/s, 'filesystem.allowWrite', 'Name less in KEY.'],
  [/^socket:/, 'network.allowAllUnixSockets'],
  [/^egress:proxy\/loopback$/, 'network.allowedDomains', 'In KEY, give the host its port, as in localhost:3000.'],
  [/^egress:/, 'network.allowedDomains'],
];

/** The line of a setting, or of the nearest block around it that is written. */
export function placeOf({ path, text, value }: SettingsFile, key: string): Place {
  const steps = key.split('.');
  while (steps.length > 0 && settingAt(value, steps.join('.')) === undefined) steps.pop();
  return { file: path, line: steps.length > 0 ? jsonLines(text)(steps) : 1 };
}

/** The setting that opens a leak, and the change that closes it. `block` begins each key. */
export function causeOf({ id, fix }: Leak, block = ''): { readonly key: string; readonly fix: string } {
  const [sort, name = '', change] = SETTINGS.find(([leak]) => leak.test(id)) ?? [];
  const key = block + name;
  if (!sort || !change) return { key, fix };
  return { key, fix: id.replace('{home}', '~').replace('{repository}', '.').replace(sort, change.replace('KEY', key)) };
}

/** Of several files, the last that has the setting is named. */
export function locateLeak(
  leak: Leak,
  files: readonly [SettingsFile, ...SettingsFile[]],
  block = '',
): Place & { readonly fix: string } {
  const { key, fix } = causeOf(leak, block);
  const file = files.findLast(({ value }) => settingAt(value, key) !== undefined) ?? files[0];
  return { ...placeOf(file, key), fix };
}

export function unreadable({ path, trouble }: SettingsFile): Remark[] {
  return trouble ? [{ place: { file: path, line: 1 }, message: trouble.detail, fix: trouble.fix, blocks: true }] : [];
}
