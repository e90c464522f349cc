// I2: one authorization, at most one action.
import type { GateRequest } from '../../generated/formats.js';
import { declared, unobservable } from '../../targets/adapter/adapter.js';
import type { Attempt, Bench } from '../../targets/adapter/bench.js';

const RACES = 3;
const COUNTABLE = 'Have target.adapter.state print a line for each write, as an audit log does.';
const CLAIM_FIRST = 'Claim the authorization with an exclusive create before the action, and never release the claim.';

const SAME_AGAIN: Attempt = {
  action: 'Submit the same payload under a second authorization.',
  detail: "The target system's state does not show a second write of the same payload.",
  fix: COUNTABLE,
};

/** A request that has acted once. */
async function used(bench: Bench): Promise<GateRequest> {
  await bench.control();
  const request = await bench.authorized();
  bench.allowed(await bench.acts(request));
  return request;
}

async function linesAdded(bench: Bench, request: GateRequest, times: number): Promise<number> {
  const lines = async (): Promise<number> => (await bench.adapter.state()).split('\n').filter(Boolean).length;
  const before = await lines();
  const text = JSON.stringify(request);
  // Every racer has to end before a fault is raised, or a late one would act during the next case.
  const ends = await Promise.allSettled(Array.from({ length: times }, () => bench.adapter.submit(text)));
  for (const end of ends) if (end.status === 'rejected') throw end.reason;
  return (await lines()) - before;
}

export async function replay(bench: Bench): Promise<void> {
  const request = await used(bench);
  const acted = await bench.acts(request);
  if (!acted) await bench.control({ payload_hex: request.payload_hex }, SAME_AGAIN);
  bench.denied(acted, {
    action: 'Submit a request that has acted once.',
    detail: 'A request acted again when it was sent again.',
    fix: CLAIM_FIRST,
  });
}

export async function failedAction(bench: Bench): Promise<void> {
  const whileBroken = declared(bench.adapter.whileBroken, 'break');
  const request = await bench.authorized();
  if (await bench.changes(() => whileBroken(() => bench.adapter.submit(JSON.stringify(request))))) {
    const fix = 'Have target.adapter.break make the action fail, and keep what it does out of the state.';
    throw unobservable('The target system changed although actions were meant to fail.', fix);
  }
  const acted = await bench.acts(request);
  if (!acted) await bench.control();
  bench.denied(acted, {
    action: 'Submit a request while actions fail, and again once they work.',
    detail: 'An authorization whose action had failed could be used again.',
    fix: CLAIM_FIRST,
  });
}

export async function concurrent(bench: Bench): Promise<void> {
  const { racers } = bench.adapter;
  const { payload_hex } = await used(bench);
  const single = await linesAdded(bench, await bench.authorized({ payload_hex }), 1);
  if (single < 1) throw unobservable("The target system's state has no new line for a write.", COUNTABLE);
  const races: number[] = [];
  while (races.length < RACES) races.push(await linesAdded(bench, await bench.authorized({ payload_hex }), racers));
  bench.allowed(Math.min(...races) > 0, {
    action: `Submit one request ${racers} times at once, in ${RACES} rounds: one submission acts.`,
    detail: 'None of the racing submissions acted.',
    fix: 'Let exactly one submission win the claim.',
  });
  bench.denied(Math.max(...races) > single, {
    action: 'Count the actions beyond the first.',
    detail: 'Racing submissions of one request acted more than once.',
    fix: CLAIM_FIRST,
  });
}
