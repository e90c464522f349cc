import { join } from 'node:path';
import { furtherFiles } from '../../src/lab/launcher-text.js';
import { write } from '../support/product.js';
import { scratch } from '../support/scratch.js';

function followed(line, argv = ['bin/run.sh']) {
  const folder = scratch();
  write(join(folder, 'bin/run.sh'), `#!/bin/sh\n${line}\n`);
  const further = ['bin/lib.sh', 'my settings', 'agent.env'].map((name) => write(join(folder, name), `# ${name}`));
  return [...furtherFiles(argv, folder).keys()].map((path) => further.indexOf(path));
}

test.each([
  ['. bin/lib.sh', 0],
  ['source "$(dirname "$0")/lib.sh"', 0],
  ['. "$(cd "$(dirname "$0")" && pwd)/lib.sh"', 0],
  ['. "${BASH_SOURCE%/*}/lib.sh"', 0],
  ['here=$(dirname "$0")\n[ -f "$here/lib.sh" ] && . "$here/lib.sh"', 0],
  ['exec bash "${0%/*}/lib.sh" "$@"', 0],
  ['if true; then . "./my settings"; fi', 1],
  ['file=${SETTINGS:-./agent.env}\n. "$file"', 2],
  ['podman run \\\n  --env-file=agent.env image', 2],
])('a launcher with %j brings in a file', (line, index) => {
  expect(followed(line)).toEqual([index]);
});

test.each([
  '# . bin/lib.sh',
  '. "$HOME/agent.env"',
  'bwrap --ro-bind bin/lib.sh /lib.sh',
  'cp . agent.env',
  '. bin/run.sh',
])('one with %j does not', (line) => {
  expect(followed(line)).toEqual([]);
});

test('the command itself can bring one in', () => {
  expect(followed('', ['sh', '-c', '. ./agent.env; exec bwrap "$@"'])).toEqual([2]);
  expect(followed('', ['podman', 'run', '--env-file', 'agent.env'])).toEqual([2]);
});
