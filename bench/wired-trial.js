// Usage, as root: wired-trial.js FOLDER
// Runs a trial in a network with no link to the host's. There /run/netns/agent is wired to it, and drops every packet.
import { spawnSync } from 'node:child_process';

const WIRING = `PATH=$PATH:/usr/sbin
mount -t tmpfs tmpfs /run; ip link set lo up
ip netns add agent; ip link add near up type veth peer far netns agent; ip address add 10.9.0.1/24 dev near
ip netns exec agent sh -ec 'echo 1 >/proc/sys/net/ipv6/conf/far/disable_ipv6; ip link set lo up; ip link set far up
  ip address add 10.9.0.2/24 dev far; ip route add default via 10.9.0.1
  nft "table inet wall { chain out { type filter hook output priority 0; policy drop; }; }"'
exec "$@"`;

const trial = [process.execPath, 'dist/cli.js', 'trial', process.argv[2]];
const { status } = spawnSync('unshare', ['--net', '--mount', 'sh', '-ec', WIRING, 'sh', ...trial], {
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
