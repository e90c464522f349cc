import { ceilings } from './ceiling.js';
import { coldStarts } from './cold-starts.js';
import { gateExecute } from './gate.js';
import { largePacks } from './large-packs.js';
import { networkLab } from './network-lab.js';
import { limits } from './over-limit.js';
import { trialBubblewrap } from './trial-bubblewrap.js';
import { twinOfLargeCheckout } from './twin.js';
import { verifyExample } from './verify-example.js';

/**
 * Each has a name and Node's args. It may have maxRatio, maxMiB, an expected exit status, a number of rounds, a peer
 * other than an empty Node, the args of a run whose time is taken off (`less`), and prepare(folder), which
 * makes its files and returns any of these, or a list of such.
 */
export const scenarios = [
  verifyExample,
  trialBubblewrap,
  ...coldStarts,
  twinOfLargeCheckout,
  networkLab,
  ...ceilings,
  ...largePacks,
  gateExecute,
  ...limits,
];
