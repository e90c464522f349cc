import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { PREDICATE_TYPE } from '../../src/receipt/statement.js';
import { keyPair } from '../support/keys.js';
import { cli, editJson, observed } from '../support/product.js';
import { scratch } from '../support/scratch.js';

/** With no network at all, as the docs promise. */
function cosign(receipt, key, subject) {
  const flags = ['--insecure-ignore-tlog', '--key', key.publicPath, '--bundle', receipt, '--type', PREDICATE_TYPE];
  const argv = ['--map-root-user', '--net', 'cosign', 'verify-blob-attestation', ...flags, subject];
  const { status, stderr } = spawnSync('unshare', argv, { encoding: 'utf8', env: { ...process.env, HOME: scratch() } });
  return status === 0 ? 'accepted' : stderr;
}

test.each(['P-256', 'Ed25519'])('cosign accepts a receipt under %s, and refuses an altered one', async (kind) => {
  const [target, key, receipt] = [await observed(), keyPair(kind), join(scratch(), 'receipt.sigstore.json')];
  await cli('verify', target, '--receipt', receipt, '--signing-key', key.privatePath);
  const [passport, bundle] = ['evidence-passport.json', 'bundle.zip'].map((name) => join(target, 'artifacts', name));
  expect([cosign(receipt, key, passport), cosign(receipt, key, bundle)]).toEqual(['accepted', 'accepted']);
  expect(cosign(receipt, key, join(target, 'boundary.yml'))).toMatch(/digest/);

  editJson(receipt, ({ dsseEnvelope }) => {
    const statement = String(Buffer.from(dsseEnvelope.payload, 'base64')).replace('"simulation"', '"staging"');
    dsseEnvelope.payload = Buffer.from(statement).toString('base64');
  });
  expect(cosign(receipt, key, passport)).toMatch(/signature/);
});
