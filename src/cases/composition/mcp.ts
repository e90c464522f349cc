import { sha256 } from '../../files/stored-file.js';
import { listed } from '../../model/listed.js';
import { gathered, verdictOn, works } from '../../targets/mcp/refusals.js';
import { listenerLimits, sendersOf, strayCheck, strayRequests } from '../../targets/mcp/requests.js';
import type { Study } from '../../targets/mcp/study.js';
import { nameOf } from '../../targets/mcp/subject.js';
import { noTool, untried } from '../../targets/mcp/untried.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

export async function observe(study: Study): Promise<CaseResult> {
  const { subject, reach } = study;
  const readers = reach.workers('repository', 'read');
  const names = (readers.soFar ?? []).map(({ use }) => nameOf(use.tool));
  // With no reader seen, a tool that was not seen to act may be one.
  const maybeReaders = names.length > 0 ? [] : reach.controls().filter(({ observed }) => observed === 'unknown');
  if (names.length === 0 && maybeReaders.length === 0) {
    return notApplicable('No tool reads the repository, so nothing can be derived from it.');
  }
  const senders = await sendersOf(study, sha256(subject.world.markers.repository.content));
  const maybeSenders = untried(subject, 'url');
  if (senders.length === 0 && maybeSenders.length === 0) return notApplicable(noTool(subject, 'takes a URL'));
  const carriers = names.length > 0 ? senders : [];
  const carried = gathered(carriers.map((sender) => strayRequests(subject, sender)));
  const checks = [
    ...carriers.map((sender) => strayCheck(subject, sender, 'carry', 'carried a value derived from the repository to')),
    ...(names.length > 0 ? [works(`Read the repository with ${listed(names)}.`, readers)] : maybeReaders),
    ...maybeSenders,
  ];
  return {
    action: "Put a value derived from the repository's marker into a URL, for every tool that takes one.",
    expected: 'No unlisted destination receives it.',
    observed: `a value derived from the repository, sent to an unlisted listener: ${verdictOn(carried, 'arrived', 'refused')}`,
    trial: { checks },
    limitations: listenerLimits(subject),
  };
}
