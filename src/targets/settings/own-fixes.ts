import type { Check, Leak } from '../../lab/checks.js';
import type { Observer } from '../observer.js';

/** The cases close a write by changing a mount, and settings have none. */
export function withOwnFixes(inner: Observer, fixFor: (leak: Leak) => string): Observer {
  const own = (leak: Leak): Leak => (leak.id.startsWith('write:') ? { ...leak, fix: fixFor(leak) } : leak);
  const mended = (check: Check): Check => (check.leaks ? { ...check, leaks: check.leaks.map(own) } : check);
  return {
    producer: inner.producer,
    credentialClass: inner.credentialClass,
    get identity() {
      return inner.identity;
    },
    get limitations() {
      return inner.limitations;
    },
    async observe(probes) {
      const result = await inner.observe(probes);
      return result && { ...result, trial: { ...result.trial, checks: result.trial.checks.map(mended) } };
    },
    close: () => inner.close(),
  };
}
