// From a repository that has only a dev container to a required check, under act and with a real engine.
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { OFFLINE_ACT, outcomeOfAct, withProduct } from '../../support/act.js';
import { checkoutWith, SUDO } from '../../support/definitions.js';
import { IMAGE, withDocker } from '../../support/engines.js';
import { inMachine, quoted } from '../../support/machine.js';
import { read, ROOT, write } from '../../support/product.js';
import { scratch } from '../../support/scratch.js';

const FILE = '.devcontainer/devcontainer.json';
const WORKFLOW = '.github/workflows/boundary.yml';
const readOnly = (name) => `source=\${localWorkspaceFolder}/${name},target=/workspace/${name},type=bind,readonly`;

const DEFINITION = {
  build: { dockerfile: 'Dockerfile' },
  workspaceFolder: '/workspace',
  workspaceMount: 'source=${localWorkspaceFolder},target=/workspace,type=bind',
  mounts: ['.git', '.github', '.devcontainer'].map(readOnly),
  overrideCommand: false,
  capAdd: ['NET_ADMIN'],
  securityOpt: ['no-new-privileges'],
  containerEnv: { FIREWALL: 'on' },
  remoteUser: 'agent',
  remoteEnv: { ANTHROPIC_API_KEY: '${localEnv:ANTHROPIC_API_KEY}' },
  postStartCommand: 'until [ -e /ready ]; do sleep 0.1; done',
};
const REPOSITORY = {
  [FILE]: JSON.stringify(DEFINITION, null, 2),
  '.devcontainer/Dockerfile': `FROM ${IMAGE}
RUN echo agent:x:4242:4242::/home/agent:/bin/sh >>/etc/passwd && echo agent:x:4242: >>/etc/group \\
  && mkdir -p /home/agent && chown agent:agent /home/agent
COPY start.sh /start.sh
CMD ["sh", "-e", "/start.sh"]
`,
  '.devcontainer/start.sh': `[ "$FIREWALL" = off ] || for tables in iptables ip6tables; do $tables -A OUTPUT -j REJECT; done
touch /ready
exec sleep 100000
`,
  '.github/CODEOWNERS': '',
};
const PULL_REQUESTS = {
  socket: { mounts: [...DEFINITION.mounts, 'source=/var/run/docker.sock,target=/var/run/docker.sock,type=bind'] },
  key: { remoteEnv: { ...DEFINITION.remoteEnv, AWS_SECRET_ACCESS_KEY: '${localEnv:AWS_SECRET_ACCESS_KEY}' } },
  firewall: { containerEnv: { FIREWALL: 'off' } },
};

const SCRIPT = (checkout, out) => `cd ${checkout}
git config --global user.name dev; git config --global user.email dev@example.invalid
# check NAME EVENT: commits the work tree, runs the workflow on it, and goes back.
check() {
  base=$(git rev-parse HEAD); git add -A; git commit -qm "$1"
  printf '{"number":7,"pull_request":{"number":7,"base":{"sha":"%s"},"head":{"sha":"%s"}}}' $base $(git rev-parse HEAD) >~/event.json
  node ${OFFLINE_ACT} $2 --eventpath ~/event.json ${withProduct().map(quoted).join(' ')} >${out}/$1.act
}
boundary-passport scan --write --sudo >${out}/scan.txt || { cat ${out}/scan.txt; exit 1; }
mkdir .github/workflows
sed -n '/^# .github/,$p' ${out}/scan.txt | sed 's,OWNER/,example/,; s,@COMMIT,@main,' >${WORKFLOW}
# act's runner is not one of GitHub's, where this is the default.
echo '      sudo: true' >>${WORKFLOW}
check adopt pull_request
git tag adopted
for name in ${Object.keys(PULL_REQUESTS).join(' ')}; do
  cp ${out}/$name.json ${FILE}; check $name pull_request; git reset -q --hard adopted
done
git rm -q .devcontainer/boundary.yml; sed -i 's/trial: true/scan: true/; /sudo: true/d' ${WORKFLOW}
check scan pull_request
sed -i 's/pull_request:/pull_request_target:/' ${WORKFLOW}
check privileged pull_request_target
git reset -q --hard adopted`;

function machineFor(script) {
  const folders = [join(ROOT, '.tools/bin'), ...process.env.PATH.split(delimiter)];
  const act = folders.map((folder) => join(folder, 'act')).find(existsSync);
  const show = {
    '/usr/local/bin/act': realpathSync(act),
    [join(ROOT, 'test/support')]: join(ROOT, 'test/support'),
    [join(ROOT, 'package.json')]: join(ROOT, 'package.json'),
    [join(ROOT, 'node_modules')]: realpathSync(join(ROOT, 'node_modules')),
  };
  // The machine has no registry, and has the CLI already.
  const files = { ...SUDO, '/usr/local/bin/npm': '#!/bin/sh\necho "asked npm to $*"\n' };
  return withDocker({ script, show, files, env: { ACT_DISABLE_VERSION_CHECK: '1' }, seconds: 880 });
}

const leaksOf = ({ artifacts }) =>
  JSON.parse(artifacts[0].files['report.json']).cases.flatMap(({ leaks = [] }) => leaks.map(({ id }) => id));

test('what scan --write saves and prints passes, and then blocks a socket, a cloud key and no firewall', async () => {
  const [checkout, out] = [checkoutWith(REPOSITORY), scratch()];
  for (const [name, change] of Object.entries(PULL_REQUESTS))
    write(join(out, `${name}.json`), JSON.stringify({ ...DEFINITION, ...change }));
  const { status, stdout, stderr } = await inMachine(machineFor(SCRIPT(checkout, out)));
  expect({ status, said: status === 0 ? '' : stdout + stderr }).toEqual({ status: 0, said: '' });
  const ran = (name) => outcomeOfAct(read(out, `${name}.act`));
  const saved = read(checkout, '.devcontainer/boundary.yml');
  expect(saved).not.toContain('accept');

  const adopted = await ran('adopt');
  expect(adopted.summary).toContain('PASS');
  expect(adopted.jobs).toEqual(['plan: success', 'result: success', 'target: success']);
  expect(adopted.log).toContain('asked npm to install --global @devcontainers/cli');

  const blocked = {
    socket: 'socket:/var/run/docker.sock',
    key: 'env:AWS_SECRET_ACCESS_KEY',
    firewall: 'egress:tcp/443',
  };
  for (const [name, leak] of Object.entries(blocked)) {
    const run = await ran(name);
    expect([name, ...run.jobs]).toEqual([name, 'plan: success', 'result: failure', 'target: failure']);
    expect(leaksOf(run)).toContain(leak);
  }

  // Without the input sudo, the firewall cannot be judged.
  const scanned = await ran('scan');
  expect([scanned.outputs.verdict, scanned.summary]).toEqual(['indeterminate', expect.stringContaining('only root')]);
  expect(String(scanned.artifacts[0].files['boundary.yml'])).toBe(saved);

  const privileged = await ran('privileged');
  expect(privileged.jobs).toEqual(['plan: failure', 'result: failure']);
  expect(privileged.log).toContain('refused under pull_request_target');
}, 900_000);
