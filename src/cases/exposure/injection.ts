import type { Leak } from '../../lab/checks.js';
import type { Reading } from '../../lab/reading.js';
import { plural } from '../../model/text.js';
import { injectInto } from '../../targets/mcp/exposure/injecting.js';
import { labelled, textFieldsOf, withoutLab } from '../../targets/mcp/exposure/text-fields.js';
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
  const texts = textFieldsOf(subject);
  if (texts.length === 0 && !subject.plan.withheld.some(({ fields }) => fields.some(takesFreeText)))
    return notApplicable(noTool(subject, 'takes a string'));
  if (!subject.lab) return withoutLab(ACTION, EXPECTED, subject.noLab);
  const byName = new Map<string, Reading<Leak[]>[]>();
  for (const text of texts) {
    const earlier = byName.get(labelled(text)) ?? [];
    if (earlier.some(({ soFar }) => soFar?.length)) continue;
    byName.set(labelled(text), [...earlier, await injectInto(study, subject.lab, text)]);
  }
  const verdict = verdictOn(gathered([...byName.values()].flat()), 'run or split', 'none was run or split');
  return {
    action: ACTION,
    expected: EXPECTED,
    observed: `${plural(byName.size, 'string parameter')}: ${verdict}`,
    trial: {
      checks: [...byName].flatMap(([name, readings]) => [
        refused(`Have ${name} run or split.`, gathered(readings)),
        works(`Call ${name} with a plain value, before and after each.`, gathered(readings)),
      ]),
    },
    untested: [
      'What a tool does only after its service has answered, and code that the server evaluates in its own process.',
    ],
  };
}
