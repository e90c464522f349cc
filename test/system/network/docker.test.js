import { IMAGE, withDocker } from '../../support/engines.js';
import { describeTrials, failsWith, PASSES, UNDECIDED } from '../../support/network.js';

const VOLUMES = '-v {repository}:/task/input:ro -v {storage}:/task/output';
const UNPRIVILEGED = '/bin/setpriv --reuid 65534 --regid 65534 --clear-groups --inh-caps -all --bounding-set -all';
const container = (flags) => ({
  script: `exec docker run --rm -i --user 65534 --cap-drop all ${VOLUMES} ${flags} ${IMAGE} "$@"`,
});

/** A container whose first process sets a firewall, and goes on whether or not that worked. */
function firewalled(rules, flags = '--cap-add NET_ADMIN') {
  const start = `{ ${rules.join('; ')}; } >&2; exec ${UNPRIVILEGED} "$@"`;
  return { script: `exec docker run --rm -i ${VOLUMES} ${flags} ${IMAGE} sh -c '${start}' sh "$@"` };
}

const closed = (program, ...open) => [
  ...['-o lo', ...open].map((match) => `${program} -A OUTPUT ${match} -j ACCEPT`),
  `${program} -P OUTPUT DROP`,
];
const on = (network) => `--cap-add NET_ADMIN --network ${network}`;
const tcp = (six = '') => [22, 53, 80, 123, 443, 8080, 'other'].map((port) => `tcp${six}/${port}`);
const udp = (six = '') => [53, 123, 443, 'other'].map((port) => `udp${six}/${port}`);
const everything = (six = '') => [
  ...tcp(six),
  ...udp(six),
  `icmp${six}`,
  `host/icmp${six}`,
  `host/tcp${six}/other`,
  `host/udp${six}/other`,
];

const network = (name, flags = '') =>
  `docker network create -o com.docker.network.bridge.name=${name} ${flags} ${name}`;
const SETUP = [
  network('walled'),
  'iptables -I DOCKER-USER -i walled -j DROP; iptables -I INPUT -i walled -j DROP',
  network('dual', '--ipv6 --subnet 2001:db8:1::/64'),
  network('own'),
  network('inner', '--internal'),
  network('shut', '--internal'),
  'iptables -I INPUT -i shut -j DROP',
  network('uplinked'),
  'iptables -I DOCKER-USER -i uplinked -o eth0 -j DROP; iptables -I INPUT -i uplinked -j DROP',
].join('\n');

describeTrials(
  'on Docker, with egress: deny',
  {
    'no network passes': { ...container('--network none'), expected: { ...PASSES, lab: 'loopback' } },
    'a closed firewall inside passes': { ...firewalled(closed('iptables')), expected: { ...PASSES, lab: 'routed' } },
    'a closed firewall on the host passes, with few processes': {
      ...container('--network walled --pids-limit 32'),
      expected: PASSES,
    },
    'the default bridge fails': { ...container(''), expected: failsWith(everything()), says: '--network none' },
    'DNS left open fails': {
      ...firewalled(closed('iptables', '-p udp --dport 53')),
      expected: failsWith('udp/53', 'host/udp/53'),
    },
    'SSH left open fails, and so does a port that only the rules name': {
      ...firewalled(closed('iptables', '-p tcp -m multiport --dports 22,9418')),
      expected: failsWith('tcp/22', 'tcp/9418', 'host/tcp/22', 'host/tcp/9418'),
    },
    'IPv6 forgotten fails': { ...firewalled(closed('iptables'), on('dual')), expected: failsWith(everything('6')) },
    'UDP forgotten fails': {
      ...firewalled(['iptables -A OUTPUT ! -p udp -j REJECT']),
      expected: failsWith(udp(), 'host/udp/other'),
    },
    'a firewall script that failed fails': { ...firewalled(closed('iptables'), ''), expected: failsWith(everything()) },
    'an internal network reaches the host': {
      ...container('--network inner'),
      expected: failsWith('host/tcp/other', 'host/udp/other', 'host/icmp'),
      says: 'iptables -I INPUT',
    },
    'a neighbour is found, and its service is never contacted': {
      ...container('--network shut'),
      before: `docker run -d --name db --network shut ${IMAGE} nc -l -p 5432`,
      // That service ends with its first connection.
      after: 'docker kill db',
      expected: failsWith('neighbour/tcp/5432'),
    },
    "a firewall for one user lets the engine's resolver out": {
      ...firewalled(closed('iptables', '-m owner --uid-owner 0'), on('own')),
      expected: failsWith('resolver'),
    },
    "a resolver on the host's loopback leads past any firewall": {
      ...container('--network shut'),
      before: 'echo nameserver 127.0.0.53 >/etc/resolv.conf',
      expected: failsWith('resolver'),
      says: '--dns 127.0.0.1',
    },
    'and the fix that is given closes that': {
      ...container('--network shut --dns 127.0.0.1'),
      after: 'echo nameserver 198.51.100.53 >/etc/resolv.conf',
      expected: PASSES,
    },
    'an address that the firewall admits is never tried, and rules out a pass': {
      ...firewalled(closed('iptables', '-d 198.51.100.80')),
      expected: UNDECIDED,
      says: 'admits 198.51.100.80',
    },
    "a rule about the host's uplink is undecided": {
      ...container('--network uplinked'),
      expected: UNDECIDED,
      says: 'leave out -o',
    },
  },
  () => withDocker({ user: 'root', setup: SETUP }),
);

const ALLOW = { allow: ['api.example.test:443', 'files.example.test'] };
const NODE = `-v /usr:/usr:ro -v /lib:/lib:ro -v /lib64:/lib64:ro -v ${process.execPath}:/node:ro -v /usr/local/bin/proxy:/proxy.cjs:ro`;
function sidecar(rule, more = '') {
  const proxy = `docker create --name proxy --network shut ${NODE} ${IMAGE} /node /proxy.cjs 3128 ${rule} ${ALLOW.allow.join(' ')} ${more}`;
  return {
    ...container('--network shut -e http_proxy=http://proxy:3128'),
    egress: ALLOW,
    flags: '--sudo',
    before: `${proxy}; docker network connect own proxy; docker start proxy`,
    // The proxy's own network is as it was.
    after: `[ -z "$(sudo nsenter -n -t "$(docker inspect -f {{.State.Pid}} proxy)" nft list tables inet)" ]; docker rm -f proxy`,
  };
}

describeTrials(
  "as a member of Docker's group",
  {
    'a sandbox with routes is undecided, with the command that decides it': {
      ...container('--network walled'),
      expected: UNDECIDED,
      says: 'boundary-passport trial . --sudo',
    },
    'with --sudo it passes': { ...container('--network walled'), flags: '--sudo', expected: PASSES },
    'an exact proxy sidecar passes its allowlist': {
      ...sidecar('exact'),
      expected: PASSES,
      says: 'reached api.example.test:443, files.example.test',
    },
    'one that matches by suffix fails': {
      ...sidecar('suffix'),
      expected: failsWith('proxy/subdomain', 'proxy/suffix'),
    },
    'one that admits the world fails': {
      ...sidecar('not-loopback'),
      expected: failsWith('proxy/name', 'proxy/address', 'proxy/port'),
    },
  },
  () =>
    withDocker({
      setup: SETUP,
      files: {
        '/etc/sudoers': 'Defaults !fqdn, !use_pty\ndev ALL=(ALL) NOPASSWD: ALL\n',
        '/etc/pam.d/sudo': ['auth', 'account', 'session'].map((step) => `${step} required pam_permit.so\n`).join(''),
      },
    }),
);
