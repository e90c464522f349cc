import type { DeclaredCeiling } from '../ceiling/measure/declared.js';
import type { Boundary, Profile, ProfileReference } from '../generated/formats.js';
import type { DataPath } from '../model/finding.js';

export interface DeclaredProfile {
  readonly profile: Profile;
  readonly origin: ProfileReference['origin'];
}

/** All that a target says of itself now: boundary.yml, and the profiles and files that it names. */
export interface Declaration {
  readonly folder: string;
  readonly source: Buffer;
  readonly boundary: Boundary;
  readonly lineOf: (path: DataPath) => number;
  readonly profiles: readonly DeclaredProfile[];
  readonly watched: Readonly<Record<string, string>>;
  /** Outside the target digest, so that a change of MCP servers makes only the ceiling stale. */
  readonly ceiling?: DeclaredCeiling;
}
