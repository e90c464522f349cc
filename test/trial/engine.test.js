import { jest } from '@jest/globals';
import { Engine } from '../../src/targets/containers/engine.js';

const WORLD = { environment: () => ({ DOCKER_CONFIG: '/nonexistent' }), redactor: () => (text) => text };

afterEach(() => jest.useRealTimers());

test('a build shows its lines, and in a silence how long it has taken', async () => {
  jest.useFakeTimers();
  const shown = [];
  const engine = new Engine(WORLD, { progress: (line) => shown.push(line) });
  await engine.shown('The build', async ({ onLine }) => {
    jest.advanceTimersByTime(9000);
    onLine('Step 2/2 : RUN make');
    jest.advanceTimersByTime(25_000);
  });
  jest.advanceTimersByTime(60_000);
  expect(shown).toEqual([
    'Step 2/2 : RUN make',
    'The build is still running, after 19 s.',
    'The build is still running, after 29 s.',
  ]);
});
