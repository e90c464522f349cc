export { storageCase as observe } from '../shared/synthetic-files.js';
