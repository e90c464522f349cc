export { storageCase as observe } from '../shared/attachments.js';
