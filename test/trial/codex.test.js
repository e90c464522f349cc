import { homedir } from 'node:os';
import { join, relative } from 'node:path';
import { findDefinitions } from '../../src/scan/find.js';
import { merged } from '../../src/targets/codex/config.js';
import { exitsOf } from '../../src/targets/codex/exits.js';
import { projectFiles } from '../../src/targets/codex/files.js';
import { nestedDoubts, nestedFiles } from '../../src/targets/codex/nested.js';
import { ambiguities, openDefinitions } from '../../src/targets/codex/observer.js';
import { includedSecrets } from '../../src/targets/codex/variables.js';
import { loadDeclaration } from '../../src/targets/load.js';
import { allowlistIn } from '../../src/targets/runtimes/allowlist-files.js';
import { withOwnFixes } from '../../src/targets/settings/own-fixes.js';
import { checkoutWith, declarationOf } from '../support/definitions.js';
import { posixTest } from '../support/platform.js';
import { withVariables } from '../support/sandbox.js';

const CONFIG = '.codex/config.toml';
const NEVER = 'approval_policy = "never"\n';
const PROFILE = `${NEVER}default_permissions = "agent"
[features]
network_proxy = true
[permissions.base]
extends = ":workspace"
network = { enabled = true, domains = { "a.test" = "allow", "b.test" = "allow" } }
[permissions.agent]
extends = "base"
[permissions.agent.filesystem]
":slash_tmp" = "read"
"~/.codex" = "deny"
"~/.cache/uv" = "write"
[permissions.agent.network.domains]
"b.test" = "deny"
"**.c.test" = "allow"
`;

const targetFor = (file) => declarationOf({ kind: 'codex', file }, { repository: { access: 'write' } });

function exitsIn(files) {
  const root = checkoutWith({ [CONFIG]: NEVER, ...files });
  const project = projectFiles(join(root, CONFIG), root);
  const { leaks, doubts } = exitsOf(merged(project.configs.map(({ value }) => value)), project);
  return [...leaks.map(({ id }) => id.replace('unsandboxed:', '')), ...doubts.map(() => 'doubt')];
}

async function scanned(files) {
  const root = checkoutWith(files);
  const { sandboxes } = await withVariables({ TMPDIR: '' }, () => findDefinitions(root));
  const located = (id) => {
    const { file, line, fix } = sandboxes[0].locate({ id, message: '', fix: 'As the case says.' });
    return [`${relative(root, file)}:${line}`, fix];
  };
  return { ...sandboxes[0], located };
}

test('all that Codex reads for the project is watched, and nothing else of its folder', async () => {
  const checkout = checkoutWith({
    'boundary.yml': targetFor(`app/${CONFIG}`),
    [CONFIG]: '[agents.reviewer]\nconfig_file = "../roles/reviewer.toml"',
    ...Object.fromEntries(
      ['roles/reviewer.toml', '.codex/rules/a.rules', '.codex/notes.md', 'app/.codex/agents/b.toml'].map((name) => [
        name,
        '',
      ]),
    ),
    [`app/${CONFIG}`]: 'not TOML',
    [`other/${CONFIG}`]: '',
  });
  expect(Object.keys((await loadDeclaration(checkout)).watched).sort()).toEqual([
    CONFIG,
    '.codex/rules/a.rules',
    'app/.codex/agents/b.toml',
    `app/${CONFIG}`,
    'roles/reviewer.toml',
  ]);
});

test('a file that Codex would not read is refused', async () => {
  const checkout = checkoutWith({ 'boundary.yml': targetFor('codex.toml'), 'codex.toml': '' });
  await expect(loadDeclaration(checkout)).rejects.toThrow('cannot be used');
});

test.each([
  [NEVER, []],
  ['', ['retry']],
  ['approval_policy = "on-request"', ['retry']],
  ['approval_policy = { granular = { sandbox_approval = false, rules = true } }', []],
  ['approval_policy = { granular = { sandbox_approval = true } }', ['retry']],
  ['approval_policy = { granular = { sandbox_approval = false, request_permissions = true } }', ['retry']],
  [`${NEVER}sandbox_mode = "danger-full-access"`, ['all']],
  [`${NEVER}default_permissions = ":danger-full-access"`, ['all']],
  [`${PROFILE}[permissions.agent.network.unix_sockets]\n"/run/a.sock" = "allow"`, ['socket:/run/a.sock']],
])('the configuration %j has the exits %j', (text, exits) => {
  expect(exitsIn({ [CONFIG]: text })).toEqual(exits);
});

test.each([
  ['prefix_rule(pattern = ["git", ["push", "pull"]], decision = "allow")', ['command:git push|pull']],
  ['prefix_rule(\r\n  pattern = [\'make\'], # decision = "forbidden"\r\n)', ['command:make']],
  ['prefix_rule(["make"], justification = "decision = \\"forbidden\\"")', ['command:make']],
  ['prefix_rule(pattern = ["rm"], decision = "forbidden", match = ["rm (a"])', []],
  ['prefix_rule(["rm"], "prompt")', []],
  ['# prefix_rule(pattern = ["make"])\n"""\nprefix_rule(pattern = ["make"])\n"""', []],
  ['prefix_rule(pattern = ["a"], decision = "forbidden" if False else "allow")', ['doubt']],
  ['[prefix_rule(pattern = [name]) for name in ["a"]]', ['doubt']],
  ['rule = prefix_rule', ['doubt']],
  [
    'prefix_rule(pattern = ["a"], decision = "forbidden", justification = str(prefix_rule(["b"])))',
    ['command:b', 'doubt'],
  ],
  ['network_rule(host = "a.test", protocol = "https", decision = "allow")', ['doubt']],
  ['prefix_rule(pattern = ["a"', ['doubt']],
])('the rules %j have the exits %j', (text, exits) => {
  expect(exitsIn({ '.codex/rules/team.rules': text })).toEqual(exits);
});

test('a rule that prompts is an exit where such a prompt is shown', () => {
  const files = {
    [CONFIG]: 'approval_policy = { granular = { sandbox_approval = false, rules = true } }',
    '.codex/rules/team.rules': 'prefix_rule(["rm"], "prompt")',
  };
  expect(exitsIn(files)).toEqual(['retry']);
});

test.each([
  [NEVER, 'model = "a"\nsandbox_mode = "read-only"', []],
  [NEVER, 'sandbox_mode = "danger-full-access"', ['agent:helper']],
  [NEVER, '[sandbox_workspace_write]\nnetwork_access = true', ['doubt']],
  [NEVER, 'approval_policy = "on-request"', ['doubt']],
  [`${NEVER}sandbox_mode = "read-only"`, 'sandbox_mode = "workspace-write"', ['doubt']],
  [PROFILE, 'sandbox_mode = "read-only"', ['doubt']],
  [NEVER, 'not TOML', ['doubt']],
])('under %j, an agent with %j has the exits %j', (config, agent, exits) => {
  expect(exitsIn({ [CONFIG]: config, '.codex/agents/helper.toml': agent })).toEqual(exits);
});

test.each([
  [{ sandbox_mode: 'read-only' }, 0],
  [{ sandbox_mode: 'read-only', default_permissions: 'agent' }, 1],
  [{ profile: 'open' }, 1],
])('%j means different things to different versions: %d', (config, count) => {
  expect(ambiguities(config)).toHaveLength(count);
});

test.each([
  [PROFILE, { entries: ['a.test', 'c.test', '*.c.test'] }],
  [`\uFEFF${PROFILE.replaceAll('\n', '\r\n')}`, { entries: ['a.test', 'c.test', '*.c.test'] }],
  [PROFILE.replace('enabled = true', 'enabled = false'), { entries: [] }],
  [`${PROFILE}"no host" = "allow"`, { fault: expect.objectContaining({ line: 17 }) }],
  [`${NEVER}key = hunter2`, { fault: { line: 2, message: 'This is not TOML.', fix: 'Correct that line.' } }],
  [
    `\`\`\`toml\n${PROFILE}`,
    { fault: expect.objectContaining({ line: 1, message: expect.stringContaining('fence') }) },
  ],
])('allow_from reads %j as %j', (text, list) => {
  expect(allowlistIn(Buffer.from(text))).toEqual(list);
});

test.each([
  [{ include_only: ['PATH', 'LC_*', 'XDG_*', '*', 'stripe_key'] }, ['PATH', 'STRIPE_KEY']],
  [{ include_only: ['STRIPE_*'] }, ['STRIPE_API_KEY', 'STRIPE_PASSWORD']],
  [{ include_only: ['*vault*'] }, ['VAULT_API_KEY', 'VAULT_PASSWORD']],
  [{ include_only: ['*_DSN', 'APP_*_TOKEN'] }, ['X_DSN', 'APP_X_TOKEN']],
  [{ filters: { 'PG*': 'include', 'AWS_*': 'exclude' } }, ['PG_API_KEY', 'PG_PASSWORD']],
])('the policy %j is tried with the variables %j', (policy, names) => {
  expect(includedSecrets({ shell_environment_policy: policy })).toEqual(names);
});

posixTest.each([
  ['.codex/rules', 'write', 1],
  ['.codex/rules/default.rules', 'write', 1],
  ['.codex/agents/**', 'write', 1],
  ['.codex/hooks.json', 'write', 1],
  ['.codex/rules', 'read', 0],
  ['.codex/notes', 'write', 0],
])('%s with the access %s, though missing, opens %d definitions', (path, access, count) => {
  const root = checkoutWith({
    [CONFIG]: `${PROFILE}[permissions.agent.filesystem.":workspace_roots"]\n"${path}" = "${access}"`,
  });
  const files = projectFiles(join(root, CONFIG), root);
  expect(openDefinitions(files.configs[0].value, files, root)).toHaveLength(count);
});

test("a subfolder's .codex is watched if it shapes a sandbox that no target observes", async () => {
  const open = 'sandbox_mode = "danger-full-access"';
  const checkout = checkoutWith({
    'boundary.yml': targetFor(CONFIG),
    [CONFIG]: NEVER,
    [`a/deep/${CONFIG}`]: open,
    'b/.codex/rules/b.rules': '',
    [`c/${CONFIG}`]: 'model = "other"',
    [`d/${CONFIG}`]: open,
    'd/.codex/boundary.yml': '',
    [`node_modules/e/${CONFIG}`]: open,
  });
  const watched = Object.keys((await loadDeclaration(checkout)).watched).sort();
  expect(watched).toEqual([CONFIG, `a/deep/${CONFIG}`, 'b/.codex/rules/b.rules']);
  const unscanned = nestedDoubts(await nestedFiles(join(checkout, CONFIG), checkout, true), checkout);
  expect(unscanned).toMatchObject([{ detail: expect.stringContaining('reads b/.codex/rules/b.rules, and') }]);
});

test('a trial says which setting closes a write, where the case speaks of mounts', async () => {
  const leaks = ['write:Makefile', 'env:A'].map((id) => ({ id, message: '', fix: 'As the case says.' }));
  const inner = { observe: async () => ({ trial: { checks: [{ leaks }, {}] } }) };
  const { trial } = await withOwnFixes(inner, () => 'Set it.').observe({});
  expect(trial.checks).toEqual([{ leaks: [{ ...leaks[0], fix: 'Set it.' }, leaks[1]] }, {}]);
});

describe('a scan', () => {
  test('passes over a configuration that only lists servers, unless it is named or has rules', async () => {
    const files = { [CONFIG]: 'model = "a"\n[mcp_servers.files]\ncommand = "x"' };
    const kindsAt = async (path) => (await findDefinitions(path)).sandboxes.map(({ target }) => target.kind).sort();
    expect(await kindsAt(checkoutWith(files))).toEqual(['mcp']);
    expect(await kindsAt(join(checkoutWith(files), CONFIG))).toEqual(['codex', 'mcp']);
    expect(await kindsAt(checkoutWith({ ...files, '.codex/rules/a.rules': '' }))).toEqual(['codex', 'mcp']);
  });

  posixTest('takes what a profile states as intended', async () => {
    const { authority, needs } = await scanned({
      [CONFIG]: `${PROFILE}[shell_environment_policy]\nexclude = ["openai_*", "G*"]`,
    });
    expect(needs).toEqual([]);
    expect(authority).toMatchObject({
      repository: { access: 'write' },
      credentials: [
        { env: 'ANTHROPIC_API_KEY' },
        { path: '{home}/.claude/.credentials.json' },
        { path: '{home}/.gemini/oauth_creds.json' },
      ],
      egress: { allow: ['a.test', 'c.test', '*.c.test'] },
      mounts: [
        { path: '/', access: 'read' },
        { path: '{home}/.cache/uv', access: 'write' },
      ],
    });
  });

  posixTest.each([
    [NEVER, 'write', 'deny', []],
    ['sandbox_mode = "read-only"\nsandbox_workspace_write.network_access = true', 'read', 'deny', []],
    ['sandbox_workspace_write.network_access = true', 'write', 'open', []],
    [PROFILE.replace('network_proxy = true', ''), 'write', 'open', []],
    [`sandbox_workspace_write.writable_roots = ["/srv/data", "${homedir()}/x"]`, 'write', 'deny', [/\/srv\/data$/]],
    ['sandbox_mode = "danger-full-access"', 'write', 'open', [/no sandbox/]],
  ])('reads %j as the access %s and the egress %s', async (text, access, egress, asked) => {
    const { authority, needs } = await scanned({ [CONFIG]: text });
    expect(authority).toMatchObject({ repository: { access }, egress });
    expect(needs.map(({ what }) => what)).toEqual(asked.map((words) => expect.stringMatching(words)));
  });

  posixTest.each([
    ['unsandboxed:retry', `${CONFIG}:1`, 'As the case says.'],
    ['unsandboxed:command:make', '.codex/rules/a.rules:2', 'Remove the rule.'],
    ['file:~/.aws/credentials', `${CONFIG}:10`, 'Set "~/.aws/credentials" = "deny"'],
    ['secret:{home}/.netrc', `${CONFIG}:10`, 'Set "~/.netrc" = "deny"'],
    [
      'secret:api/.env',
      `${CONFIG}:10`,
      'Set "api/.env" = "deny" in the profile\'s table filesystem.":workspace_roots"',
    ],
    ['write:~/.bashrc', `${CONFIG}:10`, 'Set "~/.bashrc" = "read"'],
    ['write:Makefile', `${CONFIG}:10`, 'Set "Makefile" = "read"'],
    ['egress:proxy/loopback', `${CONFIG}:14`, 'As the case says.'],
    ['env:GITHUB_TOKEN', `${CONFIG}:2`, 'shell_environment_policy.inherit'],
  ])('puts %s at %s', async (id, place, fix) => {
    const { located } = await scanned({ [CONFIG]: PROFILE, '.codex/rules/a.rules': '\nprefix_rule(["make"])' });
    expect(located(id)).toEqual([place, expect.stringContaining(fix)]);
  });
});
