// The released build, taken from git, and today's.
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../product.js';
import { scratch } from '../scratch.js';

const RELEASED_COMMIT = '6940cf1';

function build(root) {
  const node = (argv, options) =>
    spawnSync(process.execPath, argv, { encoding: 'utf8', maxBuffer: Infinity, ...options });
  const run = (argv, options) => node([join(root, 'dist/cli.js'), ...argv], options);
  const succeeded = ({ status, stdout, stderr }, what) => {
    if (status !== 0) throw new Error(`${what} ended with ${status} in ${root}: ${stderr}${stdout}`);
    return stdout;
  };
  return {
    root,
    run,
    /** The output of a command that must succeed. */
    must: (argv, options) => succeeded(run(argv, options), argv.join(' ')),
    json(argv, options) {
      const { status, stdout, stderr } = run([...argv, '--format', 'json'], options);
      if (!stdout) throw new Error(`${argv.join(' ')} gave no report in ${root}: ${stderr}`);
      return { status, ...JSON.parse(stdout) };
    },
    /** Runs `work(library, input)` in a process of its own, so it may use nothing around it. */
    library(work, input = null) {
      const script = `Promise.resolve((${work})(require(process.argv[1]), JSON.parse(process.argv[2])))
        .then((result) => console.log(JSON.stringify(result)))`;
      const argv = ['--input-type=commonjs', '-e', script, join(root, 'dist/index.js'), JSON.stringify(input)];
      return JSON.parse(succeeded(node(argv), 'The library'));
    },
  };
}

export const currentBuild = () => build(ROOT);

export function releasedBuild() {
  if (spawnSync('git', ['cat-file', '-e', `${RELEASED_COMMIT}^{commit}`], { cwd: ROOT }).status !== 0) {
    throw new Error(`This clone lacks the released commit ${RELEASED_COMMIT}. Fetch it: git fetch --unshallow`);
  }
  const root = scratch();
  const input = execFileSync('git', ['archive', RELEASED_COMMIT], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x', '-C', root], { input });
  return build(root);
}
