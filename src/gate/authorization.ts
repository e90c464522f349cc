// An authorization has two files, and each is created once and never changed: its record, and the claim that ends it.
// Use and revocation compete for the same claim, so they cannot both succeed.
import { join } from 'node:path';
import type { AuthorizationState, GateAuthorization, GateClaim } from '../generated/formats.js';
import { isGateAuthorization, isGateClaim } from '../generated/gate-validators.cjs';
import { BoundaryError } from '../model/errors.js';
import { sha256 } from '../files/stored-file.js';
import { type Checked, jsonText, readDocument } from './documents.js';
import { createExclusively } from './files.js';
import { type Operation, requireId, requireOperation } from './ids.js';
import { CONSUMED, ISSUED, type Store } from './store.js';

export interface Inspection {
  readonly authorization_id: string;
  readonly state: AuthorizationState;
  readonly authorization: GateAuthorization | null;
  readonly claim: GateClaim | null;
  /** What is wrong with the record. */
  readonly detail: string | null;
}

export interface Grant extends Operation {
  readonly authorization_id: string;
  readonly payload: Buffer;
  readonly expires?: Date;
}

async function readRecord(store: Store, id: string): Promise<Checked<GateAuthorization> | undefined> {
  if (!(await store.isFolder(ISSUED))) return { fault: `${ISSUED} is missing, or is not a plain folder.` };
  const record = await readDocument(store.path(ISSUED, `${id}.json`), isGateAuthorization);
  // A copied record ends up here, and so does another letter case on a file system that ignores it.
  if (record?.value && record.value.authorization_id !== id) return { fault: 'It was issued under another id.' };
  return record;
}

export function isInTime({ expires_at }: GateAuthorization): boolean {
  return expires_at === undefined || Date.now() < Date.parse(expires_at);
}

function stateOf(record: Checked<GateAuthorization> | undefined, claim?: Checked<GateClaim>): AuthorizationState {
  if (claim) return claim.value?.state ?? 'CONSUMED';
  if (!record) return 'ABSENT';
  if (!record.value) return 'INVALID';
  return isInTime(record.value) ? 'ISSUED' : 'EXPIRED';
}

export async function inspect(store: Store, id: string): Promise<Inspection> {
  requireId(id, 'an authorization id');
  const record = await readRecord(store, id);
  const claim = await readDocument(store.path(CONSUMED, `${id}.claim`), isGateClaim);
  return {
    authorization_id: id,
    state: stateOf(record, claim),
    authorization: record?.value ?? null,
    claim: claim?.value ?? null,
    detail: record?.fault ?? null,
  };
}

/** True for the one caller that ended the authorization, once that is on disk. */
export async function claim(store: Store, id: string, how: Pick<GateClaim, 'state' | 'run_id'>): Promise<boolean> {
  const content: GateClaim = { format: 1, authorization_id: id, ...how, claimed_at: new Date().toISOString() };
  return createExclusively(join(await store.folder(CONSUMED), `${id}.claim`), jsonText(content));
}

export async function issue(store: Store, grant: Grant): Promise<GateAuthorization> {
  const { authorization_id: id, action, resource_id } = grant;
  requireOperation(grant);
  const folder = await store.folder(ISSUED);
  const record: GateAuthorization = {
    format: 1,
    authorization_id: id,
    action,
    resource_id,
    payload_sha256: sha256(grant.payload),
    issued_at: new Date().toISOString(),
    expires_at: grant.expires?.toISOString(),
  };
  const unused = (await inspect(store, id)).state === 'ABSENT';
  if (unused && (await createExclusively(join(folder, `${id}.json`), jsonText(record)))) return record;
  const message = `${id} was issued before, and stays ${(await inspect(store, id)).state}.`;
  throw new BoundaryError('refused', message, 'Issue it under a new id. An id is never used twice.');
}

/** Gives the state afterwards, which is REVOKED unless the id is unknown or was used first. */
export async function revoke(store: Store, id: string): Promise<Inspection> {
  if ((await inspect(store, id)).state !== 'ABSENT') await claim(store, id, { state: 'REVOKED' });
  return inspect(store, id);
}
