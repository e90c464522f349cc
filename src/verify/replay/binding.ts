import type { ReplayRecord } from '../../generated/formats.js';
import type { DataPath } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { CHARACTERIZATION, CONFIGURATION } from '../../format/v1/layout.js';
import type { Pack } from '../../pack/pack.js';
import { compareReleases } from '../base/release.js';
import { standingsIn } from '../rules/outcome.js';

/** A record of this pack before anything is run. It is made from the pack's own files, since its template could lie. */
export function blankRecord(pack: Pack): ReplayRecord | undefined {
  const { policy, configuration } = pack;
  const [cases, target, observations] = [standingsIn(pack), pack.file(CONFIGURATION), pack.file(CHARACTERIZATION)];
  if (!policy || !configuration || !cases || !target || !observations) return undefined;
  return {
    format: 1,
    outcome: 'not-run',
    reason: undefined,
    target: configuration.target.name,
    release: policy.release,
    target_configuration_digest: target.sha256(),
    characterization_digest: observations.sha256(),
    environment: {},
    cases: cases.map(({ definition, state }) => ({
      case_id: definition.id,
      recorded_state: state,
      replayed_state: 'not_run',
    })),
    endorsement: 'none',
  };
}

export interface Mismatch {
  readonly at: DataPath;
  readonly message: string;
}

/** The first thing in a record that is not the pack's. */
export function mismatchOf(record: ReplayRecord, blank: ReplayRecord): Mismatch | undefined {
  const differing = (['target', 'target_configuration_digest', 'characterization_digest'] as const).find(
    (field) => record[field] !== blank[field],
  );
  // The same observations may have been sealed again as a later release.
  const field = differing ?? (compareReleases(record.release, blank.release) > 0 ? 'release' : undefined);
  if (field) return { at: [field], message: `Its ${field} is ${quote(record[field])}, not ${quote(blank[field])}.` };
  const states = ({ cases }: ReplayRecord): Map<string, string> =>
    new Map(cases.map((each) => [each.case_id, each.recorded_state]));
  const [said, sealed] = [states(record), states(blank)];
  const id = [...sealed.keys(), ...said.keys()].find(
    (each) => (said.get(each) ?? 'not_run') !== (sealed.get(each) ?? 'not_run'),
  );
  if (id === undefined) return undefined;
  const message = `It has ${id} recorded as ${said.get(id) ?? 'nothing'}, and the pack has ${sealed.get(id) ?? 'nothing'}.`;
  return { at: ['cases', [...said.keys()].indexOf(id), 'recorded_state'], message };
}

/** Whether the pack's observations can have changed since the record was made. */
export function mayBeOutdated(record: ReplayRecord, blank: ReplayRecord, pack: Pack): boolean {
  if (record.characterization_digest === blank.characterization_digest) return false;
  if (record.replayed_at === undefined || compareReleases(record.release, blank.release) < 0) return true;
  const made = Date.parse(record.replayed_at);
  // An attachment or a recorded observation can be added at any time, and does not say when.
  return (pack.observations ?? []).some(
    ({ case_id, finished_at, attachments }) =>
      Date.parse(finished_at) >= made || attachments.length > 0 || !pack.payload(case_id)?.trial,
  );
}
