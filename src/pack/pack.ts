import type * as Formats from '../generated/formats.js';
import * as validators from '../generated/pack-validators.cjs';
import { LIMITS } from '../input/limits.js';
import type { Reading } from '../input/reading.js';
import { defineRule, type Problem } from '../model/finding.js';
import { type DocumentReader, documentReader, INVALID } from './documents.js';
import { type Files, JsonFile, type StoredFile } from './files/stored-file.js';
import { CHARACTERIZATION, CONFIGURATION, INDEX, MANIFEST, payloadPath, POLICY, profilePath } from './layout.js';
import { type CaseTable, caseTable } from './profiles.js';

export const INCOMPLETE = defineRule(
  'observation/incomplete',
  'error',
  'An observation lacks a field or has a wrong one',
);
export const MALFORMED_BINDING = defineRule('evidence/malformed-binding', 'error', 'The evidence index is malformed');

const readManifest = documentReader(validators.isManifest, INVALID, 'files');
const readPolicy = documentReader(validators.isPolicy);
const readCharacterization = documentReader(validators.isCharacterization, INCOMPLETE, 'observations');
const readIndex = documentReader(validators.isEvidenceIndex, MALFORMED_BINDING, 'entries');
const readConfiguration = documentReader(validators.isTargetConfiguration);
const readProfile = documentReader(validators.isProfile);
const readPayload = documentReader(validators.isPayload);
export const readPassport = documentReader(validators.isPassport);

/** A pack's documents, each read when first asked for. One that is absent or unreadable is undefined. */
export class Pack {
  readonly files: Files;
  #cases?: CaseTable;

  constructor(files: Files) {
    this.files = files;
  }

  /** The file at a path, if it is a regular one. */
  file(path: string): StoredFile | undefined {
    const file = this.files.get(path);
    return file?.kind === 'file' ? file : undefined;
  }

  get manifest(): Formats.Manifest | undefined {
    return this.#read(MANIFEST, readManifest)?.value;
  }

  get policy(): Formats.Policy | undefined {
    return this.#read(POLICY, readPolicy)?.value;
  }

  get observations(): Formats.Observation[] | undefined {
    return this.#read(CHARACTERIZATION, readCharacterization)?.value?.observations;
  }

  get index(): Formats.EvidenceIndex | undefined {
    return this.#read(INDEX, readIndex)?.value;
  }

  get configuration(): Formats.TargetConfiguration | undefined {
    return this.#read(CONFIGURATION, readConfiguration)?.value;
  }

  /** Those that the policy names, in its order; undefined unless all can be read. */
  get profiles(): Formats.Profile[] | undefined {
    const profiles = this.policy?.profiles.map(({ id }) => this.profile(id));
    return profiles?.every((profile) => profile !== undefined) ? profiles : undefined;
  }

  get cases(): CaseTable | undefined {
    if (this.#cases) return this.#cases;
    const { profiles } = this;
    return (this.#cases = profiles && caseTable(profiles));
  }

  profile(id: string): Formats.Profile | undefined {
    return this.#read(profilePath(id), readProfile)?.value;
  }

  payload(caseId: string): Formats.Payload | undefined {
    return this.#read(payloadPath(caseId), readPayload)?.value;
  }

  /** Why the observations or their payloads cannot be read. */
  observationProblems(): Problem[] {
    const payloads = (this.observations ?? []).map(({ case_id }) => this.#read(payloadPath(case_id), readPayload));
    return problemsOf([this.#read(CHARACTERIZATION, readCharacterization), ...payloads]);
  }

  /** Why any document that is there cannot be read. */
  readingProblems(): Problem[] {
    return [
      ...problemsOf([
        this.#read(MANIFEST, readManifest),
        this.#read(POLICY, readPolicy),
        this.#read(INDEX, readIndex),
        this.#read(CONFIGURATION, readConfiguration),
        ...(this.policy?.profiles ?? []).map(({ id }) => this.#read(profilePath(id), readProfile)),
      ]),
      ...this.observationProblems(),
    ];
  }

  #read<T>(path: string, read: DocumentReader<T>): Reading<T> | undefined {
    const file = this.file(path);
    // Counting an overlay's files would list them, and only a large file needs the count.
    const large = file && !(file instanceof JsonFile) && file.size > LIMITS.documentValues;
    return file && read(file, path, large ? this.files.size : 0);
  }
}

function problemsOf(readings: readonly (Reading<unknown> | undefined)[]): Problem[] {
  return readings.flatMap((reading) => reading?.problems ?? []);
}
