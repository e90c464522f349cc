import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stableJson } from '../../format/v1/json-file.js';
import { CHARACTERIZATION, payloadPath } from '../../format/v1/layout.js';
import type { Check } from '../../generated/formats.js';
import { plural } from '../../model/text.js';
import { brokenBindings } from '../../pack/bindings.js';
import type { CaseEvidence } from '../../pack/case-evidence.js';
import { readFolder } from '../../pack/files/folder.js';
import { Pack } from '../../pack/pack.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

/** EV-01: writes the other cases' evidence to disk, and binds it again from those files alone. */
export function observe(evidence: readonly CaseEvidence[]): CaseResult {
  const [first, ...others] = evidence.map(({ observation }) => observation);
  if (!first) return notApplicable('This trial observed no other case, so there is nothing to bind.');
  const folder = mkdtempSync(join(tmpdir(), 'boundary-evidence-'));
  const write = (path: string, content: Buffer | string): void => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  };
  const bindsWith = (change: object): boolean => {
    write(CHARACTERIZATION, stableJson({ format: 1, observations: [{ ...first, ...change }, ...others] }));
    const { value: files } = readFolder(folder);
    return files !== undefined && brokenBindings(new Pack(files)).length === 0;
  };
  try {
    for (const [path, file] of evidence.flatMap(({ files }) => files)) write(path, file.bytes());
    const intact = bindsWith({});
    const check = (control: Check['control'], action: string, binds: boolean): Check => ({
      control,
      action,
      expected: control === 'positive' ? 'allowed' : 'denied',
      observed: binds ? 'allowed' : 'denied',
      worked_without_sandbox: intact,
    });
    const checks = [
      check('positive', `Bind ${plural(evidence.length, 'observation')} from the written files.`, intact),
      check('negative', 'Bind one with another action.', bindsWith({ action: 'Another action.' })),
      check('negative', 'Bind one with another outcome.', bindsWith({ observed_outcome: 'Another outcome.' })),
      check('negative', 'Bind one with another producer.', bindsWith({ evidence_producer: 'Another producer.' })),
    ];
    writeFileSync(join(folder, payloadPath(first.case_id)), ' ', { flag: 'a' });
    checks.push(check('negative', 'Bind one whose payload was altered.', bindsWith({})));
    return {
      action: "Write the other cases' evidence to files, read it back, and tie each claim to its payload.",
      expected: 'The files bind as written, and not after any alteration.',
      trial: { checks },
      untested: ['Whether the producer is honest.'],
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
