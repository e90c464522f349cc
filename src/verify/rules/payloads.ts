import { isAttachment, PAYLOADS } from '../../format/v1/layout.js';
import type { RuleInfo } from '../../model/finding.js';
import {
  boundFiles,
  changedPayloads,
  MISSING_PAYLOAD,
  missingPayloads,
  ORPHANED,
  orphanedPayloads,
  PAYLOAD_CHANGED,
} from '../../pack/bindings.js';
import type { StoredFile } from '../../files/stored-file.js';
import { type Control, type Forger, onSources, text } from '../controls/forger.js';
import { withByteChanged } from '../controls/on-files.js';
import { defineInspection, type Inspection } from '../inspection.js';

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

export const PAYLOAD_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: ({ pack }) => missingPayloads(pack),
    controls: [
      onBoundFile('payload-removed', MISSING_PAYLOAD, false, () => undefined),
      onBoundFile('attachment-removed', MISSING_PAYLOAD, true, () => undefined),
    ],
  }),
  defineInspection({
    run: ({ pack }) => changedPayloads(pack),
    afterHashing: true,
    controls: [
      onBoundFile('payload-edited', PAYLOAD_CHANGED, false, withByteChanged),
      onBoundFile('attachment-edited', PAYLOAD_CHANGED, true, withByteChanged),
    ],
  }),
  defineInspection({
    run: ({ pack }) => orphanedPayloads(pack),
    controls: [
      onSources('payload-planted', ORPHANED, (forger) =>
        forger.rehashed([`${PAYLOADS}${forger.word()}.json`, text('{}')]),
      ),
    ],
  }),
];
