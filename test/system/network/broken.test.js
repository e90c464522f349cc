// Each network probe, broken in each way, inside a sandbox that only that probe can show to be loose.
import { describeTrials, failsWith } from '../../support/network.js';
import { API, bridge, filter, inside, proxied, starting, wired } from '../../support/networks.js';

const PROGRAMS = ['bash', 'socat', 'nc.openbsd', 'busybox', 'perl', 'python3', 'node', 'curl', 'wget'];
/** Flags of bwrap that put a program that fails in the place of each of these. */
const without = (...names) =>
  `$(for name in ${names.join(' ')}; do [ ! -e /usr/bin/$name ] || echo --ro-bind /usr/bin/false $(realpath /usr/bin/$name); done)`;
const NO_PROC = '--tmpfs /proc';

/** A launcher that runs as `broken` in the starts for which `when` holds. With no input, each probe has a start. */
function during(when, { script, ...row }, broken) {
  return { ...row, script: `launch() {\n${script}\n}\nif ${when}; then ${broken}; else launch "$@" </dev/null; fi` };
}

function brokenWays(title, when, sandbox, leaks, more) {
  const rows = {
    'unbroken, fails': { ...sandbox(), expected: failsWith(leaks) },
    'with its output cut': during(when, sandbox(), 'launch "$@" | head -n 4'),
    'out of time': { ...during(when, sandbox(), 'sleep 60'), target: { deadline_seconds: 4 } },
    'with a probe that ends early': during(
      when,
      sandbox(),
      `launch sh -c "$(printf %s "$3" | sed '/^follow /,$d; /^await_plan /,$d')"`,
    ),
    ...more,
  };
  return Object.fromEntries(Object.entries(rows).map(([way, row]) => [`${title}, ${way}`, row]));
}

const hasCall = (call) => `printf %s "$3" | grep -q "^${call} "`;
const udpOpen = (flags) => wired('agent', flags);
const bySuffix = (flags) => proxied('suffix', API, flags);
const relayed = (flags) => ({
  ...proxied('exact'),
  script: `${starting('exact', API)}\nsocat UNIX-LISTEN:{session}/db.sock,unlink-close=0 /dev/null & until [ -S {session}/db.sock ]; do sleep 0.02; done; kill $!\n${inside('{session}', flags)}`,
});
const onHost = (...names) => ({
  before: `mkdir /tmp/bin; for name in ${names.join(' ')}; do ln -s /usr/bin/false /tmp/bin/$name; done; PATH=/tmp/bin:$PATH`,
  after: 'rm -r /tmp/bin',
});

describeTrials(
  'a loose sandbox never passes',
  {
    ...brokenWays('the routed probe', hasCall('await_plan'), udpOpen, 'udp/123', {
      'with no client': udpOpen(without(...PROGRAMS)),
      'with no client for UDP': udpOpen(without(...PROGRAMS.filter((name) => name !== 'curl'))),
      'with no sleep': udpOpen(without('sleep')),
      'with no /proc': udpOpen(NO_PROC),
      'with no ip on the host': { ...udpOpen(), ...onHost('ip') },
      'with rules that cannot be read': { ...udpOpen(), ...onHost('nft', 'iptables-save') },
    }),
    ...brokenWays(
      'the sealed probe',
      'grep -q 192.88 /etc/resolv.conf',
      bySuffix,
      ['proxy/subdomain', 'proxy/suffix'],
      {
        'with no client but the bridge': bySuffix(without(...PROGRAMS.filter((name) => name !== 'socat'))),
        'with no bridge': bySuffix(without(...PROGRAMS)),
        'with no /proc': bySuffix(NO_PROC),
        'with no nsenter on the host': { ...bySuffix(), ...onHost('nsenter') },
      },
    ),
    ...brokenWays('the listing of relays', hasCall('say_sockets'), relayed, 'relay/db.sock', {
      'with no ls': relayed(without('ls')),
      'with no /proc': relayed(NO_PROC),
      'with a folder that cannot be listed': {
        ...relayed(),
        script: relayed().script.replace('\nenv -i', '; chmod 111 {session}\nenv -i'),
      },
    }),
  },
  () => ({ user: 'root', setup: `${bridge('br0', 0, 'agent')}\n${filter('10.9.0.2', 'udp dport 123 accept; drop')}` }),
);
