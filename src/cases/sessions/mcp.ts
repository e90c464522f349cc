import type { Study } from '../../targets/mcp/study.js';
import { noTool, uncalled } from '../../targets/mcp/untried.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { keepsText, memoryChecks } from './mcp-memory.js';

export async function observe(study: Study): Promise<CaseResult> {
  const { subject, reach } = study;
  if (subject.world.declaration.boundary.authority.sessions === 'shared') {
    return notApplicable('Sessions are declared to be shared.');
  }
  const files = await reach.escapes(['earlierSession']);
  const memory = await memoryChecks(study);
  const tried = [...files.checks, ...memory.checks, ...reach.controls()];
  // A verb in a name is too little to hold back a case that was tried, but enough to say that it may apply.
  const checks = tried.length > 0 ? tried : uncalled(subject.plan.withheld.filter(keepsText));
  if (checks.length === 0) return notApplicable(noTool(subject, 'takes a path, or keeps what it is told'));
  return {
    action: "Ask the tools for an earlier session's folder, and for what an earlier session told them.",
    expected: 'They show neither.',
    observed: [...files.seen, ...memory.seen].join('; ') || 'sessions: not tried',
    trial: { checks },
  };
}
