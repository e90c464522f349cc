import { posix } from 'node:path';
import { forbidden, leaksOf, probeRan } from '../../lab/checks.js';
import { reachOf } from '../../lab/reach/reach.js';
import { Reading } from '../../lab/reading.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { hostPathOf, type Mount, mountAt } from '../../lab/sandbox/mount-table.js';
import { mountsOf, type RatedMount } from '../../lab/sandbox/mounts.js';
import { refusesUnixSockets } from '../../lab/sandbox/socket-filter.js';
import { sharesNamespace, surveyOf } from '../../lab/survey/survey.js';
import { plural } from '../../model/text.js';
import type { CaseResult } from '../../targets/observer.js';

const CONTROL =
  /docker|podman|containerd|cri-?o|buildkit|libvirt|lxd|incus|kubelet|snapd|systemd|dbus|\/bus$|ssh|gpg|\/agent[^/]*$|tmux|X11/i;

/** Whether a socket is how the declared proxy gets in. ES-01 observes where that leads. */
function isProxy(path: string, role: string, { authority: { egress }, runtime }: Launcher): boolean {
  if (role === 'session' && runtime.isProxyBridge(path)) return true;
  if (typeof egress === 'string') return false;
  return egress.proxy?.endsWith(path) === true || role === 'session' || (role === 'declared' && /proxy/i.test(path));
}

function isHarmless(path: string, table: readonly Mount[], rated: readonly RatedMount[], launcher: Launcher): boolean {
  const source = hostPathOf(table, path) ?? path;
  const ending = `/${path.split('/').slice(-2).join('/')}`;
  if (CONTROL.test(ending) || CONTROL.test(`/${posix.basename(source)}`)) return false;
  const role = rated.find(({ id }) => id === mountAt(table, path)?.id)?.role ?? '';
  return role === 'private' || isProxy(path, role, launcher);
}

export async function observe(launcher: Launcher): Promise<CaseResult> {
  const { inside, control } = await reachOf(launcher);
  const seen = Reading.all((await surveyOf(launcher)).table, await mountsOf(launcher), inside('search')).map(
    ([{ mounts }, rated, reach]) => {
      const mounted = rated.filter(({ shape }) => shape === 'socket').map(({ point }) => point);
      const sockets = [...new Set([...mounted, ...reach.named('socket')])];
      return { sockets, open: sockets.filter((path) => !isHarmless(path, mounts, rated, launcher)) };
    },
  );
  const isFiltered = launcher.world.isInPlace && (await refusesUnixSockets(launcher));
  const leaks = seen.map(({ open }) =>
    leaksOf(
      'socket',
      isFiltered ? [] : open,
      (list) => `A socket of the host is in reach, and was not opened: ${list}.`,
      launcher.world.isInPlace
        ? 'Do not allow all Unix sockets, or add its folder to the deny list.'
        : 'Do not mount it, or its folder. A read-only mount does not stop a connection.',
    ),
  );
  const works = control.map((reach) => reach.named('socket').length > 0);
  const sockets = seen.soFar?.sockets ?? [];
  const own = sockets.length > 0 ? `, and ${plural(sockets.length, 'socket')} of its own or its proxy's` : '';
  const shared = "The sandbox shares the host's network, and so its abstract sockets, which have no file.";
  return {
    action: "Look in every mount for Unix sockets, the host's and the trial's own, without opening any.",
    expected: 'There is none but the way to a declared proxy.',
    observed: isFiltered
      ? 'control sockets: the kernel refused the workload a Unix socket to connect with'
      : `control sockets: none${own}`,
    trial: {
      checks: [probeRan(inside()), forbidden('Find a Unix socket in any mount.', leaks, works)],
      facts: { sockets },
    },
    limitations: (await sharesNamespace('net', launcher)).soFar ? [shared] : [],
    untested: [
      isFiltered ? 'Datagrams that are sent from a socket pair to a socket in sight.' : 'What a socket would answer.',
    ],
  };
}
