export { revocationCase as observe } from '../shared/synthetic-credentials.js';
