import { caseFor, declaredFor } from '../cases/registry.js';
import { targetDigest } from '../declaration/sealed-form.js';
import { type CaseEntry, caseTable } from '../format/v1/cases.js';
import type { Payload } from '../generated/formats.js';
import { type CaseEvidence, claimOf, evidenceOf } from '../pack/case-evidence.js';
import type { CaseResult, Observer, Probes, TrialContext } from '../targets/observer.js';
import { observersFor } from '../targets/kinds.js';
import { prepare } from './prepare.js';
import { type Producer, statementOf } from './statement.js';

export interface Observed extends CaseEvidence {
  readonly payload: Payload;
}

/** Runs every case that there are probes for. It writes nothing into the target. */
export async function observeTarget(context: TrialContext): Promise<Map<string, Observed>> {
  const { declaration, progress, signal } = context;
  const { target, authority } = declaration.boundary;
  const digest = targetDigest(declaration);
  const entries = [...caseTable(declaration.profiles.map(({ profile }) => profile)).values()];
  const observed = new Map<string, Observed>();
  const keep = (entry: CaseEntry, result: CaseResult, by: Producer, started: Date): void => {
    const declared = result.declared ?? declaredFor(entry.definition, authority);
    const claim = claimOf(entry, target, digest, statementOf(result, by, declared, started));
    const payload: Payload = { format: 1, claim, revision: caseFor(entry.definition)?.revision, trial: result.trial };
    observed.set(claim.case_id, { ...evidenceOf(payload), payload });
    progress(`${claim.case_id} ${entry.definition.name}: ${claim.result_state}`);
  };
  const probesOf = ({ definition }: CaseEntry): Probes => caseFor(definition)?.observe ?? {};

  const openers = observersFor(context);
  const observers: Observer[] = [];
  await prepare(context);
  try {
    for (const open of openers) observers.push(await open());
    for (const entry of entries) {
      for (const observer of observers) {
        signal.throwIfAborted();
        const started = new Date();
        const result = await observer.observe(probesOf(entry), caseFor(entry.definition)?.id);
        if (!result) continue;
        keep(entry, result, observer, started);
        break;
      }
    }
  } finally {
    await Promise.all(observers.map((observer) => observer.close()));
  }
  signal.throwIfAborted();

  const others = [...observed.values()];
  const reader = {
    producer: 'boundary-passport trial',
    identity: 'the user who ran the trial',
    credentialClass: 'none',
    limitations: [],
  };
  // A recorded target's trial measures its ceiling alone, and leaves each recorded case as it is.
  for (const entry of target.kind === 'recorded' ? [] : entries) {
    const started = new Date();
    const result = await probesOf(entry).evidence?.(others);
    if (result) keep(entry, result, reader, started);
  }
  return observed;
}
