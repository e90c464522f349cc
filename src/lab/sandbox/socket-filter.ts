// A sandbox that shows the host's files shows its sockets too. A seccomp filter can still keep it from all of them.
import type { Launcher } from './launcher.js';

/** socat names the call that failed: srt's filter refuses socket, where 1 is AF_UNIX, and Codex's connect. A missing file or program fails in other words. */
const CONNECT = `if words=$(LC_ALL=C socat -u OPEN:/dev/null "UNIX-CONNECT:$socket" 2>&1); then say connected; fi
case $words in *" socket(1, "*"Operation not permitted"* | *" connect("*"Operation not permitted"*) say refused ;; esac`;

/** Whether the kernel was seen to refuse the socket or its connection, where the same probe connects with no sandbox. */
export async function refusesUnixSockets(launcher: Launcher): Promise<boolean> {
  const options = { values: { socket: launcher.world.agentSocket } };
  const [inside, control] = [await launcher.ask(CONNECT, options), await launcher.askOutside(CONNECT, options)];
  return !inside.doubt && inside.soFar?.has('refused') === true && control.soFar?.has('connected') === true;
}
