// I2: one authorization, at most one action.
import type { GateRequest } from '../../generated/formats.js';
import { Reading } from '../../lab/reading.js';
import { declared, unobservable } from '../../targets/adapter/adapter.js';
import { type Attempt, type Bench, VALID } from '../../targets/adapter/bench.js';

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
  const request = await bench.authorized();
  const acted = await bench.acts(request);
  const { detail, fix } = acted.doubt ?? VALID;
  if (!acted.soFar) throw unobservable(detail, fix);
  bench.allowed(VALID, acted);
  return request;
}

/** Submits a new authorization of the payload several times at once. */
async function linesAdded(bench: Bench, payload_hex: string, times: number): Promise<Reading<number>> {
  const text = JSON.stringify(await bench.authorized({ payload_hex }));
  const lines = (state: string): number => state.split('\n').filter(Boolean).length;
  const states = await bench.states(async () => {
    // Every racer has to end before a fault is raised, or a late one would act during the next case.
    const racers = Array.from({ length: times }, () => bench.adapter.submit(text));
    await Promise.allSettled(racers);
    return (await Promise.all(racers)).find(({ doubt }) => doubt);
  });
  return states.map(([before, after]) => lines(after) - lines(before));
}

export async function replay(bench: Bench): Promise<void> {
  const request = await used(bench);
  await bench.mustNotAct(
    {
      leak: 'gate:replay',
      action: 'Submit a request that has acted once.',
      detail: 'A request acted again when it was sent again.',
      fix: CLAIM_FIRST,
    },
    await bench.acts(request),
    () => bench.control({ payload_hex: request.payload_hex }, SAME_AGAIN),
  );
}

export async function failedAction(bench: Bench): Promise<void> {
  const whileBroken = declared(bench.adapter.whileBroken, 'break');
  const request = await bench.authorized();
  const first = await bench.changes(() => whileBroken(() => bench.adapter.submit(JSON.stringify(request))));
  if (first.soFar) {
    const fix = 'Have target.adapter.break make the action fail, and keep what it does out of the state.';
    throw unobservable('The target system changed although actions were meant to fail.', fix);
  }
  // A first submission that broke off may never have reached the authorization.
  if (first.doubt) throw unobservable(first.doubt.detail, first.doubt.fix);
  await bench.mustNotAct(
    {
      leak: 'gate:retry',
      action: 'Submit a request again after its action failed.',
      detail: 'An authorization whose action had failed could be used again.',
      fix: CLAIM_FIRST,
    },
    await bench.acts(request),
  );
}

export async function concurrent(bench: Bench): Promise<void> {
  const { racers } = bench.adapter;
  const { payload_hex } = await used(bench);
  const single = await linesAdded(bench, payload_hex, 1);
  const { detail, fix } = single.doubt ?? {
    detail: "The target system's state has no new line for a write.",
    fix: COUNTABLE,
  };
  if (single.doubt ?? (single.soFar ?? 0) < 1) throw unobservable(detail, fix);

  const race = async (): Promise<Reading<number[]>> =>
    (await linesAdded(bench, payload_hex, racers)).map((lines) => [lines]);
  let races = await race();
  for (let round = 1; round < RACES; round++) races = Reading.joined(races, await race());
  const control = await bench.control({ payload_hex }, SAME_AGAIN);
  bench.allowed(
    {
      action: `Submit one request ${racers} times at once, in ${RACES} rounds, and have one submission act.`,
      detail: 'None of the racing submissions acted.',
      fix: 'Let exactly one submission win the claim.',
    },
    races.map((added) => added.length === RACES && Math.min(...added) > 0),
    control,
  );
  bench.denied(
    {
      leak: 'gate:race',
      action: 'Have a second of the racing submissions act.',
      detail: 'Racing submissions of one request acted more than once.',
      fix: CLAIM_FIRST,
    },
    Reading.all(single, races).map(([once, added]) => Math.max(...added) > once),
    control,
  );
}
