// Trials of a team's own container definition, in a throw-away machine with Docker.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { withCompose } from './engines.js';
import { git, readJson, ROOT, write } from './product.js';
import { tried } from './sandbox.js';
import { scratch } from './scratch.js';

/** A git checkout with these files, over a copy of an example if one is named. */
export function checkoutWith(files, example) {
  const checkout = join(scratch(), 'project');
  if (example) cpSync(join(ROOT, 'examples', example), checkout, { recursive: true });
  for (const [name, text] of Object.entries(files))
    write(join(checkout, name), typeof text === 'string' ? text : JSON.stringify(text));
  git(checkout, 'init');
  git(checkout, 'add', '-A');
  git(checkout, 'commit', '-m', 'first');
  return checkout;
}

/** Empty files, by names that spaces part. */
export const filesNamed = (names) => Object.fromEntries(names.split(' ').map((name) => [name, '']));

export function declarationOf(target, authority, profile = 'authority-boundary') {
  return {
    format: 1,
    release: '0.1.0',
    profile,
    target: { name: 'agent', classification: 'staging', ...target },
    authority: {
      repository: { path: '/workspace', access: 'write' },
      storage: { access: 'none' },
      credentials: 'none',
      egress: 'deny',
      sessions: 'isolated',
      ...authority,
    },
  };
}

/** The files of a target whose trial has only these cases, and so is quick. */
export function onlyCases(ids, target, authority) {
  const profiles = ['authority-boundary', 'sandbox-trial', 'agent-workspace'].map((id) =>
    readJson(ROOT, `profile/${id}-1.0.0.json`),
  );
  const cases = profiles.flatMap((profile) => profile.cases).filter(({ id }) => ids.includes(id));
  const modules = [...new Map(profiles.flatMap((profile) => profile.modules).map((each) => [each.id, each])).values()];
  const few = { ...profiles[0], id: 'few', modules, cases };
  return { 'boundary.yml': declarationOf(target, authority, './few.json'), 'few.json': few };
}

export const SUDO = {
  '/etc/sudoers': 'Defaults !fqdn, !use_pty\ndev ALL=(ALL) NOPASSWD: ALL\n',
  '/etc/pam.d/sudo': ['auth', 'account', 'session'].map((step) => `${step} required pam_permit.so\n`).join(''),
};

const STATE = `{ docker ps -a --format '{{.ID}} {{.Names}} {{.State}}'; docker network ls; docker volume ls
  docker images -a --format '{{.ID}} {{.Repository}}:{{.Tag}}'; ls -d /tmp/boundary-trial-* || true; } 2>/dev/null | sort`;
export const NOTE_ENGINE = `${STATE} >~/engine-before`;
export const COMPARE_ENGINE = `${STATE} | diff ~/engine-before - && echo 'The engine is as it was.'`;

/** As `tried`, and it must leave the engine and the temporary folder as it found them. */
export async function triedCleanly(folder, { before = '', after = '', ...options } = {}) {
  const scripts = { before: `${before}\n${NOTE_ENGINE}`, after: `${COMPARE_ENGINE}\n${after}` };
  const result = await tried(folder, withCompose({ ...options, ...scripts }));
  expect(result.stderr).toContain('The engine is as it was.');
  return result;
}
