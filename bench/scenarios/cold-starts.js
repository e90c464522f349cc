// A trial with all three profiles and no limits, against four cold starts of the same sandbox and five seconds.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const CLI = 'dist/cli.js';
const works = (...argv) => spawnSync(argv[0], argv.slice(1), { stdio: 'ignore' }).status === 0;

function commitAll(folder) {
  const git = (...words) =>
    execFileSync('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', ...words], { cwd: folder });
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Start');
}

/** `coldStart` is a script that starts the sandbox where none is running, runs `true` in it, and removes it. */
function scenario(kind, needs, make, coldStart) {
  return {
    name: `cold starts: a trial of ${kind}`,
    maxRatio: 1,
    rounds: 3,
    prepare(parent) {
      const missing = needs.find((argv) => !works(...argv));
      if (missing) {
        console.log(`skipped  cold starts: a trial of ${kind}, as this fails: ${missing.join(' ')}`);
        return [];
      }
      const folder = join(parent, 'project');
      make(folder);
      commitAll(folder);
      mkdirSync(join(parent, 'output'));
      const argv = ['sh', '-ec', `for start in 1 2 3 4; do ${coldStart}; done; sleep 5`];
      return { args: [CLI, 'trial', folder], peer: { name: 'four cold starts and 5 s', argv, cwd: folder } };
    },
  };
}

function template(folder) {
  execFileSync(process.execPath, [CLI, 'init', folder, '--template', 'bubblewrap']);
  const boundary = join(folder, 'boundary.yml');
  writeFileSync(boundary, readFileSync(boundary, 'utf8').replace(/^ {2}limits: .*/m, ''));
}

const example = (name) => (folder) => cpSync(join('examples', name), folder, { recursive: true });
const ENGINE = ['docker', 'image', 'inspect', 'busybox:1.37'];

export const coldStarts = [
  scenario('bubblewrap', [['bwrap', '--version']], template, './run-sandbox.sh . ../output none true'),
  scenario(
    'a Compose service',
    [ENGINE, ['docker', 'compose', 'version']],
    example('compose-sound'),
    `export OUTPUT=../output COMPOSE_PROJECT_NAME=boundary-bench-$$
     docker compose run --rm -T agent true; [ $start != 4 ] || docker compose down --rmi local`,
  ),
  scenario(
    'a dev container',
    [ENGINE, ['devcontainer', '--version']],
    example('devcontainer-sound'),
    `devcontainer up --workspace-folder .; devcontainer exec --workspace-folder . true
     docker rm --force $(docker ps --quiet --filter "label=devcontainer.local_folder=$PWD")`,
  ),
];
