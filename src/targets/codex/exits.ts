// The settings with which Codex runs a command outside the sandbox that `codex sandbox` makes.
import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Leak, leaksOf } from '../../lab/checks.js';
import type { Trouble } from '../../lab/reading.js';
import { listed } from '../../model/listed.js';
import { displayPath, quote } from '../../model/text.js';
import type { Place } from '../scanner.js';
import { readTomlSettings, readUnparsed, settingAt, type SettingsFile } from '../settings/file.js';
import { socketLeaks } from '../settings/sockets.js';
import { hasNoSandbox, merged, modeOf, proxyEntries, type Table } from './config.js';
import type { ProjectFiles } from './files.js';
import { type Rule, rulesIn } from './rules.js';

/** One that stands in a file of rules or of an agent has its place. */
export type Exit = Leak & { readonly place?: Place };

export interface Exits {
  readonly leaks: readonly Exit[];
  /** What may be one more. */
  readonly doubts: readonly Trouble[];
}

const SHAPES_THE_SANDBOX = [
  ...['sandbox_mode', 'sandbox_workspace_write', 'default_permissions', 'permissions'],
  ...['approval_policy', 'shell_environment_policy', 'features.network_proxy', 'features.use_legacy_landlock'],
];
const ALL = {
  id: 'unsandboxed:all',
  message: 'The configuration turns the sandbox off, so every command runs outside it.',
  fix: 'Choose a permission profile that extends :workspace, in place of danger-full-access.',
};
const RETRY = {
  id: 'unsandboxed:retry',
  message: 'The agent may ask to run any command outside the sandbox.',
  fix: 'Set approval_policy to "never". Left out, it is "on-request".',
};

/** Whether a configuration says anything of its sandbox, or only lists such things as MCP servers and a model. */
export function shapesSandbox(config: Table): boolean {
  return [...SHAPES_THE_SANDBOX, 'profile'].some((key) => settingAt(config, key) !== undefined);
}

function mayAsk(config: Table, rules: readonly Rule[]): boolean {
  const asks = (kind: string): unknown => settingAt(config, `approval_policy.granular.${kind}`);
  if (config.approval_policy === 'never') return false;
  const byRule = asks('rules') === true && rules.some(({ sort }) => sort === 'prompt');
  return asks('sandbox_approval') !== false || asks('request_permissions') === true || byRule;
}

function ofRules({ path: file, trouble }: SettingsFile, rules: readonly Rule[]): Exits {
  const leaks = rules
    .filter(({ sort }) => sort === 'allow')
    .flatMap(({ prefix, line }) =>
      leaksOf(
        'unsandboxed:command',
        [prefix],
        (list) => `A rule lets ${quote(list)} run outside the sandbox, with nobody asked.`,
        'Remove the rule. One with no decision allows.',
      ).map((leak) => ({ ...leak, place: { file, line } })),
    );
  const doubts = rules
    .filter(({ sort }) => sort === 'opaque')
    .map(({ line }) => ({
      detail: `The trial cannot tell what the rule in line ${line} of ${displayPath(file)} lets through.`,
      fix: 'Write each rule as a prefix_rule of plain strings, and list domains in the permission profile.',
    }));
  return { leaks, doubts: trouble ? [trouble] : doubts };
}

function ofAgent({ path, value, trouble }: SettingsFile, config: Table): Exits {
  if (hasNoSandbox(value)) {
    const name = basename(path, '.toml');
    const message = `The agent ${quote(name)} is given no sandbox.`;
    const fix = 'Take danger-full-access out of its file.';
    return { leaks: [{ id: `unsandboxed:agent:${name}`, message, fix, place: { file: path, line: 1 } }], doubts: [] };
  }
  // A profile can hide files, which no mode does.
  const isNoWider = (key: string): boolean =>
    key === 'sandbox_mode'
      ? modeOf(config) !== undefined && [modeOf(config), 'read-only'].some((mode) => mode === value.sandbox_mode)
      : key === 'approval_policy' && value.approval_policy === 'never';
  const own = merged([config, value]);
  const changed = SHAPES_THE_SANDBOX.filter(
    (key) => !isDeepStrictEqual(settingAt(own, key), settingAt(config, key)) && !isNoWider(key),
  );
  const doubt = {
    detail: `${displayPath(path)} gives an agent its own ${listed(changed)}, and that sandbox was not observed.`,
    fix: "Take that out, so that the agent has the project's sandbox.",
  };
  return { leaks: [], doubts: trouble ? [trouble] : changed.length > 0 ? [doubt] : [] };
}

export function exitsOf(config: Table, files: ProjectFiles): Exits {
  const ruled = files.rules.map(readUnparsed).map((file) => ({ file, rules: rulesIn(file.text) }));
  const further = [
    ...ruled.map(({ file, rules }) => ofRules(file, rules)),
    ...files.agents.map((path) => ofAgent(readTomlSettings(path), config)),
  ];
  const allRules = ruled.flatMap(({ rules }) => rules);
  return {
    leaks: [
      ...(hasNoSandbox(config) ? [ALL] : []),
      ...(mayAsk(config, allRules) ? [RETRY] : []),
      ...socketLeaks(proxyEntries(config, 'unix_sockets', 'allow'), 'unix_sockets'),
      ...further.flatMap(({ leaks }) => leaks),
    ],
    doubts: further.flatMap(({ doubts }) => doubts),
  };
}
