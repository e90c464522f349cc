export { routesCase as observe } from '../shared/synthetic-files.js';
