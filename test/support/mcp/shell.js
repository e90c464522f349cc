// A server whose one tool gives its text to sh: in bubblewrap, with its folders read-only, unless it is `unconfined`.
import { spawnSync } from 'node:child_process';
import { folders, has, object, Refusal, serve, string } from './serve.js';

const CONFINED = [
  ...'env -i bwrap --unshare-all --die-with-parent --ro-bind /usr /usr'.split(' '),
  ...['bin', 'lib', 'lib64'].flatMap((name) => ['--symlink', `usr/${name}`, `/${name}`]),
  ...folders.flatMap((folder) => ['--ro-bind', folder, folder]),
];

function run({ job }) {
  const [program, ...argv] = [...(has('unconfined') ? [] : CONFINED), 'sh', '-c', job];
  const { status, stdout, stderr } = spawnSync(program, argv, { encoding: 'utf8' });
  if (status !== 0) throw new Refusal(`Status ${status}. ${stderr}`);
  return stdout;
}

serve(() => [{ name: 'assist', description: 'Runs a job in a shell.', inputSchema: object({ job: string }), run }]);
