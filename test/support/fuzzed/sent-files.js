import { createPrivateKey, createPublicKey } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { submissionIn } from '../../../src/gate/request.js';
import { decodeText } from '../../../src/input/decode.js';
import { BoundaryError } from '../../../src/model/errors.js';
import { envelopeIn, isSignedBy } from '../../../src/receipt/envelope.js';
import { parseSigningKey } from '../../../src/receipt/keys.js';
import { statementIn, storedValues } from '../../../src/receipt/read.js';
import { ROOT } from '../product.js';
import { mutated, reshaped, together } from './mutate.js';

const frozen = (name) => readFileSync(join(ROOT, 'test/frozen/format-1', name));
const variantsOf = (bytes) =>
  fc.oneof(
    mutated(bytes),
    reshaped(JSON.parse(bytes)).map((value) => Buffer.from(JSON.stringify(value))),
  );

const SIGNED = frozen('signed-receipt.json');
const PAYLOAD = Buffer.from(JSON.parse(SIGNED).dsseEnvelope.payload, 'base64');
const PUBLIC_KEY = createPublicKey(frozen('receipt-key.pub.pem'));

const receipt = {
  inputs: fc.oneof(variantsOf(SIGNED), variantsOf(PAYLOAD)),
  holds(bytes) {
    for (const stored of storedValues(bytes)) {
      const [envelope, statement] = [envelopeIn(stored), statementIn(stored)];
      if (envelope && isSignedBy(envelope, PUBLIC_KEY)) expect(statement).toEqual(JSON.parse(PAYLOAD));
      else if (statement) expect(statement.subject.length).toBeGreaterThan(0);
    }
  },
};

// An Ed25519 key is a fixed header and any 32 bytes.
const KEY = createPrivateKey({
  key: Buffer.from(`302e020100300506032b657004220420${'2a'.repeat(32)}`, 'hex'),
  format: 'der',
  type: 'pkcs8',
});
const PEM = KEY.export({ type: 'pkcs8', format: 'pem' });

const damagedKey = {
  inputs: mutated(PEM).map(String),
  holds(text) {
    let outcome;
    try {
      outcome = parseSigningKey(text).type;
    } catch (error) {
      if (!(error instanceof BoundaryError) || error.cause) throw error;
      outcome = error.message;
    }
    expect(outcome).toMatch(/^private$|^The signing key is [a-zA-Z\d ,-]{20,80}\.$/);
  },
};

const foldedKey = {
  inputs: fc.tuple(fc.constantFrom('\n', '\r\n', ' ', '', '\\n', '\\r\\n', '\n\t  '), fc.constantFrom('', '"', '\n')),
  holds: ([end, around]) => expect(parseSigningKey(around + PEM.replaceAll('\n', end) + around).equals(KEY)).toBe(true),
};

const request = {
  inputs: variantsOf(frozen('request.json')),
  holds(bytes) {
    const { value, fault, id } = submissionIn(bytes);
    if (!value) return expect(fault).toMatch(/\w/);
    expect({ ...value }).toEqual({ ...JSON.parse(decodeText(bytes)), authorization_id: id });
    // Node would skip what is not hex, and act on other bytes than were sent.
    expect(Buffer.from(value.payload_hex, 'hex').toString('hex')).toBe(value.payload_hex.toLowerCase());
  },
};

export const SENT_FILES = together(
  'a receipt, key or gate request',
  [10, receipt],
  [4, damagedKey],
  [1, foldedKey],
  [10, request],
);
