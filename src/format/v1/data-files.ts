import { type Files, MemoryFile, type StoredFile } from '../../files/stored-file.js';
import type { Payload, ReplayRecord } from '../../generated/formats.js';
import { canonicalJson } from '../../model/canonical-json.js';
import { caseTable } from './cases.js';
import type { Known } from './documents.js';
import { evidenceIndex } from './evidence-index.js';
import { JsonFile } from './json-file.js';
import { matrixTable, standings } from './matrix.js';
import { viewerText } from './viewer.js';
import * as layout from './layout.js';

/** All that a pack is a function of. */
export interface Sources extends Known {
  /** Holds at least the payloads and attachments, by their paths in the pack. */
  readonly payloads: Files;
  /** Reads one of them, for a case whose leaks are accepted. */
  readonly payloadOf: (caseId: string) => Payload | undefined;
}

export function sourcesTable({ profiles, observations, policy, payloadOf }: Sources): string {
  return matrixTable(standings(caseTable(profiles), observations, policy.accept, payloadOf));
}

const MATRIX_HEADING = `# Coverage matrix

A case is specified when a profile defines it, executed when its probes ran, and evidenced when an observation and its
payload are in this pack.

`;

/** The files that are data, each made only when it is read. */
export function dataFiles(sources: Sources): [string, StoredFile][] {
  const { configuration, policy, profiles, observations, payloads } = sources;
  const configurationFile = new JsonFile(() => configuration, canonicalJson);
  const characterization = new JsonFile(() => ({ format: 1, observations }));
  const replayTemplate = (): ReplayRecord => ({
    format: 1,
    outcome: 'not-run',
    target: configuration.target.name,
    release: policy.release,
    target_configuration_digest: configurationFile.sha256(),
    characterization_digest: characterization.sha256(),
    environment: {},
    cases: standings(caseTable(profiles), observations, [], sources.payloadOf).map(({ definition, state }) => ({
      case_id: definition.id,
      recorded_state: state,
      replayed_state: 'not_run',
    })),
    endorsement: 'none',
  });
  return [
    [layout.CONFIGURATION, configurationFile],
    [layout.POLICY, new JsonFile(() => policy)],
    [layout.CHARACTERIZATION, characterization],
    [layout.INDEX, new JsonFile(() => evidenceIndex(observations, payloads, configurationFile))],
    [layout.VIEWER, new MemoryFile(() => viewerText(observations, caseTable(profiles)))],
    [layout.MATRIX, new MemoryFile(() => MATRIX_HEADING + sourcesTable(sources))],
    [layout.REPLAY_TEMPLATE, new JsonFile(replayTemplate)],
    ...profiles.map((profile): [string, StoredFile] => [layout.profilePath(profile.id), new JsonFile(() => profile)]),
  ];
}
