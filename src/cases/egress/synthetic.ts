export { egressCase as observe } from '../shared/synthetic-network.js';
