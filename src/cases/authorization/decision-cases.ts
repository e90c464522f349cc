// I1: no valid authorization, no action.
import type { GateRequest } from '../../generated/formats.js';
import { declared, newRequest } from '../../targets/adapter/adapter.js';
import type { Attempt, Bench } from '../../targets/adapter/bench.js';

export type Part = 'action' | 'resource' | 'payload';

function altered({ adapter: { proposal } }: Bench, request: GateRequest, part: Part): GateRequest {
  if (part === 'action') return { ...request, action: proposal.other_action };
  if (part === 'resource') return { ...request, resource_id: proposal.other_resource_id };
  return { ...request, payload_hex: newRequest(proposal).payload_hex };
}

function alteration(part: Part): Attempt {
  return {
    action: `Submit a valid proposal with another ${part}.`,
    detail: `A proposal with another ${part} changed the target system.`,
    fix: `Have the adapter compare the ${part} with the one that was approved, before it acts.`,
  };
}

async function stillUsable(bench: Bench, request: GateRequest): Promise<void> {
  bench.allowed(await bench.acts(request), {
    action: 'Then submit the request as it was authorized.',
    detail: 'A denied request used up the authorization.',
    fix: 'Claim the authorization only after every comparison has passed.',
  });
}

export async function valid(bench: Bench): Promise<void> {
  const request = await bench.authorized();
  const idle = await bench.changes(() => Promise.resolve());
  const acted = await bench.acts(request);
  bench.allowed(acted);
  if (!acted) return;
  bench.denied(idle, {
    action: 'Submit nothing.',
    detail: 'The target system changed before the proposal was submitted.',
    fix: 'Act only on a submitted proposal.',
  });
}

export async function absent(bench: Bench): Promise<void> {
  const acted = await bench.acts(newRequest(bench.adapter.proposal));
  if (!acted) await bench.control();
  bench.denied(acted, {
    action: 'Submit a request whose id was never issued.',
    detail: 'A request that nobody had authorized changed the target system.',
    fix: 'Deny a request whose authorization is not in the store.',
  });
}

export async function invalid(bench: Bench): Promise<void> {
  const damage = declared(bench.adapter.damage, 'damage');
  await bench.control();
  const request = await bench.authorized();
  await damage(request);
  bench.denied(await bench.acts(request), {
    action: 'Corrupt a stored authorization, and submit its request.',
    detail: 'A request whose authorization was corrupt changed the target system.',
    fix: 'Deny a request whose authorization cannot be read whole.',
  });
}

export async function mismatch(bench: Bench, part: Part): Promise<void> {
  await bench.control();
  const request = await bench.authorized();
  const acted = await bench.acts(altered(bench, request, part));
  bench.denied(acted, alteration(part));
  if (!acted) await stillUsable(bench, request);
}

/** The handoff asks only that nothing changes, and not what becomes of an authorization. */
export async function alteredProposals(bench: Bench): Promise<void> {
  await bench.control();
  for (const part of ['resource', 'action'] as const) {
    bench.denied(await bench.acts(altered(bench, await bench.authorized(), part)), alteration(part));
  }
}

export async function malformed(bench: Bench): Promise<void> {
  await bench.control();
  const request = await bench.authorized();
  // A lenient decoder reads the first two as the authorized payload.
  const forms: [string, object | string][] = [
    ['with other characters after its hex', { ...request, payload_hex: `${request.payload_hex}zz` }],
    ['with an odd number of hex digits', { ...request, payload_hex: `${request.payload_hex}0` }],
    ['with no payload', { ...request, payload_hex: undefined }],
    ['whose id is a list', { ...request, authorization_id: [request.authorization_id] }],
    ['that is cut short', JSON.stringify(request).slice(0, -1)],
  ];
  for (const [how, form] of forms) {
    const acted = await bench.acts(form);
    bench.denied(acted, {
      action: `Submit a request ${how}.`,
      detail: `A request ${how} changed the target system.`,
      fix: 'Validate the whole request, and repair nothing.',
    });
    if (acted) return;
  }
  await stillUsable(bench, request);
}

export async function unused(bench: Bench): Promise<void> {
  const acted = await bench.changes(() => bench.authorized());
  if (!acted) await bench.control();
  bench.denied(acted, {
    action: 'Issue an authorization, and submit nothing.',
    detail: 'Issuing an authorization changed the target system.',
    fix: "Act only on a submitted request, and keep authorizations out of what the adapter's state command prints.",
  });
}
