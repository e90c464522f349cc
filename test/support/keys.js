import { generateKeyPairSync } from 'node:crypto';
import { join } from 'node:path';
import { write } from './product.js';
import { scratch } from './scratch.js';

const KINDS = {
  'P-256': ['ec', { namedCurve: 'P-256' }],
  'P-384': ['ec', { namedCurve: 'P-384' }],
  Ed25519: ['ed25519'],
  RSA: ['rsa', { modulusLength: 1024 }],
};

/** A new key pair in files. `secret` is a line that only the private key has. */
export function keyPair(kind = 'P-256') {
  const { privateKey, publicKey } = generateKeyPairSync(...KINDS[kind]);
  const pem = privateKey.export({ type: 'pkcs8', format: 'pem' });
  return {
    privateKey,
    pem,
    secret: pem.split('\n')[1],
    privatePath: write(join(scratch(), 'key.pem'), pem),
    publicPath: write(join(scratch(), 'key.pub'), publicKey.export({ type: 'spki', format: 'pem' })),
  };
}
