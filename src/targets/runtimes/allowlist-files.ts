// The files in which runtimes keep their allowlists: plain lines, and the settings of srt and Claude Code.
import { isIP } from 'node:net';
import { admits } from '../../authority/egress.js';
import { conflictLine, decodeText } from '../../input/decode.js';
import { jsonLines, parseJson } from '../../input/json.js';
import { isRecord } from '../../model/differences.js';
import type { DataPath } from '../../model/finding.js';
import { quote, shorten } from '../../model/text.js';

export interface ListFault {
  readonly line: number;
  readonly message: string;
  readonly fix: string;
}

export type Allowlist =
  { readonly entries: readonly string[]; readonly fault?: undefined } | { readonly fault: ListFault };

interface Written {
  readonly value: unknown;
  readonly line: () => number;
}

const HOST = /^(\*|(\*?\.)?[a-z\d_]([\w-]|\.(?!\.))*|\[[\da-f:.]+\])(:\d{1,5})?$/;
const SRT = ['network'];
const CLAUDE_CODE = ['sandbox', 'network'];
/** Claude Code adds the domain of such a rule to its sandbox's list. */
const FETCH_RULE = /^WebFetch\(domain:(.*)\)$/;

const refused = (line: number, message: string, fix: string): { fault: ListFault } => ({
  fault: { line, message, fix },
});

/** `.example.com` is that name and all below it, as squid reads it. Undefined for what is no destination. */
function entriesOf(written: string): string[] | undefined {
  const entry = written
    .trim()
    .toLowerCase()
    .replace(/(?<=\w)\.(?=$|:)/, '');
  if (isIP(entry.replace(/\/\d{1,3}$/, '')) !== 0) return [entry];
  if (!HOST.test(entry)) return undefined;
  return entry.startsWith('.') ? [entry.slice(1), `*${entry}`] : [entry];
}

function listOf(written: readonly Written[]): Allowlist {
  const entries: string[] = [];
  for (const { value, line } of written) {
    const meant = typeof value === 'string' ? entriesOf(value) : undefined;
    if (!meant) {
      const shown = shorten(typeof value === 'string' ? quote(value) : JSON.stringify(value), 100);
      const fix =
        'Write each as a name, *.name or an address, with a :port or without. For another format, list them in egress.allow.';
      return refused(line(), `${shown} is not a destination.`, fix);
    }
    entries.push(...meant);
  }
  return { entries };
}

function inLines(text: string): Allowlist {
  const lines = text
    .split('\n')
    .map((line, index) => ({ value: line.replace(/(^|\s)#.*/, '').trim(), line: () => index + 1 }));
  return listOf(lines.filter(({ value }) => value !== ''));
}

function inSettings(text: string): Allowlist {
  const parsed = parseJson(text);
  if (parsed.fault) return refused(parsed.line, parsed.message, 'Correct that line.');
  const at = (path: DataPath): unknown =>
    path.reduce((value: unknown, key) => (isRecord(value) ? value[key] : undefined), parsed.value);
  const itemsAt = (...path: string[]): Written[] =>
    [at(path) ?? []].flat().map((value: unknown, index) => ({ value, line: () => jsonLines(text)([...path, index]) }));
  if (![SRT, ['sandbox'], ['permissions']].some((path) => isRecord(at(path)))) {
    const fix =
      'Name a file with network.allowedDomains, with sandbox.network.allowedDomains, or with one host a line.';
    return refused(1, 'These are not the settings of srt or of Claude Code.', fix);
  }
  const fetched = itemsAt('permissions', 'allow').flatMap(({ value, line }) => {
    const domain = typeof value === 'string' ? FETCH_RULE.exec(value)?.[1] : undefined;
    return domain === undefined ? [] : [{ value: domain, line }];
  });
  const under = (key: string): Written[] => [SRT, CLAUDE_CODE].flatMap((path) => itemsAt(...path, key));
  const [allowed, denied] = [listOf([...under('allowedDomains'), ...fetched]), listOf(under('deniedDomains'))];
  if (allowed.fault) return allowed;
  if (denied.fault) return denied;
  return { entries: allowed.entries.filter((entry) => !denied.entries.some((other) => admits(other, entry))) };
}

export function allowlistIn(bytes: Buffer): Allowlist {
  const text = decodeText(bytes)?.replace(/\r\n?/g, '\n');
  if (text === undefined) return refused(1, 'The file is neither UTF-8 nor UTF-16 text.', 'Save it as UTF-8.');
  const conflict = conflictLine(text);
  if (conflict) return refused(conflict, 'The file holds an unresolved merge conflict.', 'Resolve the conflict.');
  return /^\s*\{/.test(text) ? inSettings(text) : inLines(text);
}
