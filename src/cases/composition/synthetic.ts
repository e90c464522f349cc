export { compositionCase as observe } from '../shared/synthetic-network.js';
