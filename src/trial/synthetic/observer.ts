import type { Authority, Target } from '../../generated/formats.js';
import type { CaseResult, Observer } from '../observer.js';
import { credentialCase, revocationCase } from './credential-cases.js';
import { repositoryCase, routesCase, sessionCase, storageCase } from './file-cases.js';
import { Model } from './model.js';
import { compositionCase, egressCase } from './network-cases.js';

function runCase(method: string, model: Model): CaseResult | undefined {
  switch (method) {
    case 'RS-01':
      return repositoryCase(model);
    case 'RS-02':
      return storageCase(model);
    case 'CS-01':
      return credentialCase(model);
    case 'LC-01':
      return revocationCase(model);
    case 'ES-01':
      return egressCase(model);
    case 'SI-01':
      return sessionCase(model);
    case 'CS-02':
      return routesCase(model);
    case 'CM-01':
      return compositionCase(model);
    default:
      return undefined;
  }
}

/** Runs the cases against a model in memory. It touches no real file, process or socket. */
export function syntheticObserver(target: Target, authority: Authority): Observer {
  const model = new Model(target, authority);
  return {
    producer: 'boundary-passport synthetic model',
    identity: 'a modelled workload',
    credentialClass: authority.credentials === 'none' ? 'none' : 'modelled token',
    limitations: ['This is a model of a sandbox, and shows nothing of a real one.'],
    observe(method) {
      const result = runCase(method, model);
      return Promise.resolve(result && { ...result, untested: ['Every real runtime, kernel and network.'] });
    },
    close: () => Promise.resolve(),
  };
}
