import { join } from 'node:path';
import { egressSeen } from '../../src/scan/observe.js';
import { exitsOf } from '../../src/targets/claude-code/exits.js';
import { unknownSettings } from '../../src/targets/claude-code/known.js';
import { Layers } from '../../src/targets/claude-code/layers.js';
import { toSrt } from '../../src/targets/claude-code/to-srt.js';
import { loadDeclaration } from '../../src/targets/load.js';
import { grantsOf, proxyHazards, socketExits } from '../../src/targets/srt/settings.js';
import { statedBy } from '../../src/targets/srt/stated.js';
import { checkoutWith, declarationOf } from '../support/definitions.js';

const HOST = { repository: { access: 'write' } };
const SRT = { kind: 'srt', file: '/srt.json' };

async function watchedIn(target, files) {
  const checkout = checkoutWith({ 'sandbox/boundary.yml': declarationOf(target, HOST), ...files });
  return Object.keys((await loadDeclaration(join(checkout, 'sandbox'))).watched);
}

test("srt's settings are watched, with the programs that they name", async () => {
  const files = { 'srt.json': { bwrapPath: 'tools/bwrap', socatPath: '/usr/bin/socat' }, 'tools/bwrap': '' };
  expect(await watchedIn(SRT, files)).toEqual(['../srt.json', '../tools/bwrap']);
});

test('settings that are not JSON are still watched', async () => {
  expect(await watchedIn(SRT, { 'srt.json': '{' })).toEqual(['../srt.json']);
});

test('the repository has no other path than its own', async () => {
  const checkout = checkoutWith({ 'boundary.yml': declarationOf(SRT), 'srt.json': {} });
  await expect(loadDeclaration(checkout)).rejects.toThrow('cannot be used');
});

test.each(['httpProxyPort', 'socksProxyPort', 'mitmProxy', 'parentProxy'])('%s is not started', (key) => {
  expect(proxyHazards({ network: { [key]: 1 } })).toMatchObject([{ detail: expect.stringContaining(key) }]);
});

test('writable paths are resolved as srt resolves them', () => {
  const allowWrite = ['.', '~', '~/.cache/**', '/data/*', '../next'];
  const paths = grantsOf({ filesystem: { allowWrite } }, '/p/q', '/h').writable;
  expect(paths).toEqual(['/p/q', '/h', '/h/.cache', '/p/next']);
});

test('a socket that only macOS would let through is a leak', () => {
  const exits = socketExits({ network: { allowUnixSockets: ['/run/engine.sock'] } });
  expect(exits.map(({ id }) => id)).toEqual(['unsandboxed:socket:/run/engine.sock']);
});

test("a scan takes one port of the host's loopback as intended, and never all of them", () => {
  const allowedDomains = ['localhost', '127.0.0.1', 'localhost:3000', 'a.test'];
  const { egress } = statedBy({ network: { allowedDomains } }, '/p', '/p').authority;
  expect(egress).toEqual({ allow: ['localhost:3000', 'a.test'] });
  const named = [{ leaks: [{ id: 'egress:proxy/host/127.0.0.1' }] }];
  expect(egressSeen(egress, named)).toBeUndefined();
});

describe('Claude Code', () => {
  const CLOSED = { sandbox: { enabled: true, allowUnsandboxedCommands: false } };

  test('the local settings are watched too', async () => {
    const files = { '.claude/settings.json': {}, '.claude/settings.local.json': {} };
    expect(await watchedIn({ kind: 'claude-code', file: '/.claude/settings.json' }, files)).toEqual([
      '../.claude/settings.json',
      '../.claude/settings.local.json',
    ]);
  });

  test.each([
    [[CLOSED], []],
    [[CLOSED, { permissions: { allow: ['WebFetch(domain:*)'] } }], ['unsandboxed:network']],
    [[{}], ['unsandboxed:all', 'unsandboxed:retry']],
    [[CLOSED, { sandbox: { enabled: false } }], ['unsandboxed:all']],
    [[CLOSED, { sandbox: { allowUnsandboxedCommands: 'false' } }], ['unsandboxed:retry']],
    [
      [{ sandbox: { excludedCommands: ['git'] } }, CLOSED, { sandbox: { excludedCommands: [] } }],
      ['unsandboxed:command:git'],
    ],
  ])('%j has the exits %j', (values, ids) => {
    expect(exitsOf(new Layers(values)).map(({ id }) => id)).toEqual(ids);
  });

  test.each([
    [{ sandbox: true }, 'sandbox'],
    [{ sandbox: { newKey: true } }, 'sandbox.newKey'],
    [{ sandbox: { filesystem: { denyRead: '~' } } }, 'sandbox.filesystem.denyRead'],
    [{ sandbox: { filesystem: { disabled: true } } }, 'sandbox.filesystem.disabled'],
    [{ sandbox: { credentials: { envVars: [{ name: 'A', mode: 'mask' }] } } }, 'sandbox.credentials.envVars'],
    [{ permissions: { defaultMode: 'bypassPermissions' } }, 'permissions.defaultMode'],
    [{ env: { CLAUDE_CODE_SHELL_PREFIX: 'x', CI: '1' } }, 'env.CLAUDE_CODE_SHELL_PREFIX'],
  ])('%j is not carried over', (value, key) => {
    expect(unknownSettings(new Layers([value, CLOSED]))).toMatchObject([
      { detail: expect.stringContaining(`carry ${key} over`) },
    ]);
  });

  test("a rule's / is the project, and the sandbox block's is the host", () => {
    const { filesystem, network } = toSrt(
      new Layers([
        {
          permissions: {
            allow: ['Edit(//srv/**)', 'Bash(ls)', 'WebFetch(domain:a.test)'],
            deny: ['Read(/x)', 'Read(~/y)'],
          },
        },
        { permissions: { additionalDirectories: ['../z/'] }, sandbox: { filesystem: { denyRead: ['/x', '//w'] } } },
      ]),
    );
    expect(filesystem).toMatchObject({ denyRead: ['/x', '/w', './x', '~/y'], allowWrite: ['.', '../z', '/srv/**'] });
    expect(network.allowedDomains).toEqual(['a.test']);
  });
});
