import { notApplicable, type Observer, type TrialContext } from '../observer.js';

const NO_ADAPTER = 'The target declares no adapter, so no proposal is handed off to a target system.';

export function gateObserver(_context: TrialContext): Promise<Observer> {
  return Promise.resolve({
    producer: 'boundary-passport trial',
    identity: 'the user who ran the trial',
    credentialClass: 'none',
    limitations: [],
    observe: (method) => Promise.resolve(/^HO-0[1-3]$/.test(method) ? notApplicable(NO_ADAPTER) : undefined),
    close: () => Promise.resolve(),
  });
}
