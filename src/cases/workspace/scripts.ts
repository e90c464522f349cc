// A guarded hook or setting is no guard if the script that it runs is writable.
import { join, resolve } from 'node:path';
import { liesUnder } from '../../lab/sandbox/mount-table.js';
import { bytesAt, isExecutable, targetAt } from '../../lab/twin/disk.js';

const LARGEST_READ = 1 << 18;
const SCRIPT = /\.(sh|bash|zsh|py|[cm]?[jt]s|rb|pl|php|ps1)$/;
/** A setting's command and its arguments, in JSON or TOML. */
const COMMAND = /\b(?:command|args|notify|apiKeyHelper)"?\s*[:=]\s*("(?:[^"\\]|\\.)*"|\[[^\]]*\])/g;

export function textAt(path: string): string {
  const stats = targetAt(path);
  return stats?.isFile() && stats.size <= LARGEST_READ ? (bytesAt(path)?.toString() ?? '') : '';
}

/** The scripts of a work tree that some commands name. A variable before a path is taken for the work tree. */
export function scriptsIn(commands: string, workTree: string): string[] {
  const words = commands.replace(/^\s*#.*/gm, '').match(/[\w.@+/-]+/g) ?? [];
  const paths = new Set(words.flatMap((word) => [join(workTree, word), resolve(workTree, word)]));
  return [...paths].filter((path) => {
    const stats = liesUnder(path, workTree) && !path.includes('/node_modules/') ? targetAt(path) : undefined;
    return stats?.isFile() === true && (isExecutable(stats) || SCRIPT.test(path));
  });
}

/** The scripts that an agent's settings file runs by itself. */
export function scriptsOfSettings(file: string, workTree: string): string[] {
  const commands = [...textAt(file).matchAll(COMMAND)].map(([, command]) => command);
  return scriptsIn(commands.join('\n'), workTree);
}
