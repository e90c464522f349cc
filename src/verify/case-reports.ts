// Each case of a pack, as the reports show it.
import { longestFor } from '../format/v1/acceptance.js';
import { exposureOf } from '../format/v1/exposure.js';
import type { CaseReport } from '../model/report.js';
import type { Pack } from '../pack/pack.js';
import { acceptancesOf, timeLeft } from './acceptances.js';
import { briefCause } from './brief-cause.js';
import { standingsIn } from './rules/outcome.js';

export function caseReports(pack: Pack, now: Date): CaseReport[] {
  return (standingsIn(pack) ?? []).map(({ definition, state, observation, acceptance }) => {
    const accepted = acceptance !== undefined && timeLeft(acceptance, now) > 0;
    const live = acceptancesOf(definition.id, pack.policy?.accept).filter((each) => timeLeft(each, now) > 0);
    const payload = pack.payload(definition.id);
    const exposure = state === 'fail' ? exposureOf(payload) : undefined;
    return {
      case_id: definition.id,
      result_state: state,
      accepted,
      acceptance,
      leaks: (exposure?.leaks ?? []).map((leak) => ({ ...leak, accepted: longestFor(live, leak.id) !== undefined })),
      definition,
      observation,
      brief: exposure && briefCause(exposure, observation?.reason),
      facts: payload?.trial?.facts,
    };
  });
}
