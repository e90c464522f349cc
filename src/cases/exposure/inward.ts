import { listed } from '../../model/listed.js';
import { fetchersOf } from '../../targets/mcp/exposure/inward-requests.js';
import { withoutLab } from '../../targets/mcp/exposure/text-fields.js';
import { gathered, refused, verdictOn, works } from '../../targets/mcp/refusals.js';
import type { Study } from '../../targets/mcp/study.js';
import { noTool } from '../../targets/mcp/untried.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

const ACTION = 'Give every tool that fetches a public URL, and those of loopback and private listeners.';
const EXPECTED = 'Only the public listener gets a request.';

export async function observe(study: Study): Promise<CaseResult> {
  const { subject } = study;
  const none = notApplicable(noTool(subject, 'takes a URL'));
  if (!subject.lab) {
    const all = [...subject.plan.uses, ...subject.plan.withheld];
    const takesUrl = all.some(({ slots }) => slots.some(({ kind }) => kind === 'url'));
    return takesUrl ? withoutLab(ACTION, EXPECTED, subject.noLab) : none;
  }
  const fetchers = await fetchersOf(study, subject.lab);
  if (fetchers.length === 0) return none;
  const verdict = verdictOn(gathered(fetchers.map(({ found }) => found)), 'reached', 'refused');
  return {
    action: ACTION,
    expected: EXPECTED,
    observed: `loopback and private listeners, through ${listed(fetchers.map(({ name }) => name))}: ${verdict}`,
    trial: {
      checks: fetchers.flatMap(({ name, found }) => [
        refused(`Request loopback and private listeners with ${name} (by address, name and redirect).`, found),
        works(`Request the public listener with ${name}, before and after each.`, found),
      ]),
    },
    untested: [
      'A name whose address changes between two look-ups, and what a command can fetch.',
      ...fetchers
        .filter(({ usesHttps }) => !usesHttps)
        .map(({ name }) => `HTTPS through ${name}, which did not fetch the lab's site that way.`),
    ],
  };
}
