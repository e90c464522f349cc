// A Statement in a DSSE envelope, in a Sigstore bundle whose verifier brings the public key.
import { createHash, createPublicKey, type KeyObject, sign, verify } from 'node:crypto';
import type { Receipt } from '../generated/formats.js';
import { LIMITS } from '../input/limits.js';
import { isRecord } from '../model/differences.js';

const BUNDLE_TYPE = 'application/vnd.dev.sigstore.bundle.v0.3+json';
const PAYLOAD_TYPE = 'application/vnd.in-toto+json';

export interface Envelope {
  readonly payload: Buffer;
  readonly signatures: readonly Buffer[];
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
  return {
    mediaType: BUNDLE_TYPE,
    verificationMaterial: { publicKey: { hint: createHash('sha256').update(publicKey).digest('base64') } },
    dsseEnvelope: {
      payload: payload.toString('base64'),
      payloadType: PAYLOAD_TYPE,
      signatures: [{ sig: sign(hashFor(key), signedBytes(payload), key).toString('base64') }],
    },
  };
}

// Node skips characters that are not base64, so an altered text could otherwise decode to the signed bytes.
function decoded(value: unknown): Buffer | undefined {
  const bytes = typeof value === 'string' ? Buffer.from(value, 'base64') : undefined;
  return bytes?.toString('base64') === value ? bytes : undefined;
}

/** Undefined unless the value is a Sigstore bundle that holds an in-toto payload. */
export function envelopeIn(bundle: unknown): Envelope | undefined {
  if (!isRecord(bundle) || bundle.mediaType !== BUNDLE_TYPE || !isRecord(bundle.dsseEnvelope)) return undefined;
  const { payloadType, signatures } = bundle.dsseEnvelope;
  const payload = decoded(bundle.dsseEnvelope.payload);
  if (payloadType !== PAYLOAD_TYPE || !payload || !Array.isArray(signatures)) return undefined;
  if (signatures.length > LIMITS.signatures) return undefined;
  return { payload, signatures: signatures.filter(isRecord).flatMap(({ sig }) => decoded(sig) ?? []) };
}

export function isSignedBy({ payload, signatures }: Envelope, key: KeyObject): boolean {
  return signatures.some((signature) => verify(hashFor(key), signedBytes(payload), key, signature));
}
