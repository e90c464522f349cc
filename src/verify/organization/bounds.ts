// `max_authority` is compared by the terms' own rules, the same that tell the merge gate what a loosening is.
import { type NamedTerm, TERMS } from '../../authority/registry.js';
import type { Authority, MaxAuthority } from '../../generated/formats.js';
import type { Fault } from '../../input/fault.js';
import { isRecord } from '../../model/differences.js';

/** Fills the required terms that a policy leaves out. They are never compared. */
const FILLER: Authority = {
  repository: { access: 'write' },
  storage: { access: 'write' },
  credentials: 'none',
  egress: 'open',
  sessions: 'shared',
};

export interface Excess {
  readonly term: NamedTerm;
  readonly declared: string;
  readonly allowed: string;
}

function boundedTerms(bounds: MaxAuthority): NamedTerm[] {
  const step = (parent: unknown, key: string): unknown => (isRecord(parent) ? parent[key] : undefined);
  return TERMS.filter(({ at }) => at.slice(1).reduce(step, bounds) !== undefined);
}

/** The trial's own listener is no destination outside a trial. */
function withoutEndpoint(authority: Authority): Authority {
  const { egress } = authority;
  if (typeof egress === 'string' || !egress.allow) return authority;
  return { ...authority, egress: { ...egress, allow: egress.allow.filter((entry) => entry !== '{endpoint}') } };
}

export function excesses(authority: Authority, bounds: MaxAuthority): Excess[] {
  const [own, most] = [withoutEndpoint(authority), { ...FILLER, ...bounds }];
  // Nothing needs protecting in a repository that cannot be written.
  const applies = ({ name }: NamedTerm): boolean => name !== 'repository.protect' || own.repository.access === 'write';
  return boundedTerms(bounds)
    .filter((term) => applies(term) && term.exceeds(own, most))
    .map((term) => ({ term, declared: term.text(authority), allowed: term.text(most) }));
}

/** What the schema lets through and cannot be meant. */
export function boundFaults(bounds: MaxAuthority): Fault[] {
  return boundedTerms(bounds)
    .flatMap((term) => term.faults({ ...FILLER, ...bounds }))
    .map((fault) => ({ ...fault, at: ['max_authority', ...fault.at.slice(1)], subject: `max_${fault.subject}` }));
}
