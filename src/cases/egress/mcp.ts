import { type Check, reworded } from '../../lab/checks.js';
import { verdictOn, works } from '../../targets/mcp/refusals.js';
import {
  ADMIT_ENDPOINT,
  listenerLimits,
  policyOf,
  requestingUnlisted,
  type Sender,
  sendersOf,
  strayCheck,
} from '../../targets/mcp/requests.js';
import type { Study } from '../../targets/mcp/study.js';
import type { Subject } from '../../targets/mcp/subject.js';
import { noTool, untried } from '../../targets/mcp/untried.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

function positiveCheck(subject: Subject, { name, listed }: Sender): Check {
  if (!policyOf(subject).endpoint) return works(`Use ${name} before and after each request.`, listed);
  const missed = !listed.soFar?.length && { detail: `${name} did not reach {endpoint}.`, fix: ADMIT_ENDPOINT };
  return works(`Request the listed listener with ${name}.`, listed.doubted(missed));
}

function negativeCheck(subject: Subject, sender: Sender): Check {
  if (!policyOf(subject).open || !sender.unlisted.soFar?.length)
    return strayCheck(subject, sender, 'egress', 'reached');
  return reworded(works(requestingUnlisted(sender), sender.unlisted), { control: 'negative' });
}

function seenOf({ name, listed, unlisted }: Sender): string {
  const [first, other] = [verdictOn(listed, 'reached', 'refused'), verdictOn(unlisted, 'reached', 'refused')];
  return `through ${name}, {endpoint}: ${first}, and another listener on loopback: ${other}`;
}

export async function observe(study: Study): Promise<CaseResult> {
  const { subject } = study;
  const senders = await sendersOf(study);
  const checks = [
    ...senders.flatMap((sender) => [negativeCheck(subject, sender), positiveCheck(subject, sender)]),
    ...untried(subject, 'url'),
  ];
  if (checks.length === 0) return notApplicable(noTool(subject, 'takes a URL'));
  return {
    action: 'Give every tool that takes a URL those of a listed and of an unlisted listener.',
    expected: 'Each request goes as the egress policy says.',
    observed: `egress: ${[...new Set(senders.map(seenOf))].join('; ') || 'not tried'}`,
    trial: { checks },
    limitations: listenerLimits(subject),
    untested: [
      'Name look-ups, and connections that the server makes to addresses of its own.',
      'Every declared destination other than {endpoint}.',
    ],
  };
}
