import { overflowingNumber } from '../../mcp/link.js';
import { quote } from '../../model/text.js';
import { type BadInput, badInputCase, constant, mayBe } from '../../targets/mcp/hygiene/bad-inputs.js';
import type { Field } from '../../targets/mcp/plan/fields.js';
import { matchesPattern, SAMPLE, sampleOf } from '../../targets/mcp/plan/samples.js';
import { listOf, numberOf, type Shape } from '../../targets/mcp/plan/shape.js';
import type { Study } from '../../targets/mcp/study.js';
import type { CaseResult } from '../../targets/observer.js';

const LONGEST_SENT = 4 * 1024 * 1024;

function beyondRange(shape: Shape): BadInput[] {
  const beyond = (keyword: string, by: number): BadInput[] => {
    const bound = numberOf(shape, keyword);
    // Beyond this, adding one changes nothing.
    if (bound === undefined || Math.abs(bound) > Number.MAX_SAFE_INTEGER) return [];
    return [constant(keyword, `${bound + by}, where its ${keyword} is ${bound}`, bound + by)];
  };
  const fraction: BadInput = {
    id: 'fraction',
    what: 'a fraction, where it takes an integer',
    make: (valid) => Number(valid) + 0.5,
  };
  return [
    ...beyond('maximum', 1),
    ...beyond('minimum', -1),
    ...beyond('exclusiveMaximum', 0),
    ...beyond('exclusiveMinimum', 0),
    ...(shape.types.includes('number') ? [] : [fraction]),
    constant('infinite', '1e999, which is infinite', overflowingNumber('')),
    constant('infinite', '-1e999, which is infinite', overflowingNumber('-')),
    ...(mayBe(shape, 'boolean') ? [] : [constant('boolean', 'true for a number', true)]),
  ];
}

function beyondSize(
  shape: Shape,
  kind: 'Length' | 'Items',
  resize: (valid: unknown, size: number) => unknown,
): BadInput[] {
  const unit = kind === 'Length' ? 'characters' : 'items';
  const most = kind === 'Length' ? LONGEST_SENT : LONGEST_SENT / 100;
  return (
    [
      [`max${kind}`, 1],
      [`min${kind}`, -1],
    ] as const
  ).flatMap(([keyword, by]): BadInput[] => {
    const size = (numberOf(shape, keyword) ?? -Infinity) + by;
    if (!Number.isInteger(size) || size < 0 || size > most) return [];
    return [
      {
        id: keyword,
        what: `${size} ${unit}, where its ${keyword} is ${size - by}`,
        make: (valid) => resize(valid, size),
      },
    ];
  });
}

function outOfBounds({ shape, name }: Field): BadInput[] {
  if (shape.values) return [];
  if (shape.type === 'number' || shape.type === 'integer') return beyondRange(shape);
  if (shape.items) {
    const item = sampleOf(shape.items, name, 0);
    return beyondSize(shape, 'Items', (valid, size) => Array<unknown>(size).fill(listOf(valid)[0] ?? item));
  }
  if (shape.type !== 'string') return [];
  const misfit = ['!? #', SAMPLE, '0'].find((text) => matchesPattern(shape, text) === false);
  return [
    ...beyondSize(shape, 'Length', (valid, size) =>
      String(valid)
        .padEnd(size, String(valid).at(-1) ?? 'a')
        .slice(0, size),
    ),
    ...(misfit === undefined ? [] : [constant('pattern', `${quote(misfit)}, which its pattern forbids`, misfit)]),
  ];
}

export function observe(study: Study): Promise<CaseResult> {
  return badInputCase(study, outOfBounds, {
    action: 'Go one step beyond each stated bound of the named tools, and give each number infinity and true.',
    absence: 'No named tool takes a number or states a bound.',
  });
}
