// Clients differ in where they keep their servers and agree on little else, so each entry is read for every known key.
import { basename, dirname } from 'node:path';
import { LIMITS, overLimit } from '../../../input/limits.js';
import { nearest } from '../../../input/nearest.js';
import type { Loaded } from '../../../input/loaded.js';
import { isRecord } from '../../../model/differences.js';
import type { DataPath } from '../../../model/finding.js';
import { displayPath, quote } from '../../../model/text.js';
import { claudeSettingsOf, type CeilingFiles } from '../files.js';
import type { StoredFile } from '../../../files/stored-file.js';
import { dig, type Document, firstText, readDocument, textsIn } from '../documents.js';
import type { Place, ToolDefinition } from '../model.js';
import { invalid } from '../rules.js';
import { toolsIn } from '../tool-list.js';
import { type Filter, filterOf } from './filters.js';
import { type Launch, launchOf } from './launch.js';

export interface ServerEntry {
  readonly name: string;
  readonly place: Place;
  readonly launch: Launch;
  readonly filter: Filter;
  readonly inline?: readonly ToolDefinition[];
  /** The answers that VS Code offers for the prompts of this file, other than for passwords. */
  readonly inputs: ReadonlyMap<string, string>;
  /** The folder that .claude.json keeps it for. */
  readonly project?: string;
}

const SERVER_KEYS: readonly DataPath[] = [
  ['mcpServers'],
  ['servers'],
  ['mcp_servers'],
  ['context_servers'],
  ['extensions'],
  ['mcp', 'servers'],
];

/** The folder that a client runs its servers in. */
export function projectOf(config: string): string {
  return dirname(config).replace(/[\\/]\.(cursor|vscode|codex|gemini|zed|continue|github|roo|goose)([\\/].*)?$/, '');
}

interface Written {
  readonly at: DataPath;
  readonly entry: unknown;
  readonly openCode: boolean;
}

function entriesUnder(root: unknown, key: DataPath): Written[] {
  const group = dig(root, ...key);
  const entries = Array.isArray(group) ? [...group.entries()] : Object.entries(isRecord(group) ? group : {});
  return entries.map(([name, entry]: [string | number, unknown]) => {
    return { at: [...key, name], entry, openCode: key[0] === 'mcp' };
  });
}

function isCrowded(group: unknown): boolean {
  return (Array.isArray(group) ? group : Object.keys(isRecord(group) ? group : {})).length > LIMITS.servers;
}

function looksLikeServer({ entry }: Written): boolean {
  return ['command', 'url', 'enabled'].some((key) => dig(entry, key) !== undefined);
}

/** Claude Code keeps each project's own servers in .claude.json, under the project's path. */
function projectKeys(root: unknown): DataPath[] {
  const projects = dig(root, 'projects');
  return Object.keys(isRecord(projects) ? projects : {}).map((project) => ['projects', project, 'mcpServers']);
}

function writtenEntries(path: string, root: unknown): Written[] {
  // Gemini's settings have an `extensions` of another meaning, and Gemini and VS Code an `mcp`.
  const keys = SERVER_KEYS.filter(([key]) => key !== 'extensions' || basename(path) !== 'settings.json');
  const keyed = [...keys, ...projectKeys(root)].flatMap((key) => entriesUnder(root, key));
  const loose = entriesUnder(root, ['mcp']).filter((each) => each.at[1] !== 'servers' && looksLikeServer(each));
  if (keyed.length + loose.length > 0 || !basename(path).endsWith('mcp.json')) return [...keyed, ...loose];
  // A plugin's file has its servers at the top.
  return entriesUnder(root, []).filter(looksLikeServer);
}

/** Servers that would else be passed over in silence. */
function misplacedServers(path: string, { value: root, lineOf }: Document): Loaded<never> | undefined {
  for (const [key, group] of Object.entries(isRecord(root) ? root : {})) {
    if (key === 'servers' || key === 'lspServers' || !nearest(key, ['mcpServers'])) continue;
    const place = { path, line: lineOf([key]) };
    if (!SERVER_KEYS.some(([known]) => known === key)) {
      if (!entriesUnder(root, [key]).some(looksLikeServer)) continue;
      const meant = /\.toml$/i.test(path) ? 'mcp_servers' : 'mcpServers';
      return invalid(place, `No known client keeps its servers under ${quote(key)}.`, `Write ${meant}.`);
    }
    if (typeof group === 'object') continue;
    return invalid(
      place,
      `${key} is not a mapping of servers.`,
      'Write the servers here, or name the file that has them.',
    );
  }
  return undefined;
}

function inputsOf(root: unknown): Map<string, string> {
  const inputs: unknown[] = [dig(root, 'inputs'), dig(root, 'mcp', 'inputs')].flat();
  return new Map(
    inputs.flatMap((input): [string, string][] => {
      const [id, first] = [firstText(dig(input, 'id')), dig(input, 'options', 0)];
      const offered = firstText(dig(input, 'default'), first, dig(first, 'value'));
      return id && offered && dig(input, 'password') !== true ? [[id, offered]] : [];
    }),
  );
}

function serverOf(
  path: string,
  { at, entry, openCode }: Written,
  document: Document,
  settings: unknown[],
): Loaded<ServerEntry> {
  const place = { path, line: document.lineOf(at) };
  const key = at.at(-1);
  const name = firstText(key, dig(entry, 'name'), dig(entry, 'uses'));
  if (!isRecord(entry) || !name?.trim()) {
    return invalid(place, `The server ${quote(key)} has no name, or no settings.`, 'Write it as the client does.');
  }
  const project = at[0] === 'projects' ? at.slice(0, 2) : undefined;
  const isOff = project && textsIn(dig(document.value, ...project, 'disabledMcpServers')).includes(name);
  const ofProject = project && { cwd: project[1], ...(isOff && { disabled: true }) };
  const fields = { ...ofProject, ...(isRecord(entry.config) && entry.config), ...entry };
  const listed: unknown[] = Array.isArray(entry.tools) ? entry.tools : [];
  const inline = listed.some(isRecord) ? toolsIn(listed, () => place) : undefined;
  if (inline?.problems) return inline;
  const filter = filterOf(name, fields, { root: document.value, openCode, settings });
  const more = { inline: inline?.value, inputs: inputsOf(document.value), project: firstText(project?.[1]) };
  return { value: { name, place, launch: launchOf(fields), filter, ...more } };
}

export async function readClientFile(
  path: string,
  file: StoredFile,
  { present, discovered }: Pick<CeilingFiles, 'present' | 'discovered'>,
): Promise<Loaded<ServerEntry[]>> {
  const document = await readDocument(path, file);
  if (document.problems) return document;
  const settings: unknown[] = [];
  for (const other of claudeSettingsOf(path)) {
    const beside = present.get(other);
    const read = beside && (await readDocument(other, beside));
    if (read?.problems) return read;
    settings.push(read?.value.value);
  }
  const misplaced = misplacedServers(path, document.value);
  if (misplaced) return misplaced;
  const root = document.value.value;
  const written = SERVER_KEYS.some((key) => isCrowded(dig(root, ...key))) ? undefined : writtenEntries(path, root);
  if (!written || isCrowded(written)) {
    return { problems: [overLimit(displayPath(path), `The file has more than ${LIMITS.servers} servers.`)] };
  }
  if (
    !discovered &&
    written.length === 0 &&
    [...SERVER_KEYS, ['mcp'], ...projectKeys(root)].every((key) => dig(root, ...key) === undefined)
  ) {
    const fix = "Name a client's MCP configuration. A saved tools/list answer goes after --tools.";
    return invalid({ path, line: 1 }, 'The file has no key under which a known client keeps its servers.', fix);
  }
  const servers = written.map((each) => serverOf(path, each, document.value, settings));
  const problems = servers.flatMap((server) => server.problems ?? []);
  return problems.length > 0 ? { problems } : { value: servers.flatMap((server) => server.value ?? []) };
}
