import type { Authority, CommandTarget } from '../../generated/formats.js';
import { nearest } from '../../input/nearest.js';
import type { DataPath } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { type Fault, targetFault } from '../../input/fault.js';

const PLACEHOLDERS = 'repository storage session credentials home workspace endpoint real_home gate'.split(' ');

/** Braces are left alone unless they nearly name a placeholder: a command can hold JSON, awk or a Go template. */
export function misspelt(at: DataPath, subject: string, text: string): Fault[] {
  return [...text.matchAll(/(?<![${])\{(\w{4,})\}/g)].flatMap(([whole, name = '']) => {
    const meant = PLACEHOLDERS.includes(name) ? undefined : nearest(name, PLACEHOLDERS);
    return meant ? [{ at, subject, message: `${whole} is no placeholder.`, fix: `Write {${meant}}.` }] : [];
  });
}

function placeholderFaults({ command, issue, revoke, stop_when, interfaces, env }: CommandTarget): Fault[] {
  const fields = { command, issue, revoke, stop_when, interfaces: interfaces?.flat(), env: Object.values(env ?? {}) };
  return Object.entries(fields).flatMap(([key, words = []]) =>
    misspelt(['target', key], `target.${key}`, words.join(' ')),
  );
}

export function pathFaults({ repository, storage, credentials, mounts = [] }: Authority): Fault[] {
  const paths: [DataPath, string | undefined][] = [
    [['repository'], repository.path],
    [['storage'], storage.path],
    [['credentials'], credentials === 'none' || Array.isArray(credentials) ? undefined : credentials.path],
    ...mounts.map(({ path }, index): [DataPath, string] => [['mounts', index], path]),
  ];
  return paths.flatMap(([place, path]) => {
    if (path === undefined || /^[/{]/.test(path)) return [];
    const [message, fix] = [`${quote(path)} is not an absolute path.`, 'Write it as the workload sees it, from /.'];
    return [{ at: ['authority', ...place, 'path'], subject: `authority.${String(place[0])}`, message, fix }];
  });
}

export function commandFaults(target: CommandTarget, authority: Authority): Fault[] {
  const nameless = [target.command, target.issue, target.revoke, target.stop_when, ...(target.interfaces ?? [])].some(
    (argv) => argv?.[0] === '' || argv?.some((word) => word.includes('\0')),
  );
  const unrunnable = targetFault(
    'command',
    'A command has no program, or holds a NUL.',
    "Begin it with a program's name.",
  );
  return [...(nameless ? [unrunnable] : []), ...placeholderFaults(target), ...pathFaults(authority)];
}
