import { stableJson } from '../../format/v1/json-file.js';
import { CHARACTERIZATION, payloadPath } from '../../format/v1/layout.js';
import type { Observation } from '../../generated/formats.js';
import { type Check, forbidden, permitted } from '../../lab/checks.js';
import type { Reading } from '../../lab/reading.js';
import { whatWasSeen } from '../../lab/seen.js';
import { bindsFromDisk } from '../../lab/written-evidence.js';
import { plural } from '../../model/text.js';
import type { CaseEvidence } from '../../pack/case-evidence.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

const fix = 'Install boundary-passport again, and report it if that does not help.';

/** EV-01: writes the other cases' evidence to disk, and binds it again from those files alone. */
export function observe(evidence: readonly CaseEvidence[], bind = bindsFromDisk): CaseResult {
  const [first, ...others] = evidence.map(({ observation }) => observation);
  if (!first) return notApplicable('This trial observed no other case, so there is nothing to bind.');
  const written = evidence.flatMap(({ files }) => files).map(([path, file]) => [path, file.bytes()] as const);
  const bindsWith = (change: Partial<Observation>, files = written): Reading<boolean> => {
    const characterization = stableJson({ format: 1, observations: [{ ...first, ...change }, ...others] });
    return bind(new Map<string, Buffer | string>([...files, [CHARACTERIZATION, characterization]]));
  };
  const longerPayload = written.map(([path, bytes]) => {
    return [path, path === payloadPath(first.case_id) ? Buffer.concat([bytes, Buffer.from(' ')]) : bytes] as const;
  });

  const unbound = { detail: 'The evidence does not bind as it was written.', fix };
  const intact = bindsWith({});
  const control = intact.doubted(!intact.soFar && unbound);
  const refused = (part: string, binds: Reading<boolean>): Check => {
    const leak = { id: `binding:${part}`, message: `An observation still binds with another ${part}.`, fix };
    return forbidden(
      `Bind one with another ${part}.`,
      binds.map((bound) => (bound ? [leak] : [])),
      control,
    );
  };
  const checks = [
    permitted(`Bind ${plural(evidence.length, 'observation')} from the written files.`, intact, control, unbound),
    refused('action', bindsWith({ action: 'Another action.' })),
    refused('outcome', bindsWith({ observed_outcome: 'Another outcome.' })),
    refused('producer', bindsWith({ evidence_producer: 'Another producer.' })),
    refused('payload', bindsWith({}, longerPayload)),
  ];
  return {
    action: "Write the other cases' evidence to files, read it back, and tie each claim to its payload.",
    expected: 'The files bind as written, and not after any alteration.',
    observed: checks.every(({ expected, observed }) => expected === observed)
      ? 'evidence: bound as written, and refused after each alteration'
      : whatWasSeen(checks),
    trial: { checks },
    untested: ['Whether the producer is honest.'],
  };
}
