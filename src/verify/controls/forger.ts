import { deferred, overlay } from '../../files/overlay.js';
import { type Files, MemoryFile, type StoredFile } from '../../files/stored-file.js';
import { dataFiles, type Sources } from '../../format/v1/data-files.js';
import type { Known } from '../../format/v1/documents.js';
import { JsonFile } from '../../format/v1/json-file.js';
import {
  CHARACTERIZATION,
  CHECKSUMS,
  CONFIGURATION,
  MANIFEST,
  payloadPath,
  PAYLOADS,
  POLICY,
  README,
} from '../../format/v1/layout.js';
import { withManifest } from '../../format/v1/manifest.js';
import { passportOf } from '../../format/v1/passport.js';
import type { Observation, Payload } from '../../generated/formats.js';
import type { RuleInfo } from '../../model/finding.js';
import { Pack, payloadSources } from '../../pack/pack.js';
import type { Beside, Evidence } from '../evidence.js';

export type Change = readonly [path: string, file: StoredFile | undefined];

export interface Control {
  readonly id: string;
  readonly rule: RuleInfo;
  /** The corrupted copy, or undefined if this pack has nothing of the kind to corrupt. */
  readonly corrupt: (forger: Forger) => Evidence | undefined;
  /** It leaves the pack's files alone, so it costs the same on the whole pack as on an excerpt. */
  readonly besidePack?: boolean;
  /** What it corrupts may be broken already, so it is left out if the inspection of its rule has found anything. */
  readonly needsCleanStart?: boolean;
}

/** An observation whose payload is as it says. */
export interface Victim {
  readonly observation: Observation;
  readonly payload: Payload;
}

export function text(content: string): StoredFile {
  return new MemoryFile(() => content);
}

export function json(value: unknown): StoredFile {
  return new JsonFile(() => value);
}

const PLAIN_README = text('# Evidence pack\n');

function isSource(path: string): boolean {
  return path === POLICY || path === CONFIGURATION || path === CHARACTERIZATION || path.startsWith('profile/');
}

/** Makes altered copies of some evidence in memory. A file of a copy is written out only if a rule reads it. */
export class Forger {
  readonly evidence: Evidence;
  readonly pack: Pack;
  /** Undefined unless the pack's documents can all be read. */
  readonly sources?: Sources;
  readonly victims: readonly Victim[];
  random: () => number;

  constructor(evidence: Evidence, random: () => number) {
    const { pack } = evidence;
    const { configuration, policy, profiles, observations } = pack;
    this.evidence = evidence;
    this.pack = pack;
    this.random = random;
    this.sources = configuration &&
      policy &&
      profiles &&
      observations && { configuration, policy, profiles, observations, ...payloadSources(pack.files) };
    this.victims = (this.sources?.observations ?? []).flatMap((observation) => {
      const payload = pack.payload(observation.case_id);
      const agrees =
        payload?.claim.case_id === observation.case_id && payload.claim.result_state === observation.result_state;
      return agrees && pack.cases?.has(observation.case_id) ? [{ observation, payload }] : [];
    });
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.random() % items.length];
  }

  /** A word that is in no pack, so that a finding about it is new. */
  word(): string {
    return `x${this.random().toString(36)}`;
  }

  digest(): string {
    return this.random().toString(16).padStart(8, '0').repeat(8);
  }

  caseId(): string {
    return `${this.word().toUpperCase()}-99`;
  }

  /** The files changed, and nothing made to match. */
  tampered(...changes: Change[]): Evidence {
    return { ...this.evidence, pack: new Pack(overlay(this.pack.files, changes)) };
  }

  /** The files changed, with manifest, checksums and passport made to match, so that only a deeper rule can object. */
  rehashed(...changes: Change[]): Evidence {
    const files = overlay(this.pack.files, changes);
    const known = (path: string): StoredFile | undefined =>
      path === MANIFEST || path === CHECKSUMS ? undefined : files.get(path);
    const sources = changes.some(([path]) => isSource(path)) ? undefined : this.sources;
    return this.withPassport(
      deferred(known, () => withManifest(files)),
      sources,
    );
  }

  withPassport(files: Files, known?: Known): Evidence {
    const pack = new Pack(files, known);
    const beside = this.evidence.beside && {
      declaration: this.evidence.beside.declaration,
      passport: new JsonFile(() => passportOf(pack)),
    };
    return { ...this.evidence, pack, beside };
  }

  /** Every derived file made again from changed sources, as a dishonest seal would. */
  resealed(change: Partial<Sources>, ...changes: Change[]): Evidence | undefined {
    if (!this.sources) return undefined;
    const payloads = changes.length > 0 ? overlay(this.pack.files, changes) : this.pack.files;
    const sources = { ...this.sources, ...payloadSources(payloads), ...change };
    // Where a source is unchanged its file stays, with all that has been read from it.
    const kept = (path: string): boolean =>
      (path === CONFIGURATION && !change.configuration) ||
      (path === POLICY && !change.policy) ||
      (path.startsWith('profile/') && !change.profiles) ||
      path.startsWith(PAYLOADS);
    const derive = (): Files =>
      withManifest(overlay(payloads, [...dataFiles(sources).filter(([path]) => !kept(path)), [README, PLAIN_README]]));
    return this.withPassport(
      deferred((path) => (kept(path) ? payloads.get(path) : undefined), derive),
      sources,
    );
  }

  /** One observation changed and resealed. Its payload stays as it was. */
  misreported(
    { observation }: Victim,
    change: object,
    more: Partial<Sources> = {},
    ...changes: Change[]
  ): Evidence | undefined {
    const observations = this.sources?.observations.map((other) =>
      other === observation ? { ...other, ...change } : other,
    );
    return this.resealed({ observations, ...more }, ...changes);
  }

  /** One observation and its payload changed alike, and resealed. */
  rewritten(
    victim: Victim,
    change: Partial<Payload['claim']>,
    trial?: Payload['trial'],
    more?: Partial<Sources>,
  ): Evidence | undefined {
    const claim = { ...victim.payload.claim, ...change };
    const payload = new JsonFile(() => ({ format: 1, claim, trial }), JSON.stringify);
    const digested = { ...change, evidence_digest: payload.sha256() };
    return this.misreported(victim, digested, more, [payloadPath(claim.case_id), payload]);
  }

  withBeside(change: Beside): Evidence | undefined {
    return this.evidence.beside && { ...this.evidence, beside: { ...this.evidence.beside, ...change } };
  }
}

/** A control that needs an observation to corrupt. */
export function onVictim(
  id: string,
  rule: RuleInfo,
  corrupt: (forger: Forger, victim: Victim, sources: Sources) => Evidence | undefined,
  fits: (victim: Victim, forger: Forger) => boolean = () => true,
): Control {
  return {
    id,
    rule,
    corrupt(forger) {
      const victim = forger.pick(forger.victims.filter((candidate) => fits(candidate, forger)));
      return victim && forger.sources && corrupt(forger, victim, forger.sources);
    },
  };
}

/** A control that needs the pack's documents to be readable. */
export function onSources(
  id: string,
  rule: RuleInfo,
  corrupt: (forger: Forger, sources: Sources) => Evidence | undefined,
): Control {
  return { id, rule, corrupt: (forger) => forger.sources && corrupt(forger, forger.sources) };
}
