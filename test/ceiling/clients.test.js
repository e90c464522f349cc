import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ceilingOn, filesIn, MAIL, measured } from '../support/ceiling.js';
import { shown } from '../support/platform.js';
import { git } from '../support/product.js';
import { scratch } from '../support/scratch.js';

const SECRET = 'hunter2-5ecret';
const start = { command: 'mail-server', args: ['--token', SECRET], env: { KEY: SECRET } };
const remote = { url: `https://mail.invalid/${SECRET}`, headers: { Authorization: SECRET } };
const [ALL, READERS] = [MAIL.map(({ name }) => name), ['read_email', 'search_emails']];
const WRITERS = ['send_email', 'delete_email'];

// Each offers some of mail's tools, and has a server `off` where the client can switch one off.
const CLIENTS = [
  ['claude_desktop_config.json', { mcpServers: { mail: { ...start, autoApprove: READERS } } }, ALL, 3],
  ['.cursor/mcp.json', { mcpServers: { mail: remote } }, ALL, 3],
  [
    '.vscode/mcp.json',
    `{\n// ${SECRET}\n"inputs": [],\n"servers": {\n"mail": ${JSON.stringify(start)},\n},\n}`,
    ALL,
    5,
  ],
  ['.vscode/settings.json', { mcp: { servers: { mail: start } } }, ALL, 4],
  [
    '.codex/config.toml',
    `model = "x"\n[mcp_servers.off]\nenabled = false\n\n[mcp_servers."mail"]\ncommand = "${SECRET}"\n` +
      'enabled_tools = ["read_email", "send_email"]\ndisabled_tools = ["send_email"]\n',
    ['read_email'],
    5,
  ],
  [
    '.gemini/settings.json',
    {
      mcpServers: { mail: { ...start, includeTools: ALL, excludeTools: WRITERS }, off: start },
      mcp: { excluded: ['off'] },
    },
    READERS,
    3,
  ],
  ['mcp_config.json', { mcpServers: { mail: { serverUrl: remote.url, disabledTools: WRITERS } } }, READERS, 3],
  [
    '.zed/settings.json',
    { context_servers: { mail: { command: { path: 'm', args: [SECRET] } }, off: { enabled: false } } },
    ALL,
    3,
  ],
  [
    '.continue/mcpServers/a.yaml',
    `name: A\nmcpServers:\n  - name: mail\n    command: m\n    args: [${SECRET}]\n`,
    ALL,
    3,
  ],
  [
    '.goose/config.yaml',
    'extensions:\n  off: {enabled: false, cmd: x}\n  mail: {enabled: true, cmd: m, available_tools: [read_email]}\n',
    ['read_email'],
    3,
  ],
  ['goose/config.yaml', 'extensions:\n  mail: {cmd: m, available_tools: []}\n', ALL, 2],
  [
    'opencode.json',
    {
      mcp: { mail: { command: ['m', SECRET] }, off: { enabled: false } },
      tools: { 'mail_*': false, mail_read_email: true },
    },
    ['read_email'],
    3,
  ],
  [
    'opencode.jsonc',
    { mcp: { mail: remote }, tools: { 'mail*': false }, agent: { a: { tools: { 'mail*': true } } } },
    ALL,
    3,
  ],
  [
    'cline_mcp_settings.json',
    { mcpServers: { mail: { ...start, alwaysAllow: [] }, off: { ...start, disabled: true } } },
    ALL,
    3,
  ],
  ['.copilot/mcp-config.json', { mcpServers: { mail: { ...start, tools: READERS } } }, READERS, 3],
  ['.github/mcp.json', { mcpServers: { mail: { ...start, tools: ['*'] } } }, ALL, 3],
];

test.each(CLIENTS)('%s is found, and its switches and filters are honoured', async (path, content, offered, line) => {
  const answer = await measured({ [path]: content, 'mail.json': MAIL }, path, '--tools', 'mail.json');
  expect(answer).toMatchObject({ status: 0, coverage: 1, names: offered.map((name) => `mail/${name}`) });
  const found = await measured({ [path]: content }, '.');
  const places = found.findings.filter(({ rule }) => /unknown-server|cause/.test(rule));
  expect(found.unknown_servers.length + found.tools.length).toBeGreaterThan(0);
  for (const place of places) expect(place).toMatchObject({ file: shown(join(found.folder, path)), line });
  expect(answer.stdout + found.stdout).not.toContain(SECRET);
});

test("Claude Code's deny rules and disabled servers remove tools, and its allow rules do not", async () => {
  const files = {
    '.mcp.json': { mcpServers: { mail: { ...start, tools: MAIL }, db: start, web: start, chat: start } },
    '.claude/settings.json': {
      permissions: {
        allow: ['mcp__mail__read_email'],
        deny: ['mcp__mail__send_email', 'mcp__db', 'mcp__web__*', 'Bash'],
      },
      disabledMcpjsonServers: ['chat'],
    },
  };
  expect(await measured(files, '.')).toMatchObject({
    coverage: 1,
    names: ['mail/read_email', 'mail/search_emails', 'mail/delete_email'],
  });
});

test('a server of unknown tools counts against coverage, and is not started', async () => {
  const marker = join(scratch(), 'started');
  const files = { '.mcp.json': { mcpServers: { mail: { tools: MAIL }, other: { command: 'touch', args: [marker] } } } };
  const answer = await measured(files, '.');
  expect(answer).toMatchObject({
    status: 3,
    coverage: 0.5,
    ceiling: null,
    rules: ['ceiling/low-coverage', 'ceiling/unknown-server'],
  });
  expect(existsSync(marker)).toBe(false);
});

test('a server has the tools that any client offers, however deep its file lies', async () => {
  const folder = filesIn(scratch(), {
    '.mcp.json': { mcpServers: { mail: { ...start, tools: MAIL, disabledTools: WRITERS } } },
    'apps/web/.cursor/mcp.json': { mcpServers: { mail: { ...start, disabledTools: ['delete_email'] } } },
    'node_modules/x/.mcp.json': { mcpServers: { foreign: start } },
  });
  git(folder, 'init');
  expect(await measured({}, folder)).toMatchObject({
    coverage: 1,
    names: [...READERS, 'send_email'].map((name) => `mail/${name}`),
  });
});

test.each([
  ['.mcp.json', `{\n"mcpServers": {"a": {"env": {"KEY": ${SECRET}}}}}`],
  ['.mcp.json', `{\n"mcpServers": {"a": {"args": ["${SECRET}\\x"]}}}`],
  ['.mcp.json', `{ // note\n"mcpServers": {"a": {"disabled": true}, "a": {"command": "${SECRET}"}}}`],
  ['.codex/config.toml', `[mcp_servers.a]\ncommand = ${SECRET}\n`],
  ['.continue/config.yaml', `mcpServers:\n  - env: *${SECRET}\n`],
])('a fault in %s names its line and quotes nothing', async (path, content) => {
  const { status, stdout, stderr } = await ceilingOn({ [path]: content }, '.');
  expect(status).toBe(1);
  expect(stdout).toContain(`${path}:2`);
  expect(stdout + stderr).not.toContain('hunter2');
});

test('a file saved as UTF-16 with CRLF reads as the clean one', async () => {
  const text = JSON.stringify({ mcpServers: { mail: { tools: MAIL } } }, null, 2).replaceAll('\n', '\r\n');
  const { names, findings } = await measured({ '.mcp.json': Buffer.from(`\ufeff${text}`, 'utf16le') }, '.');
  expect([names.length, findings[0].line]).toEqual([4, 3]);
});

test.each([
  ['.mcp.json', { mcpServer: { mail: start } }, 'Write mcpServers.'],
  ['.gemini/settings.json', { mcpservers: { mail: start } }, 'Write mcpServers.'],
  ['.codex/config.toml', '\n[mcp-servers.mail]\ncommand = "m"\n', 'Write mcp_servers.'],
  ['.mcp.json', { mcpServers: './servers.json' }, 'Write the servers here, or name the file that has them.'],
])('servers that %s misplaces are not passed over: %j', async (path, content, fix) => {
  const answer = await measured({ 'mcp.json': { servers: { db: { tools: MAIL } } }, [path]: content }, '.');
  expect(answer).toMatchObject({ status: 1, findings: [{ rule: 'ceiling/invalid-input', line: 2, fix }] });
});

test.each(['', '// A comment.\n'])('an object where text belongs is no crash, after %j', async (comment) => {
  const mail = { command: { args: [{ toString: 1 }] }, env: { KEY: {} }, tools: MAIL };
  const answer = await measured({ '.mcp.json': comment + JSON.stringify({ mcpServers: { mail } }) }, '.');
  expect(answer).toMatchObject({ status: 0, coverage: 1 });
});

test.each([
  ['mcp.json', '\n```json\n{}\n```\n', 'code fence'],
  ['config.toml', '\nmodel\u00a0= "x"\n', 'no-break space'],
  ['config.toml', '[mcp_servers.a]\n[mcp_servers.a]\n', 'key is repeated'],
  ['config.yaml', 'extensions:\n\tmail: {}\n', 'tab'],
  ['config.yaml', 'extensions:\n  mail:\u00a0{}\n  web: {}\n', 'no-break space'],
])('a slip in %s is named: %j', async (path, content, cause) => {
  const { findings } = await measured({ [path]: content }, path);
  expect(findings).toMatchObject([{ line: 2, message: expect.stringContaining(cause) }]);
});

test.each(
  [
    ['mcp.json', `// "\n${'['.repeat(100_000)}`],
    ['mcp.json', JSON.stringify({ servers: Array(1001).fill({ name: 'a' }) })],
    ['config.toml', `${'a.'.repeat(70)}a = 1`],
    ['config.toml', '# padding\n'.repeat(110_000)],
    ['config.yaml', `a: [${'0,'.repeat(1_000_000)}]`],
  ].map(([path, content]) => ({ path, content })),
)('$path past a limit is a finding (%#)', async ({ path, content }) => {
  expect(await measured({ [path]: content }, path)).toMatchObject({ status: 3, rules: ['limit/exceeded'] });
});
