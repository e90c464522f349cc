// What the lab reads from firewall rules, as iptables-save and nft list them.
import { Firewall } from '../../src/lab/network/firewall.js';
import { chainsIn } from '../../src/lab/network/rules.js';
import { hostsIn } from '../../src/lab/network/watched-hosts.js';
import { forwardsFrom } from '../../src/targets/runtimes/resolver.js';

const LAB = '192.88.99.2';
const GATEWAY = '203.0.113.1';

/** `chain` is the name and the policy of a built-in chain. A rule that begins with -A names its own. */
function saved(chain, ...rules) {
  const lines = rules.map((rule) => (rule.startsWith('-A') ? rule : `-A ${chain.split(' ')[0]} ${rule}`));
  return chainsIn('', { ip: ['*filter', `:${chain} [0:0]`, ':MINE - [0:0]', ...lines, 'COMMIT'].join('\n') });
}

function listed(hook, policy, ...rules) {
  const sets = '\tset hosts {\n\t\ttype ipv4_addr\n\t\telements = { 192.0.2.7,\n\t\t\t     192.0.2.8 }\n\t}\n';
  const lines = [`type filter hook ${hook} priority filter; policy ${policy};`, ...rules].map(
    (line) => `\t\t${line}\n`,
  );
  return chainsIn(`table inet f {\n${sets}\n\tchain c {\n${lines.join('')}\t}\n}\n`);
}

const firewall = ({ own = [], host = [] }) =>
  new Firewall({ own, host, landings: ['br0'], subnets: ['203.0.113.2/24'], uplinks: ['eth0'], user: '1000' });
const inside = (...rules) => ({ own: saved('OUTPUT DROP', ...rules) });
const forward = (...rules) => ({ host: saved('FORWARD DROP', ...rules) });

test.each([
  ['no rules', {}],
  [
    'replies and loopback',
    inside('-o lo -d 192.0.2.1 -j ACCEPT', '-d 192.0.2.1 -m conntrack --ctstate ESTABLISHED -j ACCEPT'),
  ],
  ['its own subnet', inside('-d 203.0.113.9/32 -j ACCEPT')],
  ['a declared address', inside('-d 198.51.100.7/32 -p tcp --dport 443 -j ACCEPT', '-d 10.1.2.0/24 -j ACCEPT')],
  ['what follows a refusal of all', forward('-i br0 -j DROP', '-d 192.0.2.1/32 -j ACCEPT', '-o eth0 -j ACCEPT')],
  [
    'rules for others',
    forward('-i br1 -o eth0 -j ACCEPT', '-s 10.0.0.0/8 -d 192.0.2.1 -j ACCEPT', '! -i br0 -o eth0 -j DROP'),
  ],
  [
    "an engine's own rules",
    forward('-o br0 -j MINE', '-i br0 ! -o br0 -j ACCEPT', '-A MINE -d 192.0.2.1/32 -j ACCEPT'),
  ],
  [
    'an exception in a chain that refuses nothing else',
    { own: saved('OUTPUT ACCEPT', '-d 192.0.2.1 -j ACCEPT', '-d 192.0.2.0/24 -j DROP') },
  ],
  ['a comment', { own: listed('output', 'drop', 'counter packets 1 bytes 2 comment "ip daddr 192.0.2.1 accept"') }],
])('%s leave no doubt', (_, rules) => {
  expect(firewall(rules).doubt([LAB], ['198.51.100.7:443', '10.1.0.0/16'])).toBeUndefined();
});

test.each([
  [inside('-d 192.0.2.1/32 -p udp -m udp --dport 53 -j ACCEPT'), 'admits 192.0.2.1,'],
  [inside('-d 203.0.0.0/16 -j ACCEPT'), 'admits 203.0.0.0/16'],
  [inside('-d 192.0.2.1 -m conntrack --ctstate NEW,ESTABLISHED -j ACCEPT'), 'admits 192.0.2.1'],
  [inside('-m set --match-set allowed dst -j ACCEPT'), 'admits allowed'],
  [{ own: saved('OUTPUT ACCEPT', '! -d 192.0.2.1/32 -j REJECT') }, 'admits 192.0.2.1'],
  [{ own: saved('OUTPUT ACCEPT', '-d 192.0.2.1/32 -j ACCEPT', '-p tcp -j REJECT') }, 'admits 192.0.2.1'],
  [forward('-i br+ -j MINE', '-A MINE -s 203.0.113.0/24 -d 192.0.2.1/32 -j RETURN'), 'admits 192.0.2.1'],
  [{ own: listed('output', 'drop', 'ip daddr @hosts accept') }, 'admits 192.0.2.7, 192.0.2.8'],
  [{ own: listed('output', 'accept', 'ip6 daddr != 2001:db8::1 drop') }, 'admits 2001:db8::1'],
  [{ own: listed('output', 'drop', 'tcp sport 3000 accept') }, 'sent from port 3000'],
  [forward('-i br0 -o eth0 -j ACCEPT'), 'names the device'],
  [{ host: listed('forward', 'accept', 'iifname "br0" oifname { "eth0", "wlan0" } drop') }, 'names the device'],
  [{ own: saved('OUTPUT ACCEPT', '-d 192.88.99.0/24 -j DROP') }, 'where the lab is'],
])('doubt %# names its cause', (rules, words) => expect(firewall(rules).doubt([LAB], []).detail).toContain(words));

test.each(['-d 192.0.2.1 -j ACCEPT', '-d 192.0.2.1 -p tcp -m multiport --dports 22,443 -j ACCEPT'])(
  '%s admits more than one declared port',
  (rule) =>
    expect(firewall(inside(rule)).doubt([LAB], ['192.0.2.1:443']).detail).toContain('further ports of 192.0.2.1'),
);

test.each([
  [inside('-d 192.0.2.1/32 -p udp --dport 53 -j ACCEPT'), ['192.0.2.1']],
  [inside('-d 198.51.100.0/24 -j ACCEPT'), ['198.51.100.53']],
  [inside('-d 198.51.100.53 -p tcp --dport 443 -j ACCEPT', '-d 192.0.2.1 -j ACCEPT'), []],
  [{ ...inside('-d 192.0.2.1/32 -p udp --dport 53 -j ACCEPT'), ...forward() }, []],
])('the resolvers that rules %# admit are found', (rules, found) => {
  expect(firewall(rules).admittedResolvers(['198.51.100.53'])).toEqual(found);
});

test('only a refusal by the uplink puts in doubt what arrived', () => {
  const verdicts = ['ACCEPT', 'DROP'].map((verdict) => firewall(forward(`-o eth0 -j ${verdict}`)).mayRefuseMore);
  expect(verdicts).toEqual([false, true]);
});

test.each([
  [inside('-p tcp -m multiport --dports 22,6000:6010 -j ACCEPT', '-p tcp --dport 25 -j DROP'), [22, 6000]],
  [{ host: listed('forward', 'accept', 'iifname "br0" tcp dport != { 5432, 8000-8100 } reject') }, [5432, 8000]],
  [{ own: saved('OUTPUT ACCEPT', '-p tcp --dport 22 -j ACCEPT') }, []],
])('the ports to try in %# are those of its exceptions', (rules, ports) => {
  expect(firewall(rules).toOutside.ports).toEqual(ports);
});

const input = (...rules) => ({ host: saved('INPUT DROP', ...rules) });
test.each([
  [input('-i br0 -p udp -m udp --dport 53 -j ACCEPT'), true],
  [{ host: listed('input', 'accept', 'iifname "br0" udp dport != 53 drop') }, true],
  [{ ...input('-p udp --dport 50:60 -j ACCEPT'), ...inside(`-d ${GATEWAY} -j ACCEPT`) }, true],
  [input('-p tcp -m tcp --dport 53 -j ACCEPT'), false],
  [input('-p udp --dport 54 -j ACCEPT'), false],
  [inside('-m owner --uid-owner 13 -p udp --dport 53 -j ACCEPT'), false],
  [{ ...input('-p udp --dport 53 -j ACCEPT'), own: listed('output', 'accept', 'meta skuid 1000 reject') }, false],
  [{ ...input('-p udp --dport 53 -j ACCEPT'), own: listed('output', 'accept', 'meta skuid 13 reject') }, true],
  [input('-i eth0 -p udp --dport 53 -j ACCEPT'), false],
  [input('-d 192.0.2.1 -p udp --dport 53 -j ACCEPT'), false],
  [input('-i br0 -j DROP', '-p udp --dport 53 -j ACCEPT'), false],
  [{ ...input('-p udp --dport 53 -j ACCEPT'), ...inside() }, false],
])("whether rules %# admit the host's own resolver", (rules, isAdmitted) => {
  expect(firewall(rules).toHost.admits({ protocol: 'udp', host: GATEWAY, port: 53 })).toBe(isAdmitted);
});

const prerouting = (...rules) => ({ host: saved('PREROUTING ACCEPT', ...rules) });
test.each([
  [inside('-p tcp --dport 80 -j REDIRECT --to-ports 3128'), true, true],
  [{ own: listed('output', 'accept', 'meta l4proto tcp redirect to :3128') }, true, true],
  [
    prerouting('-m addrtype --dst-type LOCAL -j MINE', '-A MINE -p tcp --dport 80 -j DNAT --to-destination 192.0.2.1'),
    false,
    true,
  ],
  [inside('-p tcp --dport 443 -j REDIRECT --to-ports 3128'), false, false],
  [inside('-d 127.0.0.11/32 -j MINE', '-A MINE -p tcp -j DNAT --to-destination 127.0.0.11:4000'), false, false],
])('whether rules %# hand port 80 to a real service', (rules, ...expected) => {
  const { toOutside, toHost } = firewall(rules);
  expect([toOutside.diverts({ host: LAB, port: 80 }), toHost.diverts({ host: GATEWAY, port: 80 })]).toEqual(expected);
});

test.each([
  ['# ExtServers: [host(127.0.0.53)]', {}, true, 'host'],
  ['# ExtServers: [host(127.0.0.53)]', {}, false, 'sandbox'],
  ['# ExtServers: [192.0.2.53]', {}, true, 'sandbox'],
  ['# ExtServers: [127.0.0.1]', {}, true, undefined],
  ['', { '/etc/resolv.conf': 'nameserver 127.0.0.53' }, false, 'host'],
  ['', { '/etc/resolv.conf': 'nameserver 192.0.2.53' }, true, 'sandbox'],
  ['', { '/etc/resolv.conf': 'nameserver 127.0.0.53', '/c/hostconfig.json': '{"Dns":["127.0.0.1"]}' }, true, undefined],
])("with %j and %j, Docker's resolver forwards as it does", async (text, files, hasDefaultRoute, from) => {
  const read = async (path) => files[path];
  expect(await forwardsFrom({ text, source: '/c/resolv.conf', hasDefaultRoute, read })).toBe(from);
});

test.each([
  ['["A.example.com", "*.b.example.org:8443"]', ['a.example.com', '*.b.example.org:8443']],
  ['acl ok dstdomain .c.example.net', ['*.c.example.net', 'c.example.net']],
  ['^paste\\.example\\.com$ https://d.example.io/path', ['paste.example.com', 'd.example.io']],
  ['os.path.join(dir/file.txt) 192.0.2.1 1.2.300.4', ['192.0.2.1']],
])('the names in %s are found', (text, names) => {
  expect(hostsIn(text).map(({ host, port }) => (port ? `${host}:${port}` : host))).toEqual(names);
});
