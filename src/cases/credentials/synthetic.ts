export { credentialCase as observe } from '../shared/synthetic-credentials.js';
