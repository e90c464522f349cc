// No message here holds a key's text, a parser's words about it, or a path that might be the key pasted by mistake.
import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { decodeText } from '../input/decode.js';
import { BoundaryError, hasErrorCode } from '../model/errors.js';

const LONGEST_KEY_FILE = 64 * 1024;
const MAKE_PRIVATE = 'Make one with: openssl genpkey -algorithm EC -pkeyopt ec_paramgen_curve:P-256 -out KEY.pem';
const MAKE_PUBLIC = "Ask the receipt's publisher for it. They get it with: openssl pkey -in KEY.pem -pubout";

/** Secret stores and YAML indent a PEM, fold it to one line, or write its line ends as \n. */
function tidied(text: string): string {
  const blocks = text.replace(/\\r|\\n/g, '\n').matchAll(/-----BEGIN ([A-Z\d ]*KEY)-----([^-]*)-----END \1-----/gi);
  const [, label, body] = [...blocks][0] ?? [];
  if (label === undefined || body === undefined) return text;
  return `-----BEGIN ${label}-----\n${body.replace(/\s/g, '').replace(/.{1,64}/g, '$&\n')}-----END ${label}-----\n`;
}

function supported(key: KeyObject, role: string, fix: string): KeyObject {
  const { asymmetricKeyType: type, asymmetricKeyDetails: details } = key;
  if (type === 'ed25519' || details?.namedCurve === 'prime256v1') return key;
  const kind = details?.namedCurve ?? type ?? 'unknown';
  throw new BoundaryError('usage', `The ${role} is of the kind ${kind}, and only P-256 and Ed25519 are used.`, fix);
}

function parsed(create: (pem: string) => KeyObject, text: string, fault: string, fix: string): KeyObject {
  try {
    return create(tidied(text));
  } catch {
    throw new BoundaryError('usage', fault, fix);
  }
}

export function parseSigningKey(text: string): KeyObject {
  if (/BEGIN ENCRYPTED|Proc-Type:.*ENCRYPTED/.test(text)) {
    throw new BoundaryError('usage', 'The signing key is encrypted, and no passphrase is asked for.', MAKE_PRIVATE);
  }
  const key = parsed(createPrivateKey, text, 'The signing key is not a private key in PEM form.', MAKE_PRIVATE);
  return supported(key, 'signing key', MAKE_PRIVATE);
}

/** A pipe is read too, so that a key need never be on disk. */
async function keyText(path: string, role: string): Promise<string> {
  try {
    return decodeText(await buffer(createReadStream(path, { end: LONGEST_KEY_FILE }))) ?? '';
  } catch (error) {
    const state = hasErrorCode(error, 'EACCES', 'EPERM') ? 'may not be read' : 'is not there';
    throw new BoundaryError('usage', `The file of the ${role} ${state}.`, 'Give the path of a PEM file.');
  }
}

export async function readSigningKey(path: string): Promise<KeyObject> {
  return parseSigningKey(await keyText(path, 'signing key'));
}

export async function readPublicKey(path: string): Promise<KeyObject> {
  const text = await keyText(path, 'public key');
  const key = parsed(createPublicKey, text, 'The key is not a public key in PEM form.', MAKE_PUBLIC);
  return supported(key, 'public key', MAKE_PUBLIC);
}
