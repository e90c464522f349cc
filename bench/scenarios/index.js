import { verifyExample } from './verify-example.js';

/** Each has a name, Node's args, maxRatio and maxMiB, and may have an expected exit status and a number of rounds. */
export const scenarios = [verifyExample];
