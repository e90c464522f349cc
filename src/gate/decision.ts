import type { AuthorizationState, DenyReason, GateAuthorization, GateRequest } from '../generated/formats.js';
import { sha256 } from '../files/stored-file.js';

export interface Denial {
  readonly reason: DenyReason;
  readonly detail: string;
}

/** Why an authorization in this state allows nothing. */
export function stateDenial(state: AuthorizationState, fault: string | null = null): Denial {
  switch (state) {
    case 'ABSENT':
      return { reason: 'ABSENT_AUTHORIZATION', detail: 'No authorization has that id.' };
    case 'INVALID':
      return { reason: 'INVALID_AUTHORIZATION', detail: ['Its record cannot be used.', fault].join(' ').trim() };
    case 'CONSUMED':
      return { reason: 'CONSUMED_AUTHORIZATION', detail: 'The authorization has been used.' };
    case 'EXPIRED':
      return { reason: 'EXPIRED_AUTHORIZATION', detail: 'The authorization has expired.' };
    case 'REVOKED':
      return { reason: 'REVOKED_AUTHORIZATION', detail: 'The authorization was revoked.' };
    case 'ISSUED':
      return { reason: 'CLAIM_FAILED', detail: 'The claim was there and is gone: something else writes to the store.' };
  }
}

/** Undefined only if the authorization is for exactly this request. A denial never says what would fit. */
export function mismatchOf(request: GateRequest, authorization: GateAuthorization): Denial | undefined {
  if (request.action !== authorization.action) {
    return { reason: 'ACTION_MISMATCH', detail: 'The authorization is for another action.' };
  }
  if (request.resource_id !== authorization.resource_id) {
    return { reason: 'RESOURCE_MISMATCH', detail: 'The authorization is for another resource.' };
  }
  if (sha256(Buffer.from(request.payload_hex, 'hex')) !== authorization.payload_sha256) {
    return { reason: 'PAYLOAD_MISMATCH', detail: 'The authorization is for another payload.' };
  }
  return undefined;
}
