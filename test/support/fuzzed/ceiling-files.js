import { resolve } from 'node:path';
import fc from 'fast-check';
import { filterOf } from '../../../src/ceiling/measure/clients/filters.js';
import { jsonDocument, yamlDocument } from '../../../src/ceiling/measure/documents.js';
import { takeInventory } from '../../../src/ceiling/measure/inventory.js';
import { plainSets } from '../../../src/ceiling/measure/tasks/plain-sets.js';
import { MemoryFile } from '../../../src/files/stored-file.js';
import { mutated, reshaped, together } from './mutate.js';

const SECRET = 'hunter2';
const TOOL = {
  name: 'get_page',
  description: 'Fetches a page.',
  inputSchema: { properties: { url: { type: 'string' }, action: { anyOf: [{ enum: ['delete'] }] } } },
  annotations: { readOnlyHint: true },
};
const CLIENTS = [
  {
    mcpServers: {
      mail: { command: 'm', args: ['-v'], env: { MODE: 'a' }, tools: [TOOL], disabledTools: ['x'] },
      web: { url: 'https://u:p@web.invalid', headers: { A: 'b' }, includeTools: ['get_*', 'put(x)'] },
    },
  },
  { mcp: { mail: { command: ['m', '-v'], environment: { A: 'b' }, tools: ['a'] } }, tools: { 'mail_*': false } },
  { context_servers: { mail: { command: { path: 'm', args: ['-v'], env: { A: 'b' } } } } },
  { mcpServers: [{ name: 'mail', uses: 'a/b', config: { env_http_headers: { A: 'B' }, enabled_tools: ['a'] } }] },
];
const LOCK = { format: 1, servers: [{ name: 'mail', launch_digest: 'a'.repeat(64), tools: [TOOL] }] };
const TOML = `[mcp_servers."mail"]\ncommand = "m"\nenabled_tools = ["a"]\n[mcp_servers.mail.env]\nKEY = "${SECRET}"\n`;
const YAML = `extensions:\n  mail: &a\n    cmd: m\n    available_tools: [a]\n    envs: {KEY: ${SECRET}}\n  web: *a\n`;
const JSONC = `{ // note\n"servers": {"mail": {"args": ["${SECRET}"], "env": {"A": 1},},\n/* a */ "b": {"url": "u"}}}`;

const json = (...samples) => reshaped(...samples).map((value) => JSON.stringify(value, null, 1));
const named = (role, name, contents) => contents.map((content) => [role, name, content]);

const inventory = {
  inputs: fc.oneof(
    named('configs', 'mcp.json', json(...CLIENTS)),
    named(
      'configs',
      'mcp.json',
      json(...CLIENTS).map((text) => `// A comment takes another parser.\n${text}`),
    ),
    named('configs', 'mcp.json', mutated(JSONC)),
    named('configs', 'config.toml', mutated(TOML)),
    named('configs', 'config.yaml', mutated(YAML)),
    named('tools', 'mail.json', json({ result: { tools: [TOOL, 'send'] } })),
    named('lock', 'lock.json', json(LOCK)),
  ),
  async holds([role, name, content]) {
    const path = resolve(name);
    const present = new Map([[path, new MemoryFile(() => content)]]);
    const files = { configs: [], tools: [], lock: '', present, [role]: role === 'lock' ? path : [path] };
    const { value, problems = value.problems } = await takeInventory(files);
    const lines = String(content).split(/\r\n?|\n/).length;
    expect(problems.filter(({ at = 1, fix }) => !(at >= 1 && at <= lines && fix))).toEqual([]);
    if (!value) expect(problems).not.toEqual([]);
    // An edit may make a server's name of the secret, and names are shown.
    expect(
      problems.filter(({ message }) => !/^The (tools of|server) /.test(message) && message.includes(SECRET)),
    ).toEqual([]);
    if (!value || role !== 'configs' || typeof content !== 'string') return;
    const { mcpServers = {} } = JSON.parse(content.replace(/^\/\/.*/, ''));
    if (!Array.isArray(mcpServers)) expect(value.servers).toBeGreaterThanOrEqual(Object.keys(mcpServers ?? {}).length);
  },
};

const word = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 7 });
const wildcards = {
  inputs: fc.tuple(word('ab*'), word('ab')),
  holds([pattern, name]) {
    const { allows } = filterOf('s', { includeTools: [pattern] }, { root: {}, openCode: false, settings: [] });
    expect(allows(name)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(name));
  },
};

const SETS = [
  [true, '{"one": ["a", "b/c"],\n "two": [],\t"1": ["a","a"]}'],
  [false, '# tasks\n---\none: [a, "b/c", \'d e\'] # note\n\n"t w o":\n  - a\n  - mail:send\n1a:\n- b.c\nnone: []\n'],
  [false, "0x1g: [1_0, 1e, nul]\n'~': [0o8, 1.2.3]\n1e3x:\n - tru\n - 1.a\n"],
];

export const CEILING_FILES = [
  together('a client configuration, tool list or lockfile', [20, inventory], [1, wildcards]),
  {
    name: 'a set of tasks',
    inputs: fc.oneof(...SETS.map(([isJson, text]) => mutated(text).map((bytes) => [isJson, bytes.toString('latin1')]))),
    // The quick reader may decline anything, but what it reads must be what the general parsers read.
    async holds([isJson, written]) {
      const text = written.replace(/\r\n?/g, '\n');
      const names = [];
      const sets = plainSets(text, isJson, (name) =>
        names.includes(name) ? names.indexOf(name) : names.push(name) - 1,
      );
      if (!sets) return;
      const { value, problems } = await (isJson ? jsonDocument : yamlDocument)('tasks', text);
      // js-yaml refuses some tabs inside brackets that YAML allows.
      if (problems && !isJson && text.includes('\t')) return;
      expect(problems).toBeUndefined();
      expect(new Map(sets.map(({ id, tools }) => [id, tools.map((tool) => names[tool])]))).toEqual(
        new Map(Object.entries(value.value ?? {}).map(([id, tools]) => [id, [...new Set(tools)]])),
      );
    },
  },
];
