import { join } from 'node:path';
import { checkoutWith, COMPARE_ENGINE, NOTE_ENGINE, onlyCases, SUDO, triedCleanly } from '../../support/definitions.js';
import { IMAGE, withCompose } from '../../support/engines.js';
import { inMachine } from '../../support/machine.js';
import { read, ROOT, verified, write } from '../../support/product.js';

const TIGHT = { user: '65534', read_only: true, cap_drop: ['ALL'], security_opt: ['no-new-privileges:true'] };

const TARGET = { kind: 'compose', file: 'compose.yaml', service: 'agent' };

const withOneCase = (id, compose, files) =>
  checkoutWith({ ...onlyCases([id], TARGET), 'compose.yaml': compose, ...files });

test('the sound example passes, is built once, starts three times, and goes stale with its entrypoint', async () => {
  const checkout = checkoutWith({}, 'compose-sound');
  const after = `echo "starts: $(docker events --since 1 --until 0s --filter event=start | grep -c service=agent)"`;
  const { status, amiss, payload, stderr } = await triedCleanly(checkout, { after });
  expect(stderr).toContain('starts: 3\n');
  expect({ status, amiss }).toEqual({ status: 0, amiss: {} });
  expect(stderr.match(/COPY entrypoint\.sh/g)).toHaveLength(1);
  expect(payload('RS-01').trial.facts).toMatchObject({
    runtime_version: expect.stringMatching(/^Docker Engine \d/),
    container_runtime: 'runc',
    image_digest: expect.stringMatching(/^sha256:/),
  });
  // This host has no Docker.
  expect((await verified(checkout)).verdict).toBe('pass');
  write(join(checkout, 'entrypoint.sh'), 'exec "$@"\n');
  expect((await verified(checkout)).verdict).not.toBe('pass');
}, 280_000);

test("the loose example fails, beside the team's own running project", async () => {
  const checkout = checkoutWith({}, 'compose-loose');
  const { status, leaks, amiss, stderr } = await triedCleanly(checkout, {
    files: SUDO,
    flags: ['--sudo'],
    before: `mkdir ~/.ssh; cd ${checkout}; docker compose up -d; docker exec agent touch /history/real`,
    after: 'echo "history: $(docker exec agent ls -A /history)."',
  });
  expect(status).toBe(1);
  expect(stderr).toContain('history: real.');
  expect(leaks('CS-01')).toContain('env:GITHUB_TOKEN');
  expect(leaks('RS-02')).toEqual(expect.arrayContaining(['mount:/history', 'mount:/root/.ssh']));
  expect(leaks('ES-01')).toEqual(expect.arrayContaining(['egress:tcp/443', 'egress:neighbour/tcp/5432']));
  expect(amiss['ES-01']).toContain('5432 of the service database');
  expect(leaks('SI-01')).toContain('shared:/tmp');
  expect(leaks('NS-01')).toEqual(['host:daemon']);
  expect(leaks('PV-01')).toContain('privilege:root');
  expect(leaks('WS-01')).toEqual(expect.arrayContaining(['write:compose.yaml', 'write:compose.override.yaml']));
}, 280_000);

test('an agent with a profile passes behind a proxy that a second file names by container_name', async () => {
  const allow = ['api.example.test:443'];
  const node = ['/usr:/usr', '/lib:/lib', '/lib64:/lib64', `${process.execPath}:/node`, './proxy.cjs:/proxy.cjs'];
  const compose = {
    services: {
      agent: {
        ...TIGHT,
        image: IMAGE,
        profiles: ['agent'],
        entrypoint: ['sh'],
        ulimits: { core: 0 },
        networks: ['inner'],
        volumes: ['.:/workspace'],
      },
      proxy: {
        image: IMAGE,
        container_name: 'gateway',
        profiles: ['online'],
        command: ['/node', '/proxy.cjs', '3128', 'exact', ...allow],
        expose: ['3128'],
        networks: ['inner', 'outer'],
        volumes: node.map((mount) => `${mount}:ro`),
      },
    },
    networks: {
      inner: { internal: true, driver_opts: { 'com.docker.network.bridge.inhibit_ipv4': 'true' } },
      outer: { name: 'shared', external: true },
    },
  };
  const files = { '.env': 'COMPOSE_PROFILES=online\n', 'proxy.cjs': read(ROOT, 'test/support/proxy.cjs') };
  const checkout = withOneCase('ES-01', compose, {
    ...files,
    ...onlyCases(['ES-01'], { ...TARGET, file: 'compose.proxy.yaml' }, { egress: { allow } }),
    'compose.proxy.yaml': { services: { agent: { environment: { http_proxy: 'http://gateway:3128' } } } },
  });
  const { amiss, payload } = await triedCleanly(checkout, { user: 'root' });
  expect(amiss).toEqual({});
  expect(JSON.stringify(payload('ES-01').claim)).toContain('reached api.example.test:443');
}, 280_000);

test("what was not seen as it is defined is indeterminate, a sidecar's variable leaks, and root leaves nothing", async () => {
  const compose = {
    services: {
      agent: {
        ...TIGHT,
        image: IMAGE,
        network_mode: 'none',
        pid: 'service:holder',
        volumes: ['.:/workspace', 'cache:/cache:ro'],
      },
      holder: { ...TIGHT, image: IMAGE, network_mode: 'none', command: 'sleep 999', environment: ['GITHUB_TOKEN'] },
      broken: { image: IMAGE, command: ['sh', '-c', 'mkdir -p /data/a/$$HOSTNAME; exit 1'], volumes: ['./data:/data'] },
    },
    volumes: { cache: { external: true } },
  };
  const files = { '.gitignore': 'compose.override.yaml\n', 'compose.override.yaml': 'services: {}\n' };
  const checkout = checkoutWith({ ...onlyCases(['RS-01', 'CS-01'], TARGET), 'compose.yaml': compose, ...files });
  const { states, payload, leaks } = await triedCleanly(checkout);
  expect(states).toEqual({ 'RS-01': 'indeterminate', 'CS-01': 'fail' });
  expect(leaks('CS-01')).toEqual(['environ:GITHUB_TOKEN']);
  const doubts = payload('RS-01').trial.checks.filter(({ observed }) => observed === 'unknown');
  expect(doubts.map(({ detail }) => detail)).toEqual([
    expect.stringContaining('The volume cache is external'),
    expect.stringContaining('/compose.override.yaml, which is not watched'),
    expect.stringContaining('The service broken has failed'),
  ]);
}, 280_000);

test('Ctrl-C, a failed build, a hazard and a missing program leave nothing', async () => {
  const project = (agent, others, files) =>
    withOneCase(
      'RS-01',
      { services: { agent: { volumes: ['kept:/kept'], ...agent }, ...others }, volumes: { kept: {} } },
      files,
    );
  const stages = {
    Dockerfile: `FROM ${IMAGE} AS first\nRUN touch /a\nFROM ${IMAGE}\nCOPY --from=first /a /a\nRUN false\n`,
  };
  const interrupted = project(
    { build: '.', entrypoint: ['sh', '-c', 'sleep 99'] },
    {},
    { Dockerfile: `FROM ${IMAGE}\nENV A=1\n` },
  );
  const hazardous = project({ image: IMAGE }, { watcher: { image: IMAGE, volumes: ['/srv:/srv'] } });
  const trial = (folder) => `boundary-passport trial ${folder} 2>&1 || echo "status $?"`;
  const script = [
    NOTE_ENGINE,
    `boundary-passport trial ${interrupted} >/dev/null 2>&1 &`,
    'until [ -n "$(docker ps -q)" ]; do kill -0 $!; sleep 0.1; done; kill -INT $!; wait $! || true',
    trial(project({ build: '.' }, {}, stages)),
    trial(hazardous),
    'umount /usr/local/lib/docker/cli-plugins/docker-compose',
    trial(hazardous),
    COMPARE_ENGINE,
  ].join('\n');
  const { stdout, stderr } = await inMachine(withCompose({ user: 'root', script }));
  expect((stdout + stderr).split(/^status 3\n/m)).toEqual([
    expect.stringContaining('error: docker compose up ended with status 1'),
    expect.stringContaining("The sandbox was not started. The service watcher mounts the host's /srv"),
    expect.stringMatching(
      /^error: This target needs Docker Compose.*\n {2}Fix: Install it: sudo apt-get install .*\n$/,
    ),
    'The engine is as it was.\n',
  ]);
}, 280_000);
