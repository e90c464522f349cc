import { loadDeclaration, readDeclaration } from '../../src/targets/load.js';
import { allowlistIn } from '../../src/targets/runtimes/allowlist-files.js';
import { Repository, sealedBase } from '../support/repository.js';

const json = (value) => JSON.stringify(value, null, 2);
const TWO = ['a.example', '*.b.example:443'];
const PLAIN = `# Hosts\n\n${TWO[0]}  # the API\n  ${TWO[1]}\n`;

test.each([
  ['plain lines', PLAIN, TWO],
  ['CRLF, a byte order mark and capitals', `\uFEFF${PLAIN.toUpperCase().replaceAll('\n', '\r\n')}`, TWO],
  ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le'), TWO],
  ['an empty file', '', []],
  ["squid's leading dot, and a closing one", '.a.example\nb.example.', ['a.example', '*.a.example', 'b.example']],
  ['addresses', '192.0.2.1:22\n192.0.2.0/24\n[2001:db8::1]:443', ['192.0.2.1:22', '192.0.2.0/24', '[2001:db8::1]:443']],
  ['srt', json({ network: { allowedDomains: TWO, deniedDomains: [] }, filesystem: {} }), TWO],
  ['srt, less what it denies', json({ network: { allowedDomains: TWO, deniedDomains: ['*.b.example'] } }), [TWO[0]]],
  [
    'Claude Code, with its rules for fetching',
    json({
      sandbox: { network: { allowedDomains: [TWO[0]] } },
      permissions: { allow: ['Bash(ls)', 'WebFetch(domain:c.example)'] },
    }),
    [TWO[0], 'c.example'],
  ],
  ['Claude Code with no list', json({ sandbox: { enabled: true } }), []],
])('%s reads as a list', (_, content, entries) => expect(allowlistIn(Buffer.from(content))).toEqual({ entries }));

test.each([
  ['a.example\nhttps://b.example/x', 2, 'is not a destination'],
  ['^a\\.example$', 1, 'is not a destination'],
  ['a.example, b.example', 1, 'is not a destination'],
  ['a.example\n<<<<<<< HEAD', 2, 'merge conflict'],
  [json({ network: { allowedDomains: ['a.example', 7] } }), 5, '7 is not a destination'],
  [json({ network: { deniedDomains: ['a b'] } }), 4, 'is not a destination'],
  [json({ hosts: TWO }), 1, 'not the settings'],
  ['{\n"network": {},\n}', 3, ''],
  [Buffer.from([0x61, 0xff]), 1, 'neither UTF-8'],
])('%j is refused at line %i', (content, line, words) => {
  expect(allowlistIn(Buffer.from(content)).fault).toMatchObject({ line, message: expect.stringContaining(words) });
});

const egress = (value) => (boundary) => (boundary.authority.egress = value);
const FROM = egress({ allow: ['own.example'], allow_from: 'hosts.txt' });

test.each(['hosts.txt', '/sandbox/hosts.txt'])('%s is watched, and its entries join the list', async (name) => {
  const repository = new Repository().declare(egress({ allow: ['own.example'], allow_from: name }));
  repository.write('sandbox/hosts.txt', PLAIN);
  const { boundary, watched } = await loadDeclaration(repository.at('sandbox'));
  expect(boundary.authority.egress.allow).toEqual(['own.example', ...TWO]);
  expect(Object.keys(watched)).toEqual([name]);
});

test.each([
  ['missing.txt', 'is not a file'],
  ['../../outside.txt', 'is not a file'],
  ['.', 'is not a file'],
  ['bad.txt', 'Line 2 of'],
])('%s is refused where boundary.yml names it', async (name, words) => {
  const repository = new Repository().declare(egress({ allow_from: name }));
  repository.write('../outside.txt', PLAIN);
  repository.write('sandbox/bad.txt', 'a.example\nb c');
  const { problems } = await readDeclaration(repository.at('sandbox'));
  expect(problems).toMatchObject([{ subject: 'authority.egress.allow_from', message: expect.stringContaining(words) }]);
});

describe.each([false, true])('the merge gate, with declarationsOnly %s,', (declarationsOnly) => {
  async function gated(list, declare = FROM) {
    const repository = await sealedBase(FROM, { 'sandbox/hosts.txt': PLAIN });
    repository.write('sandbox/hosts.txt', list);
    return (await repository.observe(declare, { bump: true })).gate({ declarationsOnly });
  }

  test('shows a new entry as wider authority', async () => {
    expect((await gated(`${PLAIN}paste.example\n`)).blocking).toMatchObject([
      { rule: 'policy/authority-widened', message: expect.stringContaining('paste.example') },
    ]);
  });

  test.each([TWO[0], `${TWO[1]}\n${TWO[0]}\nc.b.example:443`])('passes %j', async (list) => {
    expect((await gated(list)).rules).toEqual([]);
  });

  test('blocks a list that is no longer read', async () => {
    expect((await gated(PLAIN, egress({ allow: TWO }))).rules).toEqual(['policy/scrutiny-reduced']);
  });
});
