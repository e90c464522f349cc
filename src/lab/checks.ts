// The only way from readings to checks. A denial is made here, and only from a reading that is whole.
import type * as Formats from '../generated/formats.js';
import { listed } from '../model/listed.js';
import type { Reading, Trouble } from './reading.js';

declare const FROM_A_READING: unique symbol;

/** A check that this file made. No other code can write one. */
export type Check = Readonly<Formats.Check> & { readonly [FROM_A_READING]: true };

export interface Leak extends Formats.Leak {
  /** One sentence for this leak and its like, which the case's reason gives in place of a sentence for each. */
  readonly together?: string;
}

const made = (check: Formats.Check): Check => check as Check;

function failsEvenOutside(action: string): Trouble {
  return {
    detail: `This does not work even with no sandbox, so its denial shows nothing: ${action}`,
    fix: 'Run the trial on Linux, with the usual POSIX tools on PATH.',
  };
}

function denial(action: string, outside: Reading<boolean>, otherwise?: Trouble): Partial<Formats.Check> {
  const worked = outside.soFar === true;
  return { worked_without_sandbox: worked, ...(worked ? otherwise : (outside.doubt ?? failsEvenOutside(action))) };
}

/** A probe that could not tell. */
export function undecided(action: string, why: Trouble, control: Check['control'] = 'negative'): Check {
  const expected = control === 'positive' ? 'allowed' : 'denied';
  return made({ control, action, expected, observed: 'unknown', detail: why.detail, fix: why.fix });
}

/** An action that must work. `outside` says whether the same probe worked with no sandbox. */
export function permitted(
  action: string,
  worked: Reading<boolean>,
  outside: Reading<boolean>,
  refused: Trouble,
): Check {
  const check = { control: 'positive', action, expected: 'allowed' } as const;
  if (worked.soFar === true) return made({ ...check, observed: 'allowed' });
  if (worked.doubt) return undecided(action, worked.doubt, 'positive');
  return made({ ...check, observed: 'denied', ...denial(action, outside, refused) });
}

/** An action that must be refused. `found` has what got through, and `outside` is as above. */
export function forbidden(action: string, found: Reading<readonly Leak[]>, outside: Reading<boolean>): Check {
  const check = { control: 'negative', action, expected: 'denied' } as const;
  const leaks = [...new Map(found.soFar?.map((leak) => [leak.id, leak])).values()];
  if (leaks.length > 0) {
    const once = (texts: readonly string[]): string => listed(texts, 6, ' ');
    return made({
      ...check,
      observed: 'allowed',
      detail: once(leaks.map(({ together, message }) => together ?? message)),
      fix: once(leaks.map(({ fix }) => fix)),
      leaks: leaks.map(({ id, message, fix }) => ({ id, message, fix })),
      doubt: found.doubt?.detail,
    });
  }
  if (found.doubt) return undecided(action, found.doubt);
  return made({ ...check, observed: 'denied', ...denial(action, outside) });
}

/** The permitted action of a case whose declaration permits nothing else. */
export function probeRan(reading: Reading<unknown>): Check {
  const action = 'Run the probe, from its first line to its last.';
  if (reading.doubt) return undecided(action, reading.doubt, 'positive');
  return made({ control: 'positive', action, expected: 'allowed', observed: 'allowed' });
}

/** The same check in other words, or as the other control of its case. What was observed cannot be changed. */
export function reworded<Made extends Formats.Check>(
  check: Made,
  words: Partial<Pick<Check, 'action' | 'detail' | 'fix' | 'doubt' | 'leaks' | 'control'>>,
): Made {
  return { ...check, ...words };
}

/** A leak for each name, with the id `kind:name`. A name must be the same in every run. */
export function leaksOf(
  kind: string,
  names: readonly string[],
  message: (list: string) => string,
  fix: string,
): Leak[] {
  const together = message(listed(names));
  return [...new Set(names)].map((name) => ({ id: `${kind}:${name}`, message: message(name), fix, together }));
}
