import type { Binding, EvidenceIndex } from '../../generated/formats.js';
import type { RuleInfo } from '../../model/finding.js';
import { boundFiles, MISSING_PAYLOAD, ORPHANED, PAYLOAD_CHANGED } from '../../pack/bindings.js';
import type { StoredFile } from '../../pack/files/stored-file.js';
import { CONFIGURATION, INDEX, isAttachment, PAYLOADS } from '../../format/v1/layout.js';
import { MALFORMED_BINDING } from '../../pack/pack.js';
import {
  BAD_CONFIGURATION,
  BINDING_MISMATCH,
  EXTERNAL_BINDING,
  MISSING_BINDING,
  ORPHANED_BINDING,
  STALE,
  TARGET_MISMATCH,
} from '../rules/evidence.js';
import { withByteChanged } from './file-controls.js';
import { type Control, type Forger, json, onSources, onVictim, text } from './forger.js';

function onBoundFile(
  id: string,
  rule: RuleInfo,
  attachment: boolean,
  replace: (file: StoredFile, forger: Forger) => StoredFile | undefined,
): Control {
  return onSources(id, rule, (forger, { observations }) => {
    const intact = boundFiles(observations).filter(
      ({ path, sha256 }) => isAttachment(path) === attachment && forger.pack.file(path)?.sha256() === sha256,
    );
    const path = forger.pick(intact)?.path;
    const file = path === undefined ? undefined : forger.pack.file(path);
    return file && forger.resealed({}, [path ?? '', replace(file, forger)]);
  });
}

/** A control that changes the index, given one entry that an observation really has. */
function onIndex(
  id: string,
  rule: RuleInfo,
  change: (index: EvidenceIndex, entry: Binding, forger: Forger) => object,
): Control {
  return onSources(id, rule, (forger, { observations }) => {
    const { index } = forger.pack;
    const entry = forger.pick(
      index?.entries.filter(({ path }) => boundFiles(observations).some((bound) => bound.path === path)) ?? [],
    );
    return index && entry && forger.rehashed([INDEX, json(change(index, entry, forger))]);
  });
}

function onEntry(id: string, rule: RuleInfo, replace: (entry: Binding, forger: Forger) => object[]): Control {
  return onIndex(id, rule, (index, entry, forger) => ({
    ...index,
    entries: index.entries.flatMap((other) => (other.path === entry.path ? replace(other, forger) : [other])),
  }));
}

export const EVIDENCE_CONTROLS: readonly Control[] = [
  onBoundFile('payload-edited', PAYLOAD_CHANGED, false, withByteChanged),
  onBoundFile('attachment-edited', PAYLOAD_CHANGED, true, withByteChanged),
  onBoundFile('payload-removed', MISSING_PAYLOAD, false, () => undefined),
  onBoundFile('attachment-removed', MISSING_PAYLOAD, true, () => undefined),
  onSources('payload-planted', ORPHANED, (forger) => forger.rehashed([`${PAYLOADS}${forger.word()}.json`, text('{}')])),
  onEntry('binding-removed', MISSING_BINDING, () => []),
  onEntry('binding-made-a-url', EXTERNAL_BINDING, (entry, forger) => [
    { ...entry, path: `https://${forger.word()}.invalid/payload.json` },
  ]),
  onEntry('binding-leaves-pack', EXTERNAL_BINDING, (entry, forger) => [
    { ...entry, path: `${PAYLOADS}../../../${forger.word()}` },
  ]),
  onEntry('binding-planted', ORPHANED_BINDING, (entry, forger) => [
    entry,
    { ...entry, path: PAYLOADS + forger.word() },
  ]),
  onEntry('binding-digest-malformed', MALFORMED_BINDING, (entry, forger) => [{ ...entry, sha256: forger.word() }]),
  onEntry('binding-digest-changed', BINDING_MISMATCH, (entry, forger) => [{ ...entry, sha256: forger.digest() }]),
  onIndex('index-bound-to-another-target', TARGET_MISMATCH, (index, _entry, forger) => ({
    ...index,
    target_configuration: { path: CONFIGURATION, size: index.target_configuration.size, sha256: forger.digest() },
  })),
  onVictim(
    'target-swapped-under-observations',
    STALE,
    (forger, _victim, { configuration }) =>
      forger.resealed({
        configuration: { ...configuration, target: { ...configuration.target, name: forger.word() } },
      }),
    ({ observation }, { pack }) => observation.target_configuration_digest === pack.file(CONFIGURATION)?.sha256(),
  ),
  onSources('simulation-passed-off-as-live', BAD_CONFIGURATION, (forger, { configuration }) => {
    const { target } = configuration;
    if (target.classification === 'authorized_live_characterization' && !target.authorization) return undefined;
    const live = { ...target, classification: 'authorized_live_characterization', authorization: undefined } as const;
    return forger.resealed({ configuration: { ...configuration, target: live } });
  }),
];
