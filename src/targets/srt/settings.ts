// The little that the trial must know of srt's settings. What they mean is left to srt.
import { resolve } from 'node:path';
import type { Trouble } from '../../lab/reading.js';
import { listed } from '../../model/listed.js';
import { settingAt, textsAt } from '../settings/file.js';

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
  ...['allowUnixSockets', 'allowLocalBinding', 'allowMachLookup'].map((key) => `network.${key}`),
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
export function pathsAt(settings: unknown, key: string, folder: string, home: string): string[] {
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

/** srt on Linux lets no pattern be written. */
export function writablePaths(settings: unknown, folder: string, home: string): string[] {
  return pathsAt(settings, 'filesystem.allowWrite', folder, home);
}

export function macosNotes(settings: unknown): string[] {
  const used = FOR_MACOS.filter((key) => settingAt(settings, key) === true || textsAt(settings, key).length > 0);
  return used.length > 0 ? [`On macOS, ${listed(used)} allows more than was observed here.`] : [];
}
