import { isGateRequest } from '../generated/gate-validators.cjs';
import { BoundaryError } from '../model/errors.js';
import { quote } from '../model/text.js';

// The request's schema is the one definition of an id and of a name.
const WELL_FORMED = { authorization_id: 'A', action: 'A', resource_id: 'A', payload_hex: '' };

/** An id is used as a file's name, so it has no separator and cannot be . or .. */
export function isId(value: unknown): value is string {
  return isGateRequest({ ...WELL_FORMED, authorization_id: value });
}

export function requireId(value: string, what: string): void {
  if (isId(value)) return;
  const fix = 'Use 1 to 128 letters, digits, dots, dashes and underscores, and start with a letter or a digit.';
  throw new BoundaryError('usage', `${quote(value)} cannot be ${what}.`, fix);
}

/** What an authorization and an actuator are both for. */
export interface Operation {
  readonly action: string;
  readonly resource_id: string;
}

export function requireOperation({ action, resource_id }: Operation): void {
  for (const name of [action, resource_id]) {
    if (isGateRequest({ ...WELL_FORMED, action: name })) continue;
    const fix = 'Use 1 to 256 printable ASCII characters, with no space at either end.';
    throw new BoundaryError('usage', `${quote(name)} cannot name an action or a resource.`, fix);
  }
}

export function payloadFromHex(hex: string): Buffer {
  if (isGateRequest({ ...WELL_FORMED, payload_hex: hex })) return Buffer.from(hex, 'hex');
  const fix = 'Give pairs of hex digits, such as 48454c4c4f, with no 0x or spaces, for 1 MiB at most.';
  throw new BoundaryError('usage', `${quote(hex)} is not a payload in hex.`, fix);
}
