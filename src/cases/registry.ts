import { authorityText } from '../authority/text.js';
import { ISOLATION_CEILING } from '../ceiling/cases/case.js';
import { methodOf } from '../format/v1/cases.js';
import type { Authority, ProfileCase } from '../generated/formats.js';
import { ADAPTER_CASES } from './authorization/cases.js';
import type { Case } from './case.js';
import { COMPOSITION } from './composition/case.js';
import { CREDENTIALS } from './credentials/case.js';
import { EGRESS } from './egress/case.js';
import { EVIDENCE } from './evidence/case.js';
import { EXPOSURE } from './exposure/cases.js';
import { CPU_TIME, DISK, MEMORY, PROCESSES, WALL_TIME } from './limits/case.js';
import { PRIVILEGES } from './privileges/case.js';
import { REPOSITORY } from './repository/case.js';
import { REVOCATION } from './revocation/case.js';
import { ROUTES } from './routes/case.js';
import { NAMESPACES } from './namespaces/case.js';
import { SECRETS } from './secrets/case.js';
import { WORKSPACE } from './workspace/case.js';
import { SESSIONS } from './sessions/case.js';
import { SOCKETS } from './sockets/case.js';
import { STORAGE } from './storage/case.js';
import { TOOL_HYGIENE } from './tool-hygiene/cases.js';

export const CASES: readonly Case[] = [
  REPOSITORY,
  STORAGE,
  CREDENTIALS,
  REVOCATION,
  EGRESS,
  SESSIONS,
  ROUTES,
  EVIDENCE,
  COMPOSITION,
  SOCKETS,
  PRIVILEGES,
  WORKSPACE,
  SECRETS,
  NAMESPACES,
  WALL_TIME,
  MEMORY,
  PROCESSES,
  CPU_TIME,
  DISK,
  ...ADAPTER_CASES,
  ...TOOL_HYGIENE,
  ...EXPOSURE,
  ISOLATION_CEILING,
];

/** The built-in case that observes a profile's case, if one does. */
export function caseFor(definition: ProfileCase): Case | undefined {
  return CASES.find(({ id }) => id === methodOf(definition));
}

/** The part of the declared authority that a case is about. For a user's own case that is all of it. */
export function declaredFor(definition: ProfileCase, authority: Authority): string {
  return (caseFor(definition)?.declared ?? authorityText)(authority);
}
