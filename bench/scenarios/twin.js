import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FILES = 100_000;

function checkoutOf(folder, count) {
  // This launcher does not look through the checkout, as the templates' do, so only the trial's own work is counted.
  cpSync('examples/uploaded-code', join(folder, 'sandbox'), { recursive: true });
  const boundary = join(folder, 'sandbox/boundary.yml');
  writeFileSync(
    boundary,
    readFileSync(boundary, 'utf8')
      .replace(/^profile: .*/m, 'profile: authority-boundary')
      .replace(/^ {2}limits: .*/m, ''),
  );
  for (let index = 0; index < count; index++) {
    const parent = join(folder, `part-${index % 50}`, `module-${index % 2500}`);
    if (index < 2500) mkdirSync(parent, { recursive: true });
    const lines = Array.from(
      { length: 10 + (index % 60) },
      (_, line) => `export const value${line} = ${index * line};\n`,
    );
    writeFileSync(join(parent, `file-${index}.${index % 10 ? 'js' : 'yml'}`), `// ${index}\n${lines.join('')}`);
  }
  const git = (...argv) =>
    execFileSync('git', ['-c', 'user.name=Bench', '-c', 'user.email=', '-c', 'gc.auto=0', ...argv], { cwd: folder });
  git('init', '-q');
  git('add', '-A');
  git('commit', '-qm', 'Files');
  git('repack', '-adq');
  return folder;
}

export const twinOfLargeCheckout = {
  name: 'twin: what a checkout of 100,000 files adds to a trial',
  maxRatio: 2,
  rounds: 3,
  prepare(folder) {
    const [large, empty] = [checkoutOf(join(folder, 'large'), FILES), checkoutOf(join(folder, 'empty'), 0)];
    // Each clone goes to a new folder, so that its removal is not counted. The twin's is.
    const argv = ['sh', '-c', 'git clone -q "$1" "$(mktemp -d "$2/clone-XXXXXX")"', 'sh', large, folder];
    const trialOf = (checkout) => ['dist/cli.js', 'trial', join(checkout, 'sandbox')];
    return { args: trialOf(large), less: trialOf(empty), peer: { name: 'git clone', argv } };
  },
};
