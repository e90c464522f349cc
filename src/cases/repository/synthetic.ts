export { repositoryCase as observe } from '../shared/synthetic-files.js';
