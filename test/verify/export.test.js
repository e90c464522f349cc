import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { displayPath } from '../../src/model/text.js';
import { sha256 } from '../../src/files/stored-file.js';
import { exportEvidence } from '../../src/verify/export.js';
import { verify } from '../../src/verify/verify.js';
import { scratch } from '../support/scratch.js';
import { frozenTarget, NOW } from './evidence.js';

const [PASSPORT, BUNDLE] = ['artifacts/evidence-passport.json', 'artifacts/bundle.zip'];
const ATTACHMENT = 'pack/evidence/payloads/AU-01/probe.txt';
const digestOf = (...parts) => sha256(readFileSync(join(...parts)));
const original = frozenTarget();
const SEALED = { passport: digestOf(original, PASSPORT), bundle: digestOf(original, BUNDLE) };

const keep = () => {};
const remove = (path) => (folder) => rmSync(join(folder, path), { recursive: true });
const append = (path) => (folder) => appendFileSync(join(folder, path), '\n');
const makeFolder = (path) => (folder) => [remove(path)(folder), mkdirSync(join(folder, path))];

async function verified(subject, before) {
  const folder = frozenTarget();
  before(folder);
  const [report] = (await verify([join(folder, subject)], { now: NOW })).targets;
  return { folder, report, out: join(scratch(), 'new', 'out') };
}

test.each([
  ['a target', '', keep],
  ['a bare pack', 'pack', keep],
  ['a bundle', BUNDLE, keep],
  ['a target without artifacts', '', remove('artifacts')],
  ['a target with a folder for a passport', '', makeFolder(PASSPORT)],
  ['a target with a folder for a bundle', '', makeFolder(BUNDLE)],
  ['a target whose manifest is gone', '', remove('pack/manifest.json')],
])('%s gives the passport and the bundle that were sealed', async (_name, subject, before) => {
  const { report, out } = await verified(subject, before);
  const [passport, bundle] = [join(out, 'evidence-passport.json'), join(out, 'bundle.zip')];
  expect(await exportEvidence(report, out)).toEqual({
    passport: { path: passport, sha256: SEALED.passport },
    bundle: { path: bundle, sha256: SEALED.bundle },
  });
  expect({ passport: digestOf(passport), bundle: digestOf(bundle) }).toEqual(SEALED);
});

test('a failing pack is exported as it stands, without a passport if none follows from it', async () => {
  const { report, out } = await verified('pack', remove('pack/policy.json'));
  expect((await exportEvidence(report, out)).passport).toBeUndefined();
  expect(readdirSync(out)).toEqual(['bundle.zip']);
});

test('a target without a pack gives nothing', async () => {
  const { report, out } = await verified('', remove('pack'));
  expect(await exportEvidence(report, out)).toEqual({});
});

test('a stored bundle is what was verified, whatever becomes of an attachment', async () => {
  const { folder, report, out } = await verified('', keep);
  append(ATTACHMENT)(folder);
  expect((await exportEvidence(report, out)).bundle.sha256).toBe(SEALED.bundle);
});

test.each([
  ['a target', 'manifest', '', keep, append('pack/manifest.json')],
  ['a target', 'passport', '', keep, append(PASSPORT)],
  ['a target', 'bundle', '', keep, append(BUNDLE)],
  ['a target', 'whole pack', '', keep, remove('pack')],
  ['a target without a bundle', 'attachment', '', remove(BUNDLE), append(ATTACHMENT)],
  ['a bare pack', 'attachment', 'pack', keep, append(ATTACHMENT)],
  ['a bare pack', 'manifest', 'pack', keep, remove('pack/manifest.json')],
])('%s is refused if its %s has changed since', async (_name, _part, subject, before, since) => {
  const { folder, report, out } = await verified(subject, before);
  since(folder);
  await expect(exportEvidence(report, out)).rejects.toMatchObject({
    code: 'environment',
    message: `${displayPath(join(folder, subject))} changed after it was verified.`,
    fix: 'Let nothing write to it meanwhile, and run again.',
  });
});
