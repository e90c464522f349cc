export { repositoryCase as observe } from '../shared/attachments.js';
