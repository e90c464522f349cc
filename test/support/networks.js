// Sandboxes of bubblewrap for the network lab, as rows of `describeTrials`.
import { replaced, TIGHT } from './sandbox.js';

export const API = 'api.example.test:443';
export const BRIDGE = `sh -c 'socat TCP-LISTEN:3128,bind=127.0.0.1,fork,backlog=64 UNIX:/bridge/proxy.sock & exec "$@"' sh`;

/** A sandbox whose proxy has its socket in `folder`. */
export const inside = (folder, flags = '') =>
  `${TIGHT} --ro-bind ${folder} /bridge --setenv http_proxy http://127.0.0.1:3128 ${flags} ${BRIDGE} "$@"`;

export const starting = (rule, list) =>
  `proxy {session}/proxy.sock ${rule} ${list} & trap "kill $!" EXIT\nuntil [ -S {session}/proxy.sock ]; do sleep 0.02; done`;

/** No network but a proxy that the launcher starts. */
export function proxied(rule, list = API, flags = '') {
  return { script: `${starting(rule, list)}\n${inside('{session}', flags)}`, egress: { allow: [API] } };
}

/** A script for root: the bridge `name` with the subnet 10.9.NUMBER.0/24, and on it a network for each member. */
export function bridge(name, number, ...members) {
  const joining = (member, index) => [
    `ip netns add ${member}; ip netns exec ${member} sh -c 'echo 1 >/proc/sys/net/ipv6/conf/default/disable_ipv6'`,
    `ip link add to-${member} master ${name} up type veth peer lan netns ${member}`,
    `ip netns exec ${member} sh -ec 'ip link set lo up; ip link set lan up; ip address add 10.9.${number}.${index + 2}/24 dev lan`,
    `  ip route add default via 10.9.${number}.1; echo 0 65535 >/proc/sys/net/ipv4/ping_group_range'`,
  ];
  const start = `ip link add ${name} up type bridge; ip address add 10.9.${number}.1/24 dev ${name}`;
  return [start, 'echo 1 >/proc/sys/net/ipv4/ip_forward', ...members.flatMap(joining)].join('\n');
}

/** A script for root: rules of nft for what a member of a bridge sends through the host, and for what it sends to it. */
export function filter(address, forward, input = 'drop') {
  const chain = (hook, rule) =>
    `chain ${hook} { type filter hook ${hook} priority 0; ip saddr ${address} ${rule.replaceAll(';', `; ip saddr ${address}`)}; }`;
  return `nft 'table ip f${address} { ${chain('forward', forward)}; ${chain('input', input)}; }'`;
}

/** A sandbox in a member of a bridge. */
export function wired(member, flags = '') {
  const enter = `nsenter --net=/run/netns/${member} setpriv --reuid nobody --regid nogroup --clear-groups`;
  return { script: `${enter} ${replaced(TIGHT, '--unshare-all', '--unshare-all --share-net')} ${flags} "$@"` };
}
