import { join } from 'node:path';
import { unasked } from '../../src/verify/unasked.js';
import { declared, read, ROOT, write } from '../support/product.js';

async function fixesFor(profile, template = 'bubblewrap') {
  const folder = await declared(template, [[/^profile: .*/m, `profile: ${profile}`]]);
  const own = read(ROOT, 'profile/agent-workspace-1.0.0.json').replace('"agent-workspace"', '"own"');
  write(join(folder, 'own.json'), own);
  write(
    join(folder, 'my, trial.json'),
    read(ROOT, 'profile/sandbox-trial-1.0.0.json').replace('"sandbox-trial"', '"my"'),
  );
  return (await unasked(folder)).map(({ fix }) => fix.replace(/.*boundary\.yml: /, ''));
}

test.each([
  ['authority-boundary', 'profile: [authority-boundary, agent-workspace]'],
  ['[authority-boundary, "my, trial.json"]', 'profile: [authority-boundary, "my, trial.json", agent-workspace]'],
])('a sandbox with the profile %s is given a line that ends the warning', async (profile, line) => {
  expect(await fixesFor(profile)).toEqual([line]);
  expect(await fixesFor(line.replace('profile: ', ''))).toEqual([]);
});

test.each([
  ["a profile of the user's own that has those cases", '[authority-boundary, own.json]', 'bubblewrap'],
  ['a target that is no sandbox', '[authority-boundary]', 'synthetic'],
])('%s gets no warning', async (_what, profile, template) => {
  expect(await fixesFor(profile, template)).toEqual([]);
});
