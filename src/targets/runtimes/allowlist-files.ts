// The files in which runtimes keep their allowlists: plain lines, and the settings of srt, Claude Code and Codex.
import { isIP } from 'node:net';
import { admits } from '../../authority/egress.js';
import { conflictLine, decodeText } from '../../input/decode.js';
import { jsonLines, parseJson } from '../../input/json.js';
import { parseToml } from '../../input/toml.js';
import { tomlKeyLines } from '../../input/toml-lines.js';
import { isRecord } from '../../model/differences.js';
import type { DataPath } from '../../model/finding.js';
import { quote, shorten } from '../../model/text.js';
import { profileChain, proxyEntries, type Table } from '../codex/config.js';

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
const CODEX = /^[ \t]*["']?(default_permissions|sandbox_mode|approval_policy)["']?[ \t]*=/m;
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

function lessDenied(allowed: Allowlist, denied: Allowlist): Allowlist {
  if (allowed.fault) return allowed;
  if (denied.fault) return denied;
  return { entries: allowed.entries.filter((entry) => !denied.entries.some((other) => admits(other, entry))) };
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
  return lessDenied(listOf([...under('allowedDomains'), ...fetched]), listOf(under('deniedDomains')));
}

/** Codex writes a name and all below it as **.example.com. `text` gives a fault its line. */
export function allowlistOfCodex(config: Table, text: string): Allowlist {
  const [profile = ''] = profileChain(config);
  const having = (verdict: 'allow' | 'deny'): Written[] =>
    proxyEntries(config, 'domains', verdict).map((name) => ({
      value: name.replace(/^\*\*\./, '.'),
      line: () => tomlKeyLines(text)(['permissions', profile, 'network', 'domains', name]),
    }));
  return lessDenied(listOf(having('allow')), listOf(having('deny')));
}

function inCodexConfig(text: string): Allowlist {
  const parsed = parseToml(text);
  return parsed.fault
    ? refused(parsed.line, parsed.message, 'Correct that line.')
    : allowlistOfCodex(parsed.value, text);
}

export function allowlistIn(bytes: Buffer): Allowlist {
  const text = decodeText(bytes)?.replace(/\r\n?/g, '\n');
  if (text === undefined) return refused(1, 'The file is neither UTF-8 nor UTF-16 text.', 'Save it as UTF-8.');
  const conflict = conflictLine(text);
  if (conflict) return refused(conflict, 'The file holds an unresolved merge conflict.', 'Resolve the conflict.');
  if (/^\s*\{/.test(text)) return inSettings(text);
  return CODEX.test(text) ? inCodexConfig(text) : inLines(text);
}
