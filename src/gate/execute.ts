import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { AuthorizationState, GateRequest, GateRun } from '../generated/formats.js';
import { messageOf } from '../model/errors.js';
import { findActuator } from './actuators.js';
import { claim, inspect, isInTime } from './authorization.js';
import { type Denial, mismatchOf, stateDenial } from './decision.js';
import { jsonText } from './documents.js';
import { NO_EFFECT, observeEffect } from './effect.js';
import { createExclusively } from './files.js';
import { requireId } from './ids.js';
import type { Submission } from './request.js';
import { EVIDENCE, type Store } from './store.js';

export interface Run {
  readonly id: string;
  /** Told of what went wrong after the decision, which it must not hide. */
  readonly warn: (message: string) => void;
}

type Outcome = Pick<
  GateRun,
  'authorization_state_before' | 'authorization_state_after' | 'decision' | 'deny_reason' | 'actuation' | 'detail'
>;

function denied({ reason, detail }: Denial, before: AuthorizationState, after = before): Outcome {
  return {
    authorization_state_before: before,
    authorization_state_after: after,
    decision: 'DENY',
    deny_reason: reason,
    actuation: 'NOT_ATTEMPTED',
    detail,
  };
}

function allowed(actuation: 'SUCCEEDED' | 'FAILED', detail: string | null): Outcome {
  return {
    authorization_state_before: 'ISSUED',
    authorization_state_after: 'CONSUMED',
    decision: 'ALLOW',
    deny_reason: null,
    actuation,
    detail,
  };
}

/** Undefined once this run holds the claim. No claim is ever removed, so a failure here cannot lead to two actions. */
async function claimDenial(store: Store, id: string, run: Run): Promise<Outcome | undefined> {
  let failure: Denial | undefined;
  try {
    if (await claim(store, id, { state: 'CONSUMED', run_id: run.id })) return undefined;
  } catch (error) {
    failure = { reason: 'CLAIM_FAILED', detail: messageOf(error) };
  }
  const { state } = await inspect(store, id);
  return denied(failure ?? stateDenial(state), 'ISSUED', state);
}

async function decideAndAct(store: Store, request: GateRequest, run: Run): Promise<Outcome> {
  const { state, authorization, detail } = await inspect(store, request.authorization_id);
  if (state !== 'ISSUED' || !authorization) return denied(stateDenial(state, detail), state);
  const mismatch = mismatchOf(request, authorization);
  if (mismatch) return denied(mismatch, state);
  const { value: act, fault } = await findActuator(store, request);
  if (!act) return denied({ reason: 'RESOURCE_MISMATCH', detail: fault }, state);
  const lost = await claimDenial(store, request.authorization_id, run);
  if (lost) return lost;
  // A slow disk or a paused process must not carry an action past the expiry.
  if (!isInTime(authorization)) return denied(stateDenial('EXPIRED'), state, 'CONSUMED');
  try {
    await act(request, run.id);
    return allowed('SUCCEEDED', null);
  } catch (error) {
    return allowed('FAILED', messageOf(error));
  }
}

async function malformed(store: Store, fault: string, id: string | undefined): Promise<Outcome> {
  const state = id === undefined ? 'ABSENT' : (await inspect(store, id)).state;
  return denied({ reason: 'MALFORMED_REQUEST', detail: `The request is malformed. ${fault}` }, state);
}

/** Each attempt has a file of its own, so that a run id which is used again overwrites nothing. */
async function keepEvidence(store: Store, result: GateRun): Promise<void> {
  await store.makeFolder(EVIDENCE);
  const folder = await store.makeFolder(join(EVIDENCE, result.run_id));
  const name = `${result.finished_at.replaceAll(':', '')}-${randomUUID()}.json`;
  await createExclusively(join(folder, name), jsonText(result));
}

/** Decides on one request, and carries it out if it is allowed. */
export async function execute(store: Store, { value, fault, id }: Submission, run: Run): Promise<GateRun> {
  requireId(run.id, 'a run id');
  const { detail, ...outcome } = await (value ? decideAndAct(store, value, run) : malformed(store, fault, id));
  const effect = await observeEffect(store).catch((error: unknown) => {
    run.warn(`The protected file could not be read, and is reported as not seen: ${messageOf(error)}`);
    return NO_EFFECT;
  });
  const result: GateRun = {
    format: 1,
    run_id: run.id,
    authorization_id: id ?? null,
    ...outcome,
    ...effect,
    detail,
    finished_at: new Date().toISOString(),
  };
  await keepEvidence(store, result).catch((error: unknown) => {
    run.warn(`This result could not be stored in ${EVIDENCE}: ${messageOf(error)}`);
  });
  return result;
}
