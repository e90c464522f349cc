import { beginTest, removeScratch } from './scratch.js';

beforeEach(beginTest);
afterAll(removeScratch);
