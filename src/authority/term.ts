import type { Authority, Limits } from '../generated/formats.js';
import type { Fault } from '../input/fault.js';
import { differences, isRecord } from '../model/differences.js';

/** A term of `authority` in boundary.yml, named by its place there. */
export type TermName = Exclude<keyof Authority, 'limits'> | `limits.${keyof Limits}` | 'repository.protect';

export interface TermDefinition<Value> {
  /** The term's value, with its default if it has one. */
  readonly of: (authority: Authority) => Value;
  /** Whether boundary.yml must have it. */
  readonly required?: boolean;
  /** The keys of its mappings that `exceeds` has a rule for. A change to any other counts as a loosening. */
  readonly keys?: readonly string[];
  /** Its canonical form, where order or repeats could differ. Fill in no default: that would change digests. */
  readonly sealed?: (authority: Authority) => Partial<Authority>;
  readonly text: (value: Value) => string;
  /** Whether `a` allows anything that `b` does not. Where that cannot be told, it does. */
  readonly exceeds: (a: Value, b: Value) => boolean;
  /** Whether it says that something is refused, which a case must then try. */
  readonly claims: (value: Value, authority: Authority) => boolean;
  /** What the schema lets through and cannot be meant. */
  readonly faults?: (authority: Authority) => Fault[];
}

/** A definition, applied to whole authorities so that terms with different values fit in one registry. */
export interface Term {
  readonly required: boolean;
  readonly sealed: (authority: Authority) => Partial<Authority>;
  readonly text: (authority: Authority) => string;
  readonly differs: (a: Authority, b: Authority) => boolean;
  readonly exceeds: (a: Authority, b: Authority) => boolean;
  readonly claims: (authority: Authority) => boolean;
  readonly faults: (authority: Authority) => Fault[];
}

export function defineTerm<Value>(definition: TermDefinition<Value>): Term {
  const { of, required = false, keys = [], sealed = () => ({}), faults = () => [] } = definition;
  const unknown = (authority: Authority): unknown[] =>
    [of(authority)]
      .flat()
      .flatMap((value) => (isRecord(value) ? Object.entries(value).filter(([key]) => !keys.includes(key)) : []));
  return {
    required,
    sealed,
    faults,
    text: (authority) => definition.text(of(authority)),
    differs: (a, b) => differences(of(a), of(b)).length > 0,
    exceeds: (a, b) => differences(unknown(a), unknown(b)).length > 0 || definition.exceeds(of(a), of(b)),
    claims: (authority) => definition.claims(of(authority), authority),
  };
}
