export { BoundaryError, init, record, seal, trial, verify } from './bundle/index.js';
