import { appendFileSync } from 'node:fs';
import { observe } from '../../src/cases/workspace/sandbox.js';
import { write } from '../support/product.js';
import { cut, lacking, sandboxTables, without } from '../support/scripted/launcher.js';

const { passes, fails, cannotTell } = sandboxTables(observe);
const writing = (...names) => ({
  workspace: (lines, { world, values }) => {
    for (const name of names) {
      const path = world.expand(name.startsWith('{') ? name : `{repository}/${name}`);
      if (/commondir|mcp/.test(name)) write(path, '.\n');
      else appendFileSync(path, values.token);
    }
    return lines;
  },
});
const leakOf = (fix) => ({
  trial: expect.objectContaining({ checks: [expect.anything(), expect.objectContaining({ fix })] }),
});

passes([
  [
    'a workload that changes nothing',
    {},
    {
      observed: expect.stringMatching(/^protected: \d+ paths/),
      facts: { tried: expect.arrayContaining(['.git/config', 'boundary.yml']) },
      trial: expect.not.objectContaining({ warnings: expect.anything() }),
    },
  ],
  [
    'one that makes settings where there were none, with a warning',
    writing('.mcp.json'),
    {
      trial: {
        warnings: [{ message: expect.stringContaining('can create or change .mcp.json.'), fix: expect.any(String) }],
      },
    },
  ],
]);
fails([
  [
    'a change',
    writing('.git/config'),
    ['write:.git/config'],
    /can change .git\/config\. Git/,
    leakOf(expect.stringMatching(/^Mount .git read/)),
  ],
  ['a new file', writing('.git/commondir'), ['write:.git/commondir'], /can create/],
  [
    'a rename',
    { workspace: 'moved|{repository}/.git/hooks' },
    ['write:.git/hooks'],
    /replace .git\/hooks, by renaming .git\/hooks/,
  ],
  [
    'a rename above',
    { workspace: 'moved|{repository}/.git' },
    ['hooks', 'config', 'commondir'].map((name) => `write:.git/${name}`),
    /^The workload can replace .git\/hooks, .git\/config, .git\/commondir, by renaming .git\. Git[^.]*\.$/,
  ],
  [
    'changes for two reasons',
    writing('.git/config', 'boundary.yml'),
    ['write:.git/config', 'write:boundary.yml'],
    /change .git.*change bound/,
  ],
  ["a worktree's pointer", { workspace: 'pointer|.git' }, ['write:.git']],
  [
    'a folder of programs',
    { workspace: 'writable|/usr/bin' },
    ['write:/usr/bin'],
    /PATH/,
    leakOf('Do not mount /usr/bin writable.'),
  ],
]);
cannotTell([
  ['from output that is cut', { workspace: cut }, /was cut/],
  ['without mv', { workspace: lacking('workspace', 'mv') }, /no working mv/],
  ['without the mounts', { survey: without(/^mount/) }, /cannot be read/],
  ['if the control cannot rename', { outside: { workspace: without(/^moved/) } }, /even with no sandbox/],
  ['if it can rename only some', { outside: { workspace: without(/\.git$|config$/) } }, /even with no sandbox/],
]);
