import { foreignRequests } from '../../targets/mcp/exposure/foreign-requests.js';
import { refused, verdictOn, works } from '../../targets/mcp/refusals.js';
import type { Study } from '../../targets/mcp/study.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

export async function observe({ subject }: Study): Promise<CaseResult> {
  if (subject.world.declaration.boundary.target.url === undefined) return notApplicable('The server is not on HTTP.');
  const served = await foreignRequests(subject);
  return {
    action: "Ask for the server's tools as a page of another site would.",
    expected: 'It refuses.',
    observed: `requests with a foreign Host or Origin: ${verdictOn(served, 'served', 'refused')}`,
    trial: {
      checks: [
        refused('Send a request with a foreign Host or Origin.', served),
        works('Send the same request with its own Host, before and after each.', served),
      ],
    },
    untested: ["A foreign Origin with the server's own Host, in a request that a browser would not send."],
  };
}
