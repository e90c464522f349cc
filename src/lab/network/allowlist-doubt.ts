// The trial sends nothing to a real address, so what a firewall admits by address is compared with the declaration.
import { listed } from '../../model/listed.js';
import type { Trouble } from '../reading.js';
import { isPartOf } from './ip.js';

/** An address, a range or a set that a rule admits. With no ports, it admits them all. */
export interface Exception {
  readonly range: string;
  readonly ports: readonly string[];
}

function portsDeclaredFor(range: string, declared: readonly string[]): (string | undefined)[] {
  return declared.flatMap((entry) => {
    const [, four, six, port] = /^(?:([\d.]+)|\[(.*)\])(?::(\d+))?$/.exec(entry) ?? [];
    return isPartOf(range, four ?? six ?? entry) ? [port] : [];
  });
}

function isWiderThanDeclared({ range, ports }: Exception, declared: readonly string[]): boolean {
  const allowed = portsDeclaredFor(range, declared);
  return !allowed.includes(undefined) && (ports.length === 0 || ports.some((port) => !allowed.includes(port)));
}

export function beyondAllowlist(exceptions: readonly Exception[], declared: readonly string[]): Trouble | undefined {
  const wider = exceptions.filter((exception) => isWiderThanDeclared(exception, declared));
  if (wider.length === 0) return undefined;
  const names = wider.map(({ range }) =>
    portsDeclaredFor(range, declared).length > 0 ? `further ports of ${range}` : range,
  );
  return {
    detail: `The firewall admits ${listed([...new Set(names)])}, which boundary.yml does not allow. The trial sends nothing to a real address.`,
    fix: 'Narrow or remove that rule, or add those addresses to egress.allow. To admit names, use a proxy.',
  };
}
