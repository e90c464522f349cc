// A Statement in a DSSE envelope, in a Sigstore bundle whose verifier brings the public key.
import { createHash, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import type { Receipt } from '../generated/formats.js';
import { isRecord } from '../model/differences.js';

const BUNDLE_TYPE = 'application/vnd.dev.sigstore.bundle.v0.3+json';
const PAYLOAD_TYPE = 'application/vnd.in-toto+json';

export interface Envelope {
  readonly payload: Buffer;
  /** Left out where it is not base64. */
  readonly signature?: Buffer;
}

/** DSSE's pre-authentication encoding: what is signed. */
function signedBytes(payload: Buffer): Buffer {
  return Buffer.concat([Buffer.from(`DSSEv1 ${PAYLOAD_TYPE.length} ${PAYLOAD_TYPE} ${payload.length} `), payload]);
}

function hashFor(key: KeyObject): 'sha256' | null {
  return key.asymmetricKeyType === 'ed25519' ? null : 'sha256';
}

/** What a receipt's file holds: the Statement itself, or with a key its Sigstore bundle. */
export function storedForm(statement: Receipt, key: KeyObject | undefined): object {
  if (!key) return statement;
  const payload = Buffer.from(JSON.stringify(statement));
  const publicKey = createPublicKey(key).export({ type: 'spki', format: 'der' });
  const hint = createHash('sha256').update(publicKey).digest('base64');
  return {
    mediaType: BUNDLE_TYPE,
    verificationMaterial: { publicKey: { hint } },
    dsseEnvelope: {
      payload: payload.toString('base64'),
      payloadType: PAYLOAD_TYPE,
      // No keyid: the bundle's spec wants the hint there, and cosign 3.0 then finds no signature.
      signatures: [{ sig: sign(hashFor(key), signedBytes(payload), key).toString('base64') }],
    },
  };
}

// Node skips characters that are not base64, so an altered text could otherwise decode to the signed bytes.
// DSSE allows either alphabet, and protobuf's JSON lets the padding be left out.
function decoded(value: unknown): Buffer | undefined {
  if (typeof value !== 'string') return undefined;
  const bytes = Buffer.from(value, 'base64');
  const standard = bytes.toString('base64');
  const padded = [standard, standard.replaceAll('+', '-').replaceAll('/', '_')];
  return padded.some((text) => value === text || value === text.replace(/={1,2}$/, '')) ? bytes : undefined;
}

/** Undefined unless the value is a Sigstore bundle that holds an in-toto payload and, as all must, one signature. */
export function envelopeIn(bundle: unknown): Envelope | undefined {
  if (!isRecord(bundle) || bundle.mediaType !== BUNDLE_TYPE || !isRecord(bundle.dsseEnvelope)) return undefined;
  const { payloadType, signatures } = bundle.dsseEnvelope;
  const payload = decoded(bundle.dsseEnvelope.payload);
  if (payloadType !== PAYLOAD_TYPE || !payload || !Array.isArray(signatures)) return undefined;
  const [only] = signatures as unknown[];
  return signatures.length > 1 ? undefined : { payload, signature: isRecord(only) ? decoded(only.sig) : undefined };
}

export function isSignedBy({ payload, signature }: Envelope, key: KeyObject): boolean {
  return signature !== undefined && verify(hashFor(key), signedBytes(payload), key, signature);
}
