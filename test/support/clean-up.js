import { removeScratch } from './scratch.js';

afterAll(removeScratch);
