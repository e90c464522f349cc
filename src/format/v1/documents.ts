import type { Files, StoredFile } from '../../files/stored-file.js';
import type { Observation, Payload, Policy, Profile, TargetConfiguration } from '../../generated/formats.js';
import type { CaseTable } from './cases.js';

/** Documents that whoever made the files has at hand, and that need not be read back from them. */
export interface Known {
  readonly policy: Policy;
  readonly configuration: TargetConfiguration;
  readonly profiles: readonly Profile[];
  readonly observations: readonly Observation[];
}

/** A pack as it was read. A document that is absent or unreadable is undefined. */
export interface Documents extends Partial<Known> {
  readonly files: Files;
  readonly cases?: CaseTable;
  file(path: string): StoredFile | undefined;
  payload(caseId: string): Payload | undefined;
}
