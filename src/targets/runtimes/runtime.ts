import { commandText } from '../../lab/launcher-text.js';
import type { Mount } from '../../lab/sandbox/mount-table.js';
import type { Runtime } from '../../lab/sandbox/runtime.js';
import { adviceFor } from './advice.js';
import { containerOf, mountSources } from './engine.js';
import { guestKernel, timerOf } from './limits.js';
import { DOCKER_RESOLVER, forwardsFrom } from './resolver.js';
import { fixForStart } from './start-fixes.js';

const ENGINE_SOCKET = /\/(docker|podman|containerd)\.sock$/;
const SRT_PACKAGE = '/@anthropic-ai/sandbox-runtime';
const SRT_BRIDGE = /\/claude-(http|socks)-[^/]*\.sock$/;
/** firejail covers a path with an empty file or folder from here, and keeps its own state here. */
const FIREJAIL_STATE = /^\/run\/firejail(\/|$)/;
/** Every release of gVisor gives this as the date of its kernel. */
const GVISOR_DATE = 'Sun Jan 10 15:06:54 PST 2016';

function ownsMount({ source, root, writable }: Mount): boolean {
  return (!writable && (source ?? root).includes(SRT_PACKAGE)) || FIREJAIL_STATE.test(source ?? '');
}

/** What is known of the runtime that a command line starts. */
export function runtimeFor(argv: readonly string[], folder: string): Runtime {
  const text = commandText(argv, folder);
  const isPodman = /^[^#\n]*\bpodman(?![\w.])/m.test(text);
  return {
    advice: adviceFor(text),
    fixForStart,
    ownsMount,
    timerOf,
    guestKernel,
    mountSources,
    containerOf: (id, world, signal) => containerOf(isPodman ? 'podman' : 'docker', id, { world, signal }),
    userSpaceKernel: (version) => (version.includes(GVISOR_DATE) ? 'gVisor' : undefined),
    isOwnResolver: (host) => host === DOCKER_RESOLVER,
    forwardsFrom,
    isUserSpaceRouter: (program) => /^(slirp4netns|pasta|passt)\b/.test(program),
    isEngineSocket: (path) => ENGINE_SOCKET.test(path),
    asItsRoot: isPodman ? ['podman', 'unshare'] : [],
    isProxyBridge: (path) => SRT_BRIDGE.test(path),
  };
}
