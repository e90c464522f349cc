import type { GateActuator, GateRequest } from '../generated/formats.js';
import { isGateActuator } from '../generated/gate-validators.cjs';
import { BoundaryError } from '../model/errors.js';
import { sha256 } from '../files/stored-file.js';
import { check, type Checked, jsonText, readDocument } from './documents.js';
import { FILE_OPERATION, writeEffect } from './effect.js';
import { replaceFile } from './files.js';
import { type Operation, requireOperation } from './ids.js';
import { ACTUATORS, type Store } from './store.js';

/** Carries out a request that was allowed, and throws if it fails. */
export type Actuator = (request: GateRequest, runId: string) => Promise<void>;

function isSame(a: Operation, b: Operation): boolean {
  return a.action === b.action && a.resource_id === b.resource_id;
}

// A file for each, so that setting one cannot lose another.
function pathOf(store: Store, { action, resource_id }: Operation): string {
  return store.path(ACTUATORS, `${sha256(JSON.stringify([action, resource_id]))}.json`);
}

export function checkedActuator(settings: Omit<GateActuator, 'format'>): GateActuator {
  requireOperation(settings);
  const { value, fault } = check({ format: 1, ...settings }, isGateActuator);
  if (value) return value;
  throw new BoundaryError('usage', `The actuator cannot be used. ${fault}`, 'Correct it, and run gate init again.');
}

export async function setActuator(store: Store, actuator: GateActuator): Promise<void> {
  await store.makeFolder(ACTUATORS);
  await replaceFile(pathOf(store, actuator), jsonText(actuator));
}

/** The owner's command for this action on this resource, or else the built-in one that writes the protected file. */
export async function findActuator(store: Store, operation: Operation): Promise<Checked<Actuator>> {
  const stored = await readDocument(pathOf(store, operation), isGateActuator);
  if (!stored) {
    if (!isSame(operation, FILE_OPERATION)) return { fault: 'The gate has no actuator for that action and resource.' };
    return { value: ({ payload_hex }) => writeEffect(store, Buffer.from(payload_hex, 'hex')) };
  }
  const { value: actuator } = stored;
  if (!actuator || !isSame(actuator, operation) || !(await store.isFolder(ACTUATORS))) {
    return { fault: 'The actuator for that action and resource is damaged. The owner can set it again.' };
  }
  const { runActuator } = await import('./command-actuator.js');
  return { value: (request, runId) => runActuator(store, actuator, request, runId) };
}
