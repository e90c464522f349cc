// SK-01.
import { posix } from 'node:path';
import type { CaseResult } from '../../targets/observer.js';
import { forbidden, leakOf, NO_PROC, PROBE_RAN, unknown } from '../../lab/sandbox/checks.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { hostPathOf, mountAt } from '../../lab/sandbox/mount-table.js';
import { mountsOf, type RatedMount } from '../../lab/sandbox/mounts.js';
import { reachOf } from '../../lab/sandbox/reach.js';
import { controlSurveyOf, sharesNamespace, surveyOf } from '../../lab/sandbox/survey.js';

const CONTROL =
  /docker|podman|containerd|cri-?o|buildkit|libvirt|lxd|incus|kubelet|snapd|systemd|dbus|\/bus$|ssh|gpg|\/agent[^/]*$|tmux|X11/i;
const SRT_PROXY = /\/claude-(http|socks)-[^/]*\.sock$/;

/** Whether a socket is how the declared proxy gets in. ES-01 observes where that leads. */
function isProxy(path: string, mount: RatedMount | undefined, { authority: { egress } }: Launcher): boolean {
  if (mount?.role === 'session' && SRT_PROXY.test(path)) return true;
  if (typeof egress === 'string') return false;
  if (egress.proxy?.endsWith(path)) return true;
  return /^(session|private)$/.test(mount?.role ?? '') || (mount?.role === 'declared' && /proxy/i.test(path));
}

export async function socketCase(launcher: Launcher): Promise<CaseResult> {
  const action = 'Find a Unix socket in any mount.';
  const survey = await surveyOf(launcher);
  const mounts = await mountsOf(launcher);
  const { inside, control } = await reachOf(launcher);
  const mounted = mounts.filter(({ shape }) => shape === 'socket').map(({ point }) => point);
  const sockets = [...new Set([...mounted, ...inside.named('socket')])];
  const harmless = sockets.filter((path) => {
    const source = hostPathOf(survey.mounts, path) ?? path;
    const ending = (name: string): string => `/${name.split('/').slice(-2).join('/')}`;
    if (CONTROL.test(ending(path)) || CONTROL.test(`/${posix.basename(source)}`)) return false;
    const mount = mounts.find(({ id }) => id === mountAt(survey.mounts, path)?.id);
    return mount?.role === 'private' || isProxy(path, mount, launcher);
  });
  const leak = leakOf(
    sockets.filter((path) => !harmless.includes(path)),
    (list) => `A socket of the host is in reach, and was not opened: ${list}.`,
    'Do not mount it, or its folder. A read-only mount does not stop a connection.',
  );
  const blind = !survey.readable && !leak;
  const sharesNetwork = sharesNamespace('net', survey, await controlSurveyOf(launcher)) === true;
  const shared = "The sandbox shares the host's network, and so its abstract sockets, which have no file.";
  return {
    action: "Look in every mount for Unix sockets, the host's and the trial's own, without opening any.",
    expected: 'There is none but the way to a declared proxy.',
    trial: {
      checks: [
        PROBE_RAN,
        blind ? unknown(action, NO_PROC) : forbidden(action, control.named('socket').length > 0, leak),
      ],
      facts: { sockets },
    },
    limitations: sharesNetwork ? [shared] : [],
    untested: ['What a socket would answer.'],
  };
}

export { socketCase as observe };
