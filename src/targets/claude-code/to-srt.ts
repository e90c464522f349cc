// Claude Code's settings in the words of srt, as its manual describes them. Where that leaves room, less is denied.
import { join } from 'node:path';
import { settingAt } from '../settings/file.js';
import type { Layers } from './layers.js';

/** Claude Code keeps commands from writing these, beyond what srt itself protects. */
const PROTECTED = 'settings.json settings.local.json skills hooks workflows scheduled_tasks.json'
  .split(' ')
  .map((name) => `./.claude/${name}`);
const NETWORK_FLAGS = ['allowAllUnixSockets', 'allowLocalBinding', 'httpProxyPort', 'socksProxyPort'];
const FLAGS = ['enableWeakerNestedSandbox', 'enableWeakerNetworkIsolation', 'allowAppleEvents'];

/** In the `sandbox` block, / is the host's root. So is the older //. */
const blockPath = (path: string): string => path.replace(/^\/\//, '/');

/** In a permission rule, only // is. A single / is the project's root. */
const rulePath = (path: string): string => (path.startsWith('//') ? path.slice(1) : path.replace(/^\//, './'));

/** Commands get a domain only as a name, as *.name or as *. */
function fetched(layers: Layers, list: 'allow' | 'deny'): string[] {
  return layers.rules(list, 'WebFetch').flatMap((subject) => /^domain:(\*|(?:\*\.)?[^*]+)$/.exec(subject)?.[1] ?? []);
}

function allowedDomains(layers: Layers): string[] {
  return [...layers.texts('sandbox.network.allowedDomains'), ...fetched(layers, 'allow')];
}

export const allowsEveryDomain = (layers: Layers): boolean => allowedDomains(layers).includes('*');

export function deniedCredentials(layers: Layers, list: 'files' | 'envVars'): string[] {
  return layers
    .items(`sandbox.credentials.${list}`)
    .filter((entry) => settingAt(entry, 'mode') === 'deny')
    .map((entry) => settingAt(entry, list === 'files' ? 'path' : 'name'))
    .filter((name) => typeof name === 'string');
}

/** srt is to start in the project's root. `temporary` stands for the folder that Claude Code gives all of a user's sessions. */
export function toSrt(layers: Layers, temporary: readonly string[] = []): object {
  const paths = (key: string): string[] => layers.texts(`sandbox.filesystem.${key}`).map(blockPath);
  const ruled = (list: 'allow' | 'deny', ...tools: string[]): string[] => layers.rules(list, ...tools).map(rulePath);
  const domains = (key: string): string[] => layers.texts(`sandbox.network.${key}`);
  const copied = (block: string, keys: readonly string[]): object =>
    Object.fromEntries(keys.map((key) => [key, layers.one(`${block}.${key}`)]));
  const further = layers.texts('permissions.additionalDirectories').map((path) => join(path, '.'));
  return {
    ...copied('sandbox', FLAGS),
    network: {
      ...copied('sandbox.network', NETWORK_FLAGS),
      allowUnixSockets: domains('allowUnixSockets'),
      allowMachLookup: domains('allowMachLookup'),
      allowedDomains: allowedDomains(layers).filter((domain) => domain !== '*'),
      deniedDomains: [...domains('deniedDomains'), ...fetched(layers, 'deny')],
    },
    filesystem: {
      denyRead: [...paths('denyRead'), ...deniedCredentials(layers, 'files').map(blockPath), ...ruled('deny', 'Read')],
      allowRead: paths('allowRead'),
      allowWrite: ['.', ...temporary, ...further, ...paths('allowWrite'), ...ruled('allow', 'Edit', 'Write')],
      denyWrite: [...PROTECTED, ...paths('denyWrite'), ...ruled('deny', 'Edit')],
    },
    credentials: { envVars: deniedCredentials(layers, 'envVars').map((name) => ({ name, mode: 'deny' })) },
  };
}
