// A preload that kills its process at step KILL_AT. Each call to the disk, and each start of a program, has a step
// before it and one after it.
const childProcess = require('node:child_process');
const files = require('node:fs/promises');

let remaining = Number(process.env.KILL_AT);

function step() {
  if (--remaining === 0) process.kill(process.pid, 'SIGKILL');
}

function watch(owner, name) {
  const call = owner[name];
  owner[name] = async function (...argv) {
    step();
    const result = await call.apply(this, argv).finally(step);
    if (name === 'open') watch(result, 'sync');
    return result;
  };
}

for (const name of ['link', 'mkdir', 'open', 'readFile', 'rename', 'rm', 'writeFile']) watch(files, name);

const { spawn } = childProcess;
childProcess.spawn = (...argv) => {
  step();
  const child = spawn(...argv);
  step();
  return child;
};
require('node:module').syncBuiltinESMExports();
