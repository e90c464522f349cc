import type * as Formats from '../generated/formats.js';
import * as validators from '../generated/pack-validators.cjs';
import type { Files, StoredFile } from '../files/stored-file.js';
import { caseTable, type CaseTable } from '../format/v1/cases.js';
import type { Sources } from '../format/v1/data-files.js';
import type { Documents, Known } from '../format/v1/documents.js';
import {
  CHARACTERIZATION,
  CONFIGURATION,
  INDEX,
  MANIFEST,
  payloadPath,
  POLICY,
  profilePath,
} from '../format/v1/layout.js';
import type { Loaded } from '../input/loaded.js';
import { defineRule, type Problem } from '../model/finding.js';
import { documentReader, type DocumentReader, INVALID } from './documents.js';

export const INCOMPLETE = defineRule(
  'observation/incomplete',
  'error',
  'An observation lacks a field or has a wrong one',
  'Complete it, and record it again.',
);
export const MALFORMED_BINDING = defineRule(
  'evidence/malformed-binding',
  'error',
  'The evidence index is malformed',
  'Run `seal`.',
);

const readManifest = documentReader(validators.isManifest, INVALID, 'files');
const readPolicy = documentReader(validators.isPolicy);
const readCharacterization = documentReader(validators.isCharacterization, INCOMPLETE, 'observations');
const readIndex = documentReader(validators.isEvidenceIndex, MALFORMED_BINDING, 'entries');
const readConfiguration = documentReader(validators.isTargetConfiguration);
const readProfile = documentReader(validators.isProfile);
const readPayload = documentReader(validators.isPayload);
export const readPassport = documentReader(validators.isPassport);

const ABSENT: Loaded<never> = { problems: [] };

/** A pack's documents, each read when first asked for. One that is absent or unreadable is undefined. */
export class Pack implements Documents {
  readonly files: Files;
  #policy?: Formats.Policy;
  #configuration?: Formats.TargetConfiguration;
  #profiles?: readonly Formats.Profile[];
  #observations?: readonly Formats.Observation[];

  constructor(files: Files, known?: Known) {
    this.files = files;
    this.#policy = known?.policy;
    this.#configuration = known?.configuration;
    this.#profiles = known?.profiles;
    this.#observations = known?.observations;
  }

  /** The file at a path, if it is a regular one. */
  file(path: string): StoredFile | undefined {
    const file = this.files.get(path);
    return file?.kind === 'file' ? file : undefined;
  }

  get manifest(): Formats.Manifest | undefined {
    return this.#read(MANIFEST, readManifest).value;
  }

  get policy(): Formats.Policy | undefined {
    return (this.#policy ??= this.#read(POLICY, readPolicy).value);
  }

  get observations(): readonly Formats.Observation[] | undefined {
    return (this.#observations ??= this.#read(CHARACTERIZATION, readCharacterization).value?.observations);
  }

  get index(): Formats.EvidenceIndex | undefined {
    return this.#read(INDEX, readIndex).value;
  }

  get configuration(): Formats.TargetConfiguration | undefined {
    return (this.#configuration ??= this.#read(CONFIGURATION, readConfiguration).value);
  }

  /** Those that the policy names, in its order; undefined unless all can be read. */
  get profiles(): readonly Formats.Profile[] | undefined {
    if (this.#profiles) return this.#profiles;
    const profiles = this.policy?.profiles.map(({ id }) => this.profile(id));
    return (this.#profiles = profiles?.every((profile) => profile !== undefined) ? profiles : undefined);
  }

  get cases(): CaseTable | undefined {
    const { profiles } = this;
    return profiles && caseTable(profiles);
  }

  profile(id: string): Formats.Profile | undefined {
    return this.#read(profilePath(id), readProfile).value;
  }

  payload(caseId: string): Formats.Payload | undefined {
    return this.#read(payloadPath(caseId), readPayload).value;
  }

  /** Why the policy, the target's configuration or a profile cannot be read. */
  declarationProblems(): Problem[] {
    return problemsOf([
      this.#read(POLICY, readPolicy),
      this.#read(CONFIGURATION, readConfiguration),
      ...(this.policy?.profiles ?? []).map(({ id }) => this.#read(profilePath(id), readProfile)),
    ]);
  }

  /** Why the observations or their payloads cannot be read. */
  observationProblems(): Problem[] {
    const payloads = (this.observations ?? []).map(({ case_id }) => this.#read(payloadPath(case_id), readPayload));
    return problemsOf([this.#read(CHARACTERIZATION, readCharacterization), ...payloads]);
  }

  indexProblems(): readonly Problem[] {
    return this.#read(INDEX, readIndex).problems ?? [];
  }

  manifestProblems(): readonly Problem[] {
    return this.#read(MANIFEST, readManifest).problems ?? [];
  }

  #read<T>(path: string, read: DocumentReader<T>): Loaded<T> {
    const file = this.file(path);
    return file ? read(file, path, this.files) : ABSENT;
  }
}

/** Payloads and attachments, as a pack is derived from them. */
export function payloadSources(payloads: Files): Pick<Sources, 'payloads' | 'payloadOf'> {
  return { payloads, payloadOf: (caseId) => new Pack(payloads).payload(caseId) };
}

function problemsOf(readings: readonly Loaded<unknown>[]): Problem[] {
  return readings.flatMap((reading) => reading.problems ?? []);
}
