// Seals a target again with other payloads, for evidence that the synthetic model does not give.
import { evidenceOf } from '../../src/pack/case-evidence.js';
import { evidenceIn, rewriting, sealEvidence } from '../../src/seal/sealing.js';
import { loadDeclaration } from '../../src/targets/load.js';
import { statementOf } from '../../src/trial/statement.js';

const PRODUCER = { producer: 'test', identity: 'test', credentialClass: 'none', limitations: [] };

/** `change` gives a payload's new `trial` or `revision`. Its claim is then worked out as a trial would. */
export function withPayloads(folder, change, options = {}) {
  return rewriting(folder, async (pack) => {
    const evidence = [...evidenceIn(pack).keys()].map((id) => {
      const payload = { ...pack.payload(id), ...change(id) };
      const result = { action: 'Look.', expected: 'Nothing is found.', observed: 'nothing', trial: payload.trial };
      const statement = statementOf(result, PRODUCER, 'nothing', new Date(0));
      return [id, evidenceOf({ ...payload, claim: { ...payload.claim, ...statement } })];
    });
    return sealEvidence(await loadDeclaration(folder), new Map(evidence), options);
  });
}

export const RAN = { control: 'positive', action: 'Run.', expected: 'allowed', observed: 'allowed' };
const LOOK = { control: 'negative', action: 'Look.', expected: 'denied' };
export const REFUSED = { ...LOOK, observed: 'denied', worked_without_sandbox: true };
export const UNKNOWN = { ...LOOK, observed: 'unknown', detail: 'The time ran out.' };
export const unnamed = (detail, action = 'Pry.') => ({ ...LOOK, action, observed: 'allowed', detail });

export function leaking(...ids) {
  const leaks = ids.map((id) => ({ id, message: `${id} is in reach.`, fix: 'Keep it out.' }));
  return { ...LOOK, observed: 'allowed', detail: 'Secrets are in reach.', leaks };
}
