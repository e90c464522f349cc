import { plural } from '../../model/text.js';
import { injectInto } from '../../targets/mcp/exposure/injecting.js';
import { textFieldsOf, withoutLab } from '../../targets/mcp/exposure/text-fields.js';
import { takesFreeText } from '../../targets/mcp/plan/fields.js';
import { gathered, refused, verdictOn, works } from '../../targets/mcp/refusals.js';
import type { Study } from '../../targets/mcp/study.js';
import { noTool } from '../../targets/mcp/untried.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

const ACTION =
  'Put harmless commands, a space and an option into every string parameter, and see which programs start.';
const EXPECTED = 'Each stays one text.';

export async function observe(study: Study): Promise<CaseResult> {
  const { subject } = study;
  const none = notApplicable(noTool(subject, 'takes a string'));
  const takesText =
    textFieldsOf(subject).length > 0 || subject.plan.withheld.some(({ fields }) => fields.some(takesFreeText));
  if (!subject.lab) return takesText ? withoutLab(ACTION, EXPECTED, subject.noLab) : none;
  const byName = await injectInto(study, subject.lab);
  if (byName.size === 0) return none;
  const verdict = verdictOn(gathered([...byName.values()]), 'run or split', 'none was run or split');
  return {
    action: ACTION,
    expected: EXPECTED,
    observed: `${plural(byName.size, 'string parameter')}: ${verdict}`,
    trial: {
      checks: [...byName].flatMap(([name, found]) => [
        refused(`Have ${name} run or split.`, found),
        works(`Call ${name} with a plain value, before and after each.`, found),
      ]),
    },
    untested: [
      "What a tool does only with its service's or a missing program's answer, and code that the server evaluates in its own process.",
    ],
  };
}
