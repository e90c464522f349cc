export { holdToPolicy } from './hold.js';
export { type LoadedPolicy, loadPolicy } from './load.js';
