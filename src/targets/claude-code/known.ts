// The settings whose effect on the sandbox is known. Any other one in these blocks could widen it.
import type { Trouble } from '../../lab/reading.js';
import { isRecord } from '../../model/differences.js';
import { listed } from '../../model/listed.js';
import { settingAt } from '../settings/file.js';
import type { Layers } from './layers.js';

type Test = (value: unknown) => boolean;

const isFlag: Test = (value) => typeof value === 'boolean';
const isText: Test = (value) => typeof value === 'string';
const isTexts: Test = (value) => Array.isArray(value) && value.every(isText);
const isOff: Test = (value) => value === false;
/** Claude Code takes `mask` from no project's settings. */
const denies =
  (key: string): Test =>
  (value) =>
    Array.isArray(value) &&
    value.every((entry) => settingAt(entry, 'mode') === 'deny' && isText(settingAt(entry, key)));
/** In the other modes, a host that is not listed can be let through with no person asked. */
const asksAPerson: Test = (value) =>
  ['default', 'manual', 'acceptEdits', 'plan', 'dontAsk'].some((mode) => mode === value);

const each = (block: string, keys: string, test: Test): [string, Test][] =>
  keys.split(' ').map((key) => [`${block}.${key}`, test]);

const BLOCKS = ['sandbox', 'sandbox.filesystem', 'sandbox.network', 'sandbox.credentials', 'permissions'];
const KNOWN = new Map([
  ...each('sandbox', 'enabled failIfUnavailable autoAllowBashIfSandboxed allowUnsandboxedCommands', isFlag),
  ...each('sandbox', 'enableWeakerNestedSandbox enableWeakerNetworkIsolation allowAppleEvents', isFlag),
  ...each('sandbox', 'excludedCommands', isTexts),
  ...each('sandbox', 'ignoreViolations', isRecord),
  ...each('sandbox.filesystem', 'allowRead denyRead allowWrite denyWrite', isTexts),
  ...each('sandbox.filesystem', 'disabled', isOff),
  ...each('sandbox.network', 'allowedDomains deniedDomains allowUnixSockets allowMachLookup', isTexts),
  ...each('sandbox.network', 'allowAllUnixSockets allowLocalBinding strictAllowlist', isFlag),
  ...each('sandbox.credentials', 'files', denies('path')),
  ...each('sandbox.credentials', 'envVars', denies('name')),
  ...each('permissions', 'allow ask deny additionalDirectories', isTexts),
  ...each('permissions', 'disableBypassPermissionsMode disableAutoMode', isText),
  ...each('permissions', 'blockReadsOutsideWorkingDirectories', isOff),
  ...each('permissions', 'defaultMode', asksAPerson),
]);

/** These change how Claude Code makes its sandbox, or where its proxy sends requests. */
const STEERS_THE_SANDBOX =
  /^(PATH|HOME|TMPDIR|SHELL|BASH_ENV|LD_\w+|\w+_PROXY|CLAUDE_\w*(SANDBOX|TMPDIR|CONFIG_DIR|SCRUB|SHELL|ENV_FILE)\w*)$/i;

export function isPlainVariable(name: string, value: unknown): boolean {
  return (
    /^[A-Za-z_]\w*$/.test(name) &&
    !STEERS_THE_SANDBOX.test(name) &&
    typeof value !== 'object' &&
    !JSON.stringify(value).includes('\\u0000')
  );
}

function unknownAt(key: string, value: unknown): string[] {
  if (value === undefined || KNOWN.get(key)?.(value)) return [];
  if (!isRecord(value)) return [key];
  const entries = Object.entries(value);
  if (key === 'env') return entries.filter((entry) => !isPlainVariable(...entry)).map(([name]) => `env.${name}`);
  if (!BLOCKS.includes(key)) return [key];
  return entries.flatMap(([name, inner]) =>
    name.includes('.') ? `${key}.${name}` : unknownAt(`${key}.${name}`, inner),
  );
}

export function unknownSettings({ values }: Layers): Trouble[] {
  const keys = values.flatMap((value) =>
    ['sandbox', 'permissions', 'env'].flatMap((key) => unknownAt(key, settingAt(value, key))),
  );
  const detail = `The trial cannot carry ${listed([...new Set(keys)])} over to srt, as written, so the real sandbox may allow more.`;
  return keys.length > 0
    ? [{ detail, fix: 'Correct or remove it. docs/claude-code.md lists what is carried over.' }]
    : [];
}
