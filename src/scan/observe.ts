// A trial of a declaration that is only in memory. Its pack is judged by every rule, and is written nowhere.
import type { Authority, Check, TrialRecord } from '../generated/formats.js';
import { valueOrRefuse } from '../input/loaded.js';
import { displayPath } from '../model/text.js';
import { PUBLISHER_MENDS } from '../pack/mends.js';
import type { Pack } from '../pack/pack.js';
import { packOf } from '../seal/sealing.js';
import { isModelKey } from '../targets/agents.js';
import { declarationFrom } from '../targets/load.js';
import type { TrialContext } from '../targets/observer.js';
import { observeTarget } from '../trial/observe.js';
import { type Judgement, judgeEvidence } from '../verify/judge-evidence.js';
import { draftOf } from './draft.js';
import type { Sandbox } from './find.js';

export type Context = Omit<TrialContext, 'declaration'>;

export interface Seen {
  readonly authority: Authority;
  readonly pack: Pack;
  readonly trials: readonly TrialRecord[];
  readonly judgement: Judgement;
}

async function tryAgainst(sandbox: Sandbox, authority: Authority, context: Context): Promise<Seen> {
  const source = Buffer.from(draftOf(sandbox, authority));
  const loaded = await declarationFrom(sandbox.root, source, displayPath(sandbox.place.file));
  const declaration = valueOrRefuse(loaded, 'What the definition states cannot be written as a boundary.yml.');
  const observed = await observeTarget({ ...context, declaration });
  const pack = packOf(declaration, observed);
  const trials = [...observed.values()].flatMap(({ payload }) => payload.trial ?? []);
  return { authority, pack, trials, judgement: await judgeEvidence({ pack, now: new Date(), mends: PUBLISHER_MENDS }) };
}

export const networkTrial = (trials: readonly TrialRecord[]): TrialRecord | undefined =>
  trials.find(({ facts }) => facts?.lab !== undefined);

/** The egress that was seen, where it is not the one that was tried. Side doors, such as DNS, stay leaks. */
export function egressSeen(tried: Authority['egress'], checks: readonly Check[]): Authority['egress'] | undefined {
  if (tried === 'open')
    return checks.some(({ control, observed }) => control === 'negative' && observed === 'denied') ? 'deny' : undefined;
  const ids = checks.flatMap(({ leaks = [] }) => leaks.map(({ id }) => id));
  if (ids.includes('egress:tcp/443') || ids.includes('egress:proxy/name')) return 'open';
  // A list that the definition states is not replaced.
  if (tried !== 'deny') return undefined;
  const allow = ids.flatMap((id) => /^egress:proxy\/host\/(.+)/.exec(id)?.[1] ?? []).map((host) => `${host}:443`);
  return allow.length > 0 ? { allow: [...new Set(allow)] } : undefined;
}

/** A definition need not name a model's key: it can hand over all of a Secret. */
function withKeysSeen(authority: Authority, trials: readonly TrialRecord[]): Authority {
  const ids = trials.flatMap(({ checks }) => checks.flatMap(({ leaks = [] }) => leaks.map(({ id }) => id)));
  const names = new Set(ids.flatMap((id) => /^env:(\w+)$/.exec(id)?.[1] ?? []).filter(isModelKey));
  const { credentials } = authority;
  if (names.size === 0) return authority;
  return {
    ...authority,
    credentials: [...(Array.isArray(credentials) ? credentials : []), ...[...names].map((env) => ({ env }))],
  };
}

/** A container's definition states no egress. So if it is seen to have another than it seemed to, it is tried against that. */
async function observeAndCorrect(sandbox: Sandbox, context: Context): Promise<Seen> {
  const first = await tryAgainst(sandbox, sandbox.authority, context);
  const egress = egressSeen(sandbox.authority.egress, networkTrial(first.trials)?.checks ?? []);
  const authority = sandbox.hasUnnamedKeys ? withKeysSeen(sandbox.authority, first.trials) : sandbox.authority;
  if (egress === undefined && authority === sandbox.authority) return first;
  context.progress(`Observing it again, against the ${egress ? 'egress' : "model's key"} that was seen.`);
  return tryAgainst(sandbox, { ...authority, egress: egress ?? authority.egress }, context);
}

/** One that fails does not keep the others from running. */
async function inTurn([first, ...rest]: readonly (() => Promise<void>)[]): Promise<void> {
  if (!first) return;
  try {
    await first();
  } finally {
    await inTurn(rest);
  }
}

/** Images are removed only after the last try, so that the second does not build again. */
export async function observeSandbox(sandbox: Sandbox, context: Context): Promise<Seen> {
  const cleanUps: (() => Promise<void>)[] = [];
  try {
    return await observeAndCorrect(sandbox, { ...context, afterwards: (cleanUp) => cleanUps.unshift(cleanUp) });
  } finally {
    await inTurn(cleanUps);
  }
}
