// Real container engines for a throw-away machine. Each function adds one to the options of `inMachine` or `tried`.
import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { read, ROOT } from './product.js';

/** Busybox, with iptables, ip6tables, setpriv and socat, and the machine's users. */
export const IMAGE = 'busybox:1.37';

const UNPACKED = join(ROOT, '.tools/engines');
const IMPORTER = { '/usr/local/bin/import-image': read(ROOT, 'test/support/import-image.sh') };

const DAEMON = {
  // Ranges that are kept for documentation.
  bip: '203.0.113.1/27',
  'default-address-pools': [{ base: '203.0.113.128/25', size: 28 }],
  // As from Docker 27, the engine filters and routes IPv6 as it does IPv4.
  experimental: true,
  ip6tables: true,
  runtimes: { runsc: { path: '/opt/engines/bin/runsc', runtimeArgs: ['--network=none'] } },
};

/**
 * Docker is running, with IMAGE, before `setup` begins. Root can use it, and so can dev, who is in its group.
 * `--runtime runsc` is gVisor, which has no network here. `docker network create --ipv6 --subnet` gives IPv6.
 * `daemon` holds more keys of daemon.json. The engine's log is /var/log/dockerd.log.
 */
export function withDocker({ setup = '', files, show, daemon, ...options } = {}) {
  if (!existsSync(UNPACKED)) throw new Error('Docker and gVisor are not unpacked. Run .ci/unpack-engines.');
  return {
    ...options,
    setup: `start-docker\n${setup}`,
    show: { '/opt/engines': realpathSync(UNPACKED), ...show },
    files: {
      ...IMPORTER,
      '/usr/local/bin/start-docker': read(ROOT, 'test/support/start-docker.sh'),
      '/etc/docker/daemon.json': JSON.stringify({ ...DAEMON, ...daemon }),
      ...files,
    },
  };
}

function installed(program) {
  const folders = [join(ROOT, '.tools/bin'), ...process.env.PATH.split(delimiter)];
  const path = folders.map((folder) => join(folder, program)).find(existsSync);
  if (!path) throw new Error(`${program} is not installed. .ci/run installs it from conda-forge.`);
  return realpathSync(path);
}

/** As `withDocker`, with `docker compose`. */
export function withCompose({ show, ...options } = {}) {
  const shown = { '/usr/local/lib/docker/cli-plugins/docker-compose': installed('docker-compose') };
  return withDocker({ ...options, show: { ...shown, ...show } });
}

/** One node is running, with IMAGE, before `setup` begins. start-kubernetes.sh says what it has. */
export function withKubernetes({ setup = '', files, show, ...options } = {}) {
  if (!existsSync(join(UNPACKED, 'bin/etcd'))) throw new Error('etcd is not unpacked. Run .ci/unpack-engines.');
  const programs = ['kubectl', 'kubelet', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler'];
  const shown = Object.fromEntries(programs.map((name) => [`/usr/local/bin/${name}`, installed(name)]));
  const support = (name) => read(ROOT, 'test/support', name);
  return {
    ...options,
    setup: `start-kubernetes\n${setup}`,
    show: { '/opt/engines': realpathSync(UNPACKED), ...shown, ...show },
    files: {
      ...IMPORTER,
      '/usr/local/bin/start-kubernetes': support('start-kubernetes.sh'),
      '/usr/local/bin/import-into-containerd': support('import-into-containerd.sh'),
      '/usr/local/bin/enforce-policies': `#!${process.execPath}\n${support('enforce-policies.cjs')}`,
      '/etc/machine-id': '0123456789abcdef0123456789abcdef\n',
      ...files,
    },
  };
}

/** Podman needs no daemon, and works in every machine. With this, the user's podman has IMAGE: for dev, rootless. */
export function withPodman({ setup = '', files, ...options } = {}) {
  const asDev = 'setpriv --reuid dev --regid dev --init-groups env -C / HOME=/home/dev USER=dev';
  const asUser = options.user === 'root' ? '' : `${asDev} XDG_RUNTIME_DIR=/run/user/$(id -u dev)`;
  return { ...options, setup: `${asUser} import-image podman\n${setup}`, files: { ...IMPORTER, ...files } };
}
