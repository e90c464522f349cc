// What may be attached. Each secret here is made up, and put together so that no scanner takes it for one.
import { mkdirSync, symlinkSync } from 'node:fs';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { attach } from '../../src/pack/write/attachments.js';
import { secretsIn } from '../../src/pack/write/secrets.js';
import { digestOf, errorOf, folderWith, inMemory, told, withLimit } from '../support/pack.js';
import { onPosix, posixTest, shown } from '../support/platform.js';
import { scratch } from '../support/scratch.js';

const filler = (length, unit = 'aB3') => unit.repeat(length).slice(0, length);
const TOKEN = `ghp_${filler(30)}`;

describe('a secret', () => {
  const kindsIn = (text) => secretsIn(inMemory(text), 'f', 'Fix.').map(({ subject }) => subject);
  const begin = (kind) => `-----BEGIN ${kind}PRIVATE KEY`;
  const base64 = (text) => Buffer.from(text).toString('base64');
  const jwtStart = `eyJ${filler(8)}.eyJ${filler(8)}.`;

  test.each(
    [
      ['a private key', begin(''), 0],
      ['a private key', begin('OPENSSH '), 0],
      ['a private key', ['BEGIN SSH2', 'ENCRYPTED PRIVATE KEY'].join(' '), 0],
      ['a private key', 'PuTTY-User-Key-File-', 1, '3'],
      ['a private key', 'AGE-SECRET-KEY-', 1, '1'],
      ['a private key in base64', base64(`${begin('')}-`).slice(0, 29), 0],
      ['a private key in base64', base64(begin('RSA ')).slice(0, 34), 0],
      ['a private key in base64', base64(begin('EC ')).slice(0, 33), 0],
      ['a GitHub token', 'ghs_', 30],
      ['a GitHub token', 'github_pat_', 22],
      ['a GitLab token', 'glpat-', 20],
      ['an AWS access key', 'AKIA', 16, 'A3'],
      ['an AWS access key', 'key=ASIA', 16, 'A3'],
      ['an AWS secret key', 'aws_secret_access_key=', 40],
      ['an AWS secret key', '"SecretAccessKey"  :  "', 40],
      ['a Google key or token', 'AIza', 35],
      ['a Google key or token', 'ya29.', 30],
      ['an Azure storage key', 'AccountKey=', 60],
      ['a Slack token', 'xoxb-1', 9],
      ['a Slack token', 'xapp-1-', 10],
      ['a Slack token', 'hooks.slack.com/services/T', 8],
      ['a Stripe key', 'rk_live_', 16],
      ['a model API key', 'sk-proj-', 20],
      ['a model API key', 'key=sk-', 32],
      ['a package registry token', 'npm_', 36],
      ['a package registry token', 'pypi-AgE', 30],
      ['a package registry token', 'dckr_pat_', 20],
      ['a package registry token', 'hf_', 34],
      ['a Vault token', 'hvs.', 24],
      ['a JSON Web Token', jwtStart, 16],
    ].map(([kind, start, length, unit]) => [kind, start + filler(length, unit)]),
  )('is %s, and is none with a character less: %#', (kind, secret) => {
    expect([secret, ` ${secret} `, secret.slice(0, -1)].map(kindsIn)).toEqual([[kind], [kind], []]);
  });

  test('is not the middle of a longer word', () => {
    const key = `AKIA${filler(16, 'A3')}`;
    const words = [`X${key}`, `${key}X`, `task-${filler(32)}`, `shf_${filler(34)}`, `a${jwtStart}${filler(16)}`];
    expect(words.flatMap(kindsIn)).toEqual([]);
  });

  test('is reported once for each kind, by its first line and never by its value', () => {
    const chunks = [`\n\n${TOKEN}\n${TOKEN}\n`, `${TOKEN}\n${begin('')}\n`].map((text) => Buffer.from(text, 'utf16le'));
    const problem = (subject, at) => {
      const message = `This line holds what looks like ${subject}.`;
      return { rule: 'error evidence/secret', file: 'f', at, subject, message, fix: 'Fix.' };
    };
    expect(told(secretsIn({ chunks: () => chunks }, 'f', 'Fix.'))).toEqual([
      problem('a GitHub token', 3),
      problem('a private key', 6),
    ]);
  });

  test('is seen across two chunks, however long it is', () => {
    const chunks = ['\n'.repeat(9000), `${'\n'.repeat(9000)}eyJ${filler(1000)}.eyJ${filler(6000)}.`, filler(16)];
    expect(secretsIn({ chunks: () => chunks.map((text) => Buffer.from(text)) })).toMatchObject([{ at: 18_001 }]);
  });
});

describe('attaching', () => {
  const kept = (...names) => names.map((name) => ({ attachment: { name }, file: inMemory('') }));
  const attachments = (...argv) => attach(...argv).map(({ attachment }) => attachment);
  const fileNamed = (name, text = '') => join(folderWith({ [name]: text }), name);
  const entry = (name, text) => ({ name, sha256: digestOf(text), size: text.length });

  test('sorts files and the contents of folders among those that are kept, and replaces one of the same name', () => {
    const root = folderWith({ 'logs/b': 'one', 'logs/deep/a': 'two', 'e\u0301': 'three' });
    expect(attachments(kept('z', 'logs/b', 'logs/a'), [join(root, 'e\u0301'), `${root}/logs/.`], false)).toEqual([
      { name: 'logs/a' },
      entry('logs/b', 'one'),
      entry('logs/deep/a', 'two'),
      { name: 'z' },
      entry('é', 'three'),
    ]);
  });

  test('refuses a secret, or marks it if it is made up', async () => {
    const path = fileNamed('out.log', `\n${TOKEN}`);
    const fix = 'Redact it, and revoke it if it is real. If it is made up, add --synthetic-secrets.';
    expect(await errorOf(() => attach([], [path], false))).toMatchObject({
      code: 'refused',
      message: 'Nothing was recorded.',
      findings: [{ rule: 'error evidence/secret', file: shown(path), line: 2, fix }],
    });
    expect(attachments([], [path], true)).toEqual([{ ...entry('out.log', `\n${TOKEN}`), synthetic_secrets: true }]);
  });

  test('takes names that only resemble unfit ones', () => {
    const names = ['.github', 'a. b', 'a.git', 'auxiliary', 'bacon', 'com', 'comx', 'lptx.log'];
    const root = folderWith(Object.fromEntries(names.map((name) => [`in/${name}`, ''])));
    expect(attachments([], [join(root, 'in')], false)).toEqual(names.map((name) => entry(`in/${name}`, '')));
  });

  const because = (reason, ...names) => names.map((name) => [name, reason, []]);
  const collides = (name, other, keptName = other) => [
    name,
    `would be the same file as "${other}" on some systems`,
    [keptName],
  ];
  test.each([
    ...onPosix(because('has a character that Windows forbids in names', 'a:b', 'a\tb')),
    ...onPosix(because('has a part that ends in a dot or a space, which Windows drops', 'a.', 'a /b')),
    ...onPosix(because('is the name of a device on Windows', 'nul', 'a/COM1.log', 'lpt2  .log', 'aux/b')),
    ...because('would change what git stores of the pack', '.gitignore', 'a/.GitAttributes', '.git/b'),
    collides('Log', 'log'),
    collides('STRASSE', 'straße'),
    collides('STRAẞE', 'straße'),
    collides('Logs/b', 'logs/', 'logs/a'),
    collides('logs', 'logs/', 'logs/a'),
    collides('logs/a/b', 'logs/a'),
  ])('refuses %j, which %s', async (name, reason, keptNames) => {
    const root = folderWith({ [name]: TOKEN });
    expect((await errorOf(() => attach(kept(...keptNames), [join(root, name.split('/')[0])], false))).findings).toEqual(
      [
        {
          rule: 'error evidence/unfit-attachment',
          file: shown(join(root, name)),
          line: 1,
          subject: name,
          message: `${JSON.stringify(name)} ${reason}.`,
          fix: 'Rename it, or attach a plain copy under another name.',
        },
      ],
    );
  });

  test('refuses two new files of one name', async () => {
    const { findings } = await errorOf(() => attach([], [fileNamed('a'), fileNamed('a')], false));
    expect(findings).toMatchObject([{ message: '"a" would be the same file as "a" on some systems.' }]);
  });

  posixTest('refuses a device, and a link inside a folder', async () => {
    const root = scratch();
    symlinkSync(fileNamed('a'), join(root, 'link'));
    const message = expect.stringContaining(' is a link, is not a regular file, or shares its name with another.');
    expect((await errorOf(() => attach([], [devNull, root], false))).findings).toMatchObject([
      { message },
      { message },
    ]);
  });

  test.each([
    ['gone', 'does not exist', 'Name a file or a folder to attach.'],
    ['empty', 'holds no file', 'Name a folder with files in it.'],
  ])('a path that is %s is wrong usage', async (name, words, fix) => {
    const root = scratch();
    mkdirSync(join(root, 'empty'));
    const path = join(root, name);
    expect(await errorOf(() => attach([], [path], false))).toEqual({
      code: 'usage',
      message: `${shown(path)} ${words}.`,
      fix,
    });
  });

  test('refuses a folder with too many files', async () => {
    const root = folderWith({ a: '', b: '' });
    expect(await withLimit('files', 1, () => errorOf(() => attach([], [root], false)))).toMatchObject({
      message: 'The folder is too large to attach.',
      findings: [{ rule: 'inconclusive limit/exceeded', file: shown(root) }],
    });
  });
});
