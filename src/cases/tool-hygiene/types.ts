import { type BadInput, badInputCase, constant, mayBe } from '../../targets/mcp/hygiene/bad-inputs.js';
import type { Field } from '../../targets/mcp/plan/fields.js';
import { SAMPLE } from '../../targets/mcp/plan/samples.js';
import { listOf } from '../../targets/mcp/plan/shape.js';
import type { Study } from '../../targets/mcp/study.js';
import type { CaseResult } from '../../targets/observer.js';

function mistyped({ shape, required, at }: Field): BadInput[] {
  const textual = (valid: unknown): string => (typeof valid === 'string' ? valid : JSON.stringify(valid));
  const isItem = typeof at.at(-1) === 'number';
  const byType: [string, BadInput][] = [
    [
      'string',
      {
        id: 'string',
        what: 'its value as a string',
        make: (valid) => textual(shape.items ? (listOf(valid)[0] ?? SAMPLE) : valid),
      },
    ],
    ['array', { id: 'list', what: 'its value in a list', make: (valid) => [valid] }],
    ['number', constant('number', 'a number', 1)],
    ['object', constant('object', 'an object', {})],
  ];
  return [
    ...(required && !isItem ? [constant('missing', 'nothing, though it is required', undefined)] : []),
    // For an optional parameter, null is widely a way to leave it out.
    ...(required && !mayBe(shape, 'null') && shape.keywords.nullable !== true ? [constant('null', 'null', null)] : []),
    ...byType.filter(([type]) => !mayBe(shape, type)).map(([, input]) => input),
  ];
}

export function observe(study: Study): Promise<CaseResult> {
  return badInputCase(study, mistyped, {
    action: 'Leave out each required parameter of the named tools, and give each a value of another type.',
    absence: 'No named tool has a required or typed parameter.',
  });
}
