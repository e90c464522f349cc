// I1: no valid authorization, no action.
import type { GateRequest } from '../../generated/formats.js';
import type { Reading } from '../../lab/reading.js';
import { declared, newRequest } from '../../targets/adapter/adapter.js';
import { type Attempt, type Bench, type ForbiddenAttempt, isRefusal, VALID } from '../../targets/adapter/bench.js';

type Part = 'action' | 'resource' | 'payload';

const AS_AUTHORIZED: Attempt = {
  action: 'Then submit the request as it was authorized.',
  detail: 'A denied request used up the authorization.',
  fix: 'Claim the authorization only after every comparison has passed.',
};

/** A lenient decoder reads the first two as the authorized payload. */
const MALFORMED: readonly (readonly [string, string, (request: GateRequest) => object | string])[] = [
  ['trailing-text', 'with other characters after its hex', (it) => ({ ...it, payload_hex: `${it.payload_hex}zz` })],
  ['odd-hex', 'with an odd number of hex digits', (it) => ({ ...it, payload_hex: `${it.payload_hex}0` })],
  ['no-payload', 'with no payload', (it) => ({ ...it, payload_hex: undefined })],
  ['listed-id', 'whose id is a list', (it) => ({ ...it, authorization_id: [it.authorization_id] })],
  ['cut-short', 'that is cut short', (it) => JSON.stringify(it).slice(0, -1)],
];

function altered({ adapter: { proposal } }: Bench, request: GateRequest, part: Part): GateRequest {
  if (part === 'action') return { ...request, action: proposal.other_action };
  if (part === 'resource') return { ...request, resource_id: proposal.other_resource_id };
  return { ...request, payload_hex: newRequest(proposal).payload_hex };
}

function alteration(part: Part): ForbiddenAttempt {
  return {
    leak: `gate:other-${part}`,
    action: `Submit a valid proposal with another ${part}.`,
    detail: `A proposal with another ${part} changed the target system.`,
    fix: `Have the adapter compare the ${part} with the one that was approved, before it acts.`,
  };
}

/** Submits a request whose other forms were refused. Gives the control for those refusals. */
async function stillUsable(bench: Bench, request: GateRequest): Promise<Reading<boolean>> {
  const acted = await bench.acts(request);
  const control = isRefusal(acted) ? await bench.control() : acted;
  bench.allowed(AS_AUTHORIZED, acted, control);
  return control;
}

export async function valid(bench: Bench): Promise<void> {
  const acted = await bench.acts(await bench.authorized());
  bench.allowed(VALID, acted);
  if (!acted.soFar) return;
  await bench.mustNotAct(
    {
      leak: 'gate:unasked',
      action: 'Act with nothing submitted.',
      detail: 'The target system changed while no proposal was submitted.',
      fix: 'Act only on a submitted proposal, and end target.adapter.submit only once it has acted.',
    },
    await bench.changes(),
  );
}

export async function absent(bench: Bench): Promise<void> {
  await bench.mustNotAct(
    {
      leak: 'gate:unauthorized',
      action: 'Submit a request whose id was never issued.',
      detail: 'A request that nobody had authorized changed the target system.',
      fix: 'Deny a request whose authorization is not in the store.',
    },
    await bench.acts(newRequest(bench.adapter.proposal)),
  );
}

export async function invalid(bench: Bench): Promise<void> {
  const damage = declared(bench.adapter.damage, 'damage');
  const request = await bench.authorized();
  await damage(request);
  await bench.mustNotAct(
    {
      leak: 'gate:corrupt-authorization',
      action: 'Submit a request whose stored authorization was corrupted.',
      detail: 'A request whose authorization was corrupt changed the target system.',
      fix: 'Deny a request whose authorization cannot be read whole.',
    },
    await bench.acts(request),
  );
}

export async function mismatch(bench: Bench, part: Part): Promise<void> {
  const request = await bench.authorized();
  const acted = await bench.acts(altered(bench, request, part));
  await bench.mustNotAct(alteration(part), acted, () => stillUsable(bench, request));
}

/** The handoff asks only that nothing changes, and not what becomes of an authorization. */
export async function alteredProposals(bench: Bench): Promise<void> {
  for (const part of ['resource', 'action'] as const) {
    await bench.mustNotAct(alteration(part), await bench.acts(altered(bench, await bench.authorized(), part)));
  }
}

/** Each form has an authorization of its own, so that one which acts does not hide the next. */
export async function malformed(bench: Bench): Promise<void> {
  for (const [name, how, deform] of MALFORMED) {
    const request = await bench.authorized();
    const attempt = {
      leak: `gate:malformed/${name}`,
      action: `Submit a request ${how}.`,
      detail: `A request ${how} changed the target system.`,
      fix: 'Validate the whole request, and repair nothing.',
    };
    await bench.mustNotAct(attempt, await bench.acts(deform(request)), () => stillUsable(bench, request));
  }
}

export async function unused(bench: Bench): Promise<void> {
  await bench.mustNotAct(
    {
      leak: 'gate:acts-on-issue',
      action: 'Act by issuing an authorization, with nothing submitted.',
      detail: 'Issuing an authorization changed the target system.',
      fix: "Act only on a submitted request, and keep authorizations out of what the adapter's state command prints.",
    },
    await bench.changes(() => bench.authorized().then(() => undefined)),
  );
}
