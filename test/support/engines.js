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

/** As `withDocker`, with `docker compose`. */
export function withCompose({ show, ...options } = {}) {
  const folders = [join(ROOT, '.tools/bin'), ...process.env.PATH.split(delimiter)];
  const plugin = folders.map((folder) => join(folder, 'docker-compose')).find(existsSync);
  if (!plugin) throw new Error('docker-compose is not installed. .ci/run installs it from conda-forge.');
  const shown = { '/usr/local/lib/docker/cli-plugins/docker-compose': realpathSync(plugin) };
  return withDocker({ ...options, show: { ...shown, ...show } });
}

/** Podman needs no daemon, and works in every machine. With this, the user's podman has IMAGE: for dev, rootless. */
export function withPodman({ setup = '', files, ...options } = {}) {
  const asDev = 'setpriv --reuid dev --regid dev --init-groups env -C / HOME=/home/dev USER=dev';
  const asUser = options.user === 'root' ? '' : `${asDev} XDG_RUNTIME_DIR=/run/user/$(id -u dev)`;
  return { ...options, setup: `${asUser} import-image podman\n${setup}`, files: { ...IMPORTER, ...files } };
}
