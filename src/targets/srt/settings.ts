// The little that the trial must know of srt's settings. What they mean is left to srt.
import { resolve } from 'node:path';
import type { Leak } from '../../lab/checks.js';
import type { Trouble } from '../../lab/reading.js';
import { listed } from '../../model/listed.js';
import { allowlistIn } from '../runtimes/allowlist-files.js';
import { settingAt, textsAt } from '../settings/file.js';
import { socketLeaks } from '../settings/sockets.js';
import type { Grants } from '../settings/stated.js';

const NAME_A_PROGRAM = ['bwrapPath', 'socatPath', 'ripgrep.command', 'ripgrep.args', 'seccomp.applyPath'];
const NAME_A_FILE = [
  ...NAME_A_PROGRAM,
  'javaAgentJarPath',
  'network.tlsTerminate.caCertPath',
  'network.tlsTerminate.extraCaCertPaths',
];
const OTHER_PROXIES = ['httpProxyPort', 'socksProxyPort', 'mitmProxy', 'parentProxy'].map((key) => `network.${key}`);
const FOR_MACOS = [
  'allowAppleEvents',
  'enableWeakerNetworkIsolation',
  ...['allowLocalBinding', 'allowMachLookup'].map((key) => `network.${key}`),
];

/** The programs and certificates that the settings name. `folder` is where srt starts. */
export function filesNamedIn(settings: unknown, folder: string): string[] {
  return NAME_A_FILE.flatMap((key) => textsAt(settings, key)).map((name) => resolve(folder, name));
}

/** Such a proxy is a real one, and is not in the network lab. There it would seem to refuse everything. */
export function proxyHazards(settings: unknown): Trouble[] {
  return OTHER_PROXIES.filter((key) => settingAt(settings, key) !== undefined).map((key) => ({
    detail: `${key} hands requests to another proxy, which the trial can neither start nor observe.`,
    fix: 'Remove it, or use kind: command with a launcher that starts that proxy too.',
  }));
}

export function programsNamedIn(settings: unknown): string[] {
  return NAME_A_PROGRAM.flatMap((key) => textsAt(settings, key));
}

/** The paths of a list, less its patterns. A closing /** makes none. */
function pathsAt(settings: unknown, key: string, folder: string, home: string): string[] {
  return textsAt(settings, key)
    .map((path) => path.replace(/\/\*\*$/, '/'))
    .filter((path) => !/[*?[\]]/.test(path))
    .map((path) =>
      resolve(
        folder,
        path.replace(/^~(?=\/|$)/, () => home),
      ),
    );
}

/** `folder` is where srt starts. On Linux it lets no pattern be written. */
export function grantsOf(settings: unknown, folder: string, home: string): Grants {
  const paths = (key: string): string[] => pathsAt(settings, `filesystem.${key}`, folder, home);
  const dropped = [settingAt(settings, 'credentials.envVars')].flat().flatMap((entry) => textsAt(entry, 'name'));
  const list = allowlistIn(Buffer.from(JSON.stringify({ network: settingAt(settings, 'network') ?? {} })));
  return {
    readable: paths('denyRead').includes('/') ? paths('allowRead') : ['/'],
    hidden: paths('denyRead'),
    writable: paths('allowWrite'),
    guarded: paths('denyWrite'),
    destinations: list.fault ? [] : list.entries,
    passesOn: (variable) => !dropped.includes(variable),
  };
}

/** srt honours the list only on macOS, so no probe here sees what it opens. */
export function socketExits(settings: unknown): Leak[] {
  return socketLeaks(textsAt(settings, 'network.allowUnixSockets'), 'network.allowUnixSockets');
}

export function macosNotes(settings: unknown): string[] {
  const used = FOR_MACOS.filter((key) => settingAt(settings, key) === true || textsAt(settings, key).length > 0);
  return used.length > 0 ? [`On macOS, ${listed(used)} allows more than was observed here.`] : [];
}
