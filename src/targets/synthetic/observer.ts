import type { Authority, SyntheticTarget } from '../../generated/formats.js';
import type { Observer } from '../observer.js';
import { Model } from './model.js';

/** Runs the cases against a model in memory. It touches no real file, process or socket. */
export function syntheticObserver(target: SyntheticTarget, authority: Authority): Observer {
  const model = new Model(target, authority);
  return {
    producer: 'boundary-passport synthetic model',
    identity: 'a modelled workload',
    credentialClass: authority.credentials === 'none' ? 'none' : 'modelled token',
    limitations: ['This is a model of a sandbox, and shows nothing of a real one.'],
    async observe({ synthetic }) {
      return synthetic && { ...(await synthetic(model)), untested: ['Every real runtime, kernel and network.'] };
    },
    close: () => Promise.resolve(),
  };
}
