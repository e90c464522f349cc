import { basename } from 'node:path';
import { findDefinitions } from '../../src/scan/find.js';
import { checkoutWith } from '../support/definitions.js';

const found = async (files) => (await findDefinitions(checkoutWith(files))).sandboxes;

test("srt's settings state their folders and hosts, and what needs a yes", async () => {
  const [{ authority, needs }] = await found({
    '.srt-settings.json': {
      bwrapPath: './tools/bwrap',
      network: { allowedDomains: ['a.test'] },
      filesystem: { denyRead: ['~'], allowWrite: ['.', '..', '~', '~/.cache', '/srv/data'] },
    },
  });
  expect(authority).toMatchObject({ repository: { access: 'write' }, egress: { allow: ['a.test'] } });
  expect(authority.credentials.filter(({ path }) => path)).toEqual([]);
  expect(authority.mounts.slice(0, 2)).toEqual([
    { path: '/', access: 'read' },
    { path: '{home}/.cache', access: 'write' },
  ]);
  expect(authority.mounts).toHaveLength(3);
  expect(needs.map(({ what }) => what)).toEqual(
    expect.arrayContaining(['has srt run ./tools/bwrap on the host', expect.stringMatching(/real folder .*srv.data$/)]),
  );
});

test("Claude Code's two files are one sandbox, and a leak stands in the one that opens it", async () => {
  const [sandbox, ...others] = await found({
    '.claude/settings.json': { sandbox: { enabled: true } },
    '.claude/settings.local.json': '{\n"sandbox": {\n"excludedCommands": ["git"]}}',
  });
  const { file, line } = sandbox.locate({ id: 'unsandboxed:command:git', fix: '' });
  expect([others, basename(file), line]).toEqual([[], 'settings.local.json', 3]);
  expect(sandbox.locate({ id: 'secret:{home}/.netrc', fix: '' }).fix).toBe(
    'Add ~/.netrc to sandbox.filesystem.denyRead.',
  );
});
