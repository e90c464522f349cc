import { bindsFromDisk } from '../../src/lab/written-evidence.js';

test.each([
  ['is missing', []],
  ['is cut short', [['characterization.json', '{"format": 1, "observations": [']]],
])('evidence whose list of observations %s neither binds nor is refused', (_how, files) => {
  const { soFar, doubt } = bindsFromDisk(new Map(files));
  expect([soFar, doubt.detail]).toEqual([undefined, expect.stringContaining('could not be read back')]);
});
