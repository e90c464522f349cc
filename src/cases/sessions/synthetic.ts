export { sessionCase as observe } from '../shared/synthetic-files.js';
