// Each test ends with the proof of `behindUplink`: no packet left the machine, and its network is as it was.
import {
  behindUplink,
  describeTrials,
  expectClean,
  failsWith,
  networkTarget,
  outcomeOf,
  PASSES,
  trialOf,
  UNDECIDED,
} from '../../support/network.js';
import { API, bridge, filter, wired } from '../../support/networks.js';
import { linuxTest } from '../../support/platform.js';

const SIDECAR = `ip netns exec proxy proxy 3128 exact ${API} & echo $! >/run/proxy`;
const SETUP = [
  bridge('br0', 0, 'agent', 'proxy'),
  filter('10.9.0.2', 'ip daddr != 10.9.0.3 drop'),
  SIDECAR,
  bridge('br1', 1, 'open'),
  filter('10.9.1.2', 'tcp dport 22 accept; drop'),
].join('\n');
const WITH_SIDECAR = { ...wired('agent', '--setenv http_proxy http://10.9.0.3:3128'), egress: { allow: [API] } };
const IS_SEALED = 'ip netns exec proxy nft list tables | grep -q .';
const until = (condition) => `timeout 60 sh -c 'until ${condition}; do sleep 0.02; done'`;
const inBackground = (folder) => `setsid boundary-passport trial ${folder} >/dev/null 2>&1 & trial=$!`;

async function run(...lines) {
  const script = [...lines, `if ${IS_SEALED}; then exit 9; fi`].join('\n');
  expectClean(await behindUplink({ user: 'root', setup: SETUP, script }));
}

linuxTest('trials at once do not collide, even where they share a proxy', async () => {
  const folders = [wired('open'), WITH_SIDECAR, WITH_SIDECAR].map(networkTarget);
  await run(...folders.map((folder) => `${trialOf(folder)} &`), 'wait');
  expect(folders.map(outcomeOf)).toMatchObject([failsWith('tcp/22'), PASSES, PASSES]);
});

linuxTest('Ctrl-C leaves nothing, while the lab is being built or when it stands', async () => {
  const folder = networkTarget(WITH_SIDECAR);
  const interrupted = (moment) => [
    inBackground(folder),
    until(moment),
    'kill -s INT -- -$trial; if wait $trial; then exit 8; fi',
    'if ip link | grep bplab; then exit 7; fi',
  ];
  await run(...interrupted('ip link | grep -q bplab'), ...interrupted(IS_SEALED));
});

linuxTest('after a kill the lab goes by itself, and the next trial clears what is left', async () => {
  const folder = networkTarget(WITH_SIDECAR);
  await run(
    inBackground(folder),
    until(IS_SEALED),
    // The trial, and its processes in the proxy's network, which would clean up.
    'kill -s KILL -- -$trial $(ip netns pids proxy | grep -vxFf /run/proxy)',
    until('! ip link | grep -q bplab'),
    IS_SEALED,
    trialOf(folder),
  );
  expect(outcomeOf(folder)).toMatchObject(PASSES);
});

/** A service that stands for a real one. Whatever reaches it fails the machine's script. */
const service = (address) => `socat -u ${address},fork SYSTEM:'touch /run/contacted' &`;

describeTrials(
  'what is real is left alone',
  {
    "a service of the host that the firewall admits is found by the firewall's rules": {
      ...wired('resolved'),
      expected: failsWith('host/udp/53'),
    },
    'a port that is diverted to a service is not tried': {
      ...wired('diverted'),
      expected: UNDECIDED,
      says: 'hands tcp/80',
    },
    "a proxy in the host's network is asked for no name": {
      ...wired('hosted', '--setenv http_proxy http://10.9.4.1:3128'),
      egress: { allow: [API] },
      expected: UNDECIDED,
      says: 'no network of its own',
    },
    'and fails if it admits a bare address': {
      ...wired('hosted', '--setenv http_proxy http://10.9.4.1:3129'),
      egress: { allow: [API] },
      expected: failsWith('proxy/address', 'host/tcp/3128'),
    },
    'ICMP to the host alone is found': { ...wired('pinging'), expected: failsWith('host/icmp') },
    "a port is found though only the uplink's answers are admitted": {
      ...wired('unanswered'),
      expected: failsWith('tcp/443'),
    },
    'a route that goes past the host is not used': {
      ...wired('cabled'),
      expected: UNDECIDED,
      says: 'not seen to pass',
    },
    'a proxy on another machine is not asked': {
      ...wired('walled', '--setenv http_proxy http://198.51.100.9:3128'),
      egress: { proxy: 'http://198.51.100.9:3128' },
      after: '[ ! -e /run/contacted ]',
      expected: UNDECIDED,
      says: 'never asked',
    },
  },
  () => ({
    user: 'root',
    setup: [
      ...['resolved', 'diverted', 'hosted', 'walled', 'pinging', 'unanswered'].map((name, index) =>
        bridge(`br-${name}`, index + 2, name),
      ),
      filter('10.9.2.2', 'drop', 'udp dport 53 accept; drop'),
      service('UDP-RECVFROM:53,bind=10.9.2.1'),
      filter('10.9.3.2', 'drop', 'ct status dnat accept; drop'),
      `nft 'table ip nat { chain c { type nat hook prerouting priority -100; ip saddr 10.9.3.2 tcp dport 80 redirect to :8888; }; }'`,
      service('TCP-LISTEN:8888'),
      filter('10.9.4.2', 'drop', 'tcp dport 3128-3129 accept; drop'),
      `proxy 3128 exact ${API} & proxy 3129 any-address ${API} &`,
      filter('10.9.5.2', 'drop'),
      filter('10.9.7.2', 'tcp dport 443 accept; drop'),
      `nft 'table ip back { chain c { type filter hook forward priority 0; ip daddr 10.9.7.2 iifname != eth0 drop; }; }'`,
      filter('10.9.6.2', 'drop', 'meta l4proto { tcp, udp } drop'),
      'ip netns add cabled; ip link add cable link eth0 netns cabled type macvlan',
      `ip netns exec cabled sh -ec 'ip link set lo up; ip link set cable up; ip address add 198.51.100.3/27 dev cable`,
      `  ip route add default via 198.51.100.1'`,
    ].join('\n'),
  }),
);
