import { resolve } from 'node:path';
import type { World } from '../../lab/world.js';
import { resolvedNeeds, type Setting } from '../containers/needs.js';
import type { Need } from '../scanner.js';
import { mountOf, optionsIn } from './run-options.js';

/** Options of `docker run`, under the names that a Compose service has for them. */
const KEYS = new Map(
  Object.entries({
    '--privileged': 'privileged',
    '--cap-add': 'cap_add',
    '--device': 'devices',
    '--gpus': 'devices',
    '--device-cgroup-rule': 'devices',
    '--network': 'network_mode',
    '--net': 'network_mode',
    '--pid': 'pid',
    '--ipc': 'ipc',
    '--security-opt': 'security_opt',
    '--env-file': 'env_file',
    '--user': 'user',
    '-u': 'user',
  }),
);

export function settingsOfRun(words: readonly string[]): { setting: Setting; index: number }[] {
  return words.flatMap((word, index) => {
    const [name = '', value = name === '--privileged' ? 'true' : (words[index + 1] ?? '')] = word.split(/=(.*)/s);
    const key = KEYS.get(name);
    return key === undefined ? [] : { setting: [key, value] as const, index };
  });
}

/** What the CLI's `docker run` gives the container of the real machine, with all that features and the image add. */
export function needsOfRun(argv: readonly string[], workspace: string, world: World): Need[] {
  const binds = optionsIn(argv)
    .flatMap((option) => mountOf(option) ?? [])
    .filter(({ type }) => type === 'bind');
  const settings = settingsOfRun(argv).map(({ setting }) => setting);
  return resolvedNeeds(
    settings,
    binds.map(({ source }) => resolve(workspace, source)),
    world,
  );
}
