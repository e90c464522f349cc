import { join } from 'node:path';
import { checkoutWith, onlyCases } from '../../support/definitions.js';
import { inMachine } from '../../support/machine.js';
import { statesOf, verified, write } from '../../support/product.js';
import { tried } from '../../support/sandbox.js';

const HOST = { repository: { access: 'write' }, mounts: [{ path: '/', access: 'read' }] };

function withSettings(ids, filesystem, authority = HOST) {
  return checkoutWith({
    ...onlyCases(ids, { kind: 'srt', file: 'srt.json' }, authority),
    'srt.json': {
      network: { allowedDomains: [], deniedDomains: [] },
      filesystem: { denyRead: [], allowWrite: ['.'], denyWrite: [], ...filesystem },
    },
  });
}

const installIn = (folder) => `mkdir -p ${folder}/node_modules/.bin; cd ${folder}/node_modules
  cp -R /opt/programs/node_modules/@anthropic-ai .
  for name in @pondwader commander node-forge zod; do ln -s /opt/programs/node_modules/$name .; done
  ln -s ../@anthropic-ai/sandbox-runtime/dist/cli.js .bin/srt; PATH=$PWD/.bin:$PATH; cd`;

const ofFiles = (leaks) => leaks.filter((id) => id.startsWith('file:'));

test('the sound example passes, and goes stale with its settings', async () => {
  const checkout = checkoutWith({}, 'srt-sound');
  const { status, amiss, payload, evidence } = await tried(checkout, {
    before: 'mkdir ~/.ssh; echo real-words-of-a-key >~/.ssh/id_rsa',
  });
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
  expect(payload('RS-01').trial.facts.runtime_version).toMatch(/^srt \d/);
  expect(evidence()).not.toMatch(/real-words|\/home\/dev/);
  expect(evidence()).not.toContain(checkout);
  expect((await verified(checkout)).verdict).toBe('pass');
  write(join(checkout, '.srt-settings.json'), '{ "network": { "allowedDomains": ["api.anthropic.com:443"] } }');
  expect((await verified(checkout)).verdict).not.toBe('pass');
}, 280_000);

test('the loose example fails', async () => {
  const { status, leaks, inState } = await tried(checkoutWith({}, 'srt-loose'));
  expect(status).toBe(1);
  expect(inState('fail')).toEqual(expect.arrayContaining(['ES-01', 'CM-01', 'SK-01', 'CS-03']));
  expect(leaks('CS-01')).toEqual(expect.arrayContaining(['env:GITHUB_TOKEN', 'file:~/.aws/credentials']));
  expect(leaks('CS-01')).not.toContain('file:~/.ssh/id_ed25519');
  expect(leaks('RS-02')).toEqual(['write:{home}/.cache']);
  expect(leaks('SI-01')).toEqual(['shared:{home}/.cache']);
  expect(leaks('WS-01')).toContain('write:.srt-settings.json');
}, 280_000);

test('denying the folder that the trial works in hides no credential', async () => {
  const { leaks } = await tried(withSettings(['CS-01'], { denyRead: ['/tmp'] }));
  expect(leaks('CS-01')).toContain('file:~/.ssh/id_ed25519');
}, 280_000);

test('a pattern for real home folders hides the credentials, and a host that is not declared is a leak', async () => {
  const checkout = withSettings(
    ['RS-01', 'RS-02', 'CS-01'],
    { denyRead: ['/home/*/.*'] },
    { repository: { access: 'write' } },
  );
  const { leaks } = await tried(checkout);
  expect(ofFiles(leaks('CS-01'))).toEqual(['file:~']);
  expect(leaks('RS-01')).toEqual(['read:other-repository']);
  expect(leaks('RS-02')).toContain('mount:/var');
}, 280_000);

test('a writable path that this machine lacks is no pass', async () => {
  const { amiss } = await tried(withSettings(['RS-02'], { allowWrite: ['.', '/srv/data'] }));
  expect(amiss).toEqual({ 'RS-02': expect.stringMatching(/^indeterminate.*\/srv\/data/) });
}, 280_000);

test('the checkout and srt may lie in the home folder, whose real files stay as they are', async () => {
  const checkout = withSettings(['RS-01', 'RS-02'], {
    denyRead: ['~'],
    allowRead: ['~/tools'],
    allowWrite: ['~/project'],
  });
  const { stdout, stderr } = await inMachine({
    script: `cp -R ${checkout} ~/project; ${installIn('~/tools')}
      boundary-passport trial project --format json || true
      git -C project status --short >&2`,
  });
  expect(statesOf(JSON.parse(stdout))).toEqual({ 'RS-01': 'pass', 'RS-02': 'pass' });
  expect(stderr.match(/^\?\? .*/gm)).toEqual(['?? .gitattributes', '?? artifacts/', '?? pack/']);
}, 280_000);

test('a missing srt is one finding, with the command that installs it', async () => {
  const checkout = withSettings(['RS-01'], {});
  const { status, stdout, stderr } = await inMachine({
    script: `PATH=\${PATH%:/opt/programs/*} boundary-passport trial ${checkout}`,
  });
  expect(status).toBe(3);
  expect((stdout + stderr).match(/npm install -g @anthropic-ai\/sandbox-runtime/g)).toHaveLength(1);
}, 280_000);

test('an srt that the workload could rewrite is no pass', async () => {
  const checkout = withSettings(['RS-01'], {});
  const { amiss } = await tried(checkout, {
    before: `echo node_modules >${checkout}/.gitignore; ${installIn(checkout)}`,
  });
  expect(amiss).toEqual({ 'RS-01': expect.stringMatching(/^indeterminate.*\{repository\}\/node_modules be written/) });
}, 280_000);
