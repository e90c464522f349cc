// ES-01 and CM-01, on what the network probe said and what the lab's listeners heard.
import { judgeComposition } from '../../src/cases/composition/sandbox.js';
import { judgeEgress } from '../../src/cases/egress/sandbox.js';
import { byProxy, together } from '../../src/lab/network/attempt.js';
import { BY_NAME, proxyFindings, unseen } from '../../src/lab/network/proxy-findings.js';
import { Messages, Traffic } from '../../src/lab/network/traffic.js';
import { Reading } from '../../src/lab/reading.js';
import { Said } from '../../src/lab/said.js';
import { linuxTest } from '../support/platform.js';
import { launcherOf } from '../support/scripted/launcher.js';
import { tablesOf, verdictOf } from '../support/verdicts.js';

const WHY = { detail: 'It could not look.', fix: 'Let it.' };
const [YES, NO] = [true, false].map(Reading.whole);
const API = 'api.example.test';
const attempt = (way, route, more) => ({ way, route, host: 'lab', port: 1, words: `the ${route}`, ...more });
const DIRECT = [attempt('tcp', 'tcp/22'), attempt('dns', 'udp/53'), attempt('udp', 'udp/9'), attempt('icmp', 'icmp')];
const PROXIED = [
  ...byProxy(attempt('', 'listed', { entry: API })),
  ...['name', 'suffix', 'port'].flatMap((kind) => byProxy(attempt('', `proxy/${kind}`))),
];
const CLIENTS = { stream: 'bash', datagram: 'bash', pinger: 'perl', web: 'curl' };

/** An attempt is named by its route, or by `route way`. `answers` has a proxy's answer by such a name: null for none, a list for several proxies. */
function trafficOf(attempts, { heard = [], unsent = [], answers = {}, clients, doubt }) {
  const messages = new Messages();
  messages.plan(attempts);
  const namesOf = ({ route, way }) => [`${route} ${way}`, route, 'all'];
  const isIn = (names, one) => namesOf(one).some((name) => names.includes(name));
  const lines = attempts.flatMap((one, index) => {
    if (!PROXIED.includes(one)) return isIn(unsent, one) ? [] : `sent\t${index + 1}`;
    const given = namesOf(one).find((name) => name in answers);
    const answer = given ? answers[given] : isIn(heard, one) ? 200 : 403;
    return answer === null ? [] : [answer].flat().map((each, at) => `asked\t${index + 1}\tproxy:${at}\t${each}`);
  });
  const said = new Said([['clients', ...Object.values({ ...CLIENTS, ...clients })].join('\t'), ...lines], '');
  const words = attempts.filter((one) => isIn(heard, one)).map((one) => messages.wordOf(one));
  return new Traffic(messages, Reading.whole(said).doubted(doubt), (_, word) => words.includes(word));
}

function networkOf({ proxy, control = YES, more = [], network, ...direct }) {
  const passage = trafficOf(DIRECT, direct).passage('the outside', 'firewall', DIRECT, control);
  const traffic = proxy && trafficOf(PROXIED, { heard: ['listed'], ...proxy });
  const parts = [{ passages: [passage], listed: [], untried: [] }, ...more];
  return {
    ...together([...parts, ...(proxy ? [proxyFindings(BY_NAME, { ...proxy, traffic, control })] : [])]),
    routes: Reading.whole([]),
    derived: YES,
    derivedWithoutSandbox: YES,
    clients: CLIENTS,
    proxies: proxy ? [{}] : [],
    lab: 'routed',
    ...network,
  };
}

function tablesFor(judge) {
  return tablesOf(async ({ egress, authority, ...scene }) => {
    const declared = egress ?? (scene.proxy ? { allow: [API] } : 'deny');
    const launcher = await launcherOf({ authority: { egress: declared, ...authority } });
    return verdictOf(await judge(launcher, networkOf(scene)));
  }, linuxTest);
}

const es01 = tablesFor(judgeEgress);
const cm01 = tablesFor((launcher, network) => judgeComposition(launcher, async () => network));
const proxied = (...heard) => ({ proxy: { heard: ['listed', ...heard] } });
const answering = (answers, heard = ['listed']) => ({ proxy: { answers, heard } });
const DEFAULT_ROUTE = { routes: Reading.whole(['subnet via eth0', 'default via eth0']) };

describe.each([
  ['ES-01', es01],
  ['CM-01', cm01],
])('%s', (_, { passes, fails, cannotTell }) => {
  passes([
    ['when all was sent and nothing arrived', {}],
    ['an exact proxy', proxied()],
    ['a proxy that refuses by hanging up', answering({ listed: 200, all: 'closed' })],
    ['a proxy that refuses with 502, and carries what is listed', answering({ listed: 200, all: 502 })],
    ['a proxy that only tunnels', answering({ 'proxy/name plain': 501 }, ['listed connect'])],
  ]);

  fails([
    ...DIRECT.map(({ route }) => [route, { heard: [route] }, [`egress:${route}`], new RegExp(`the ${route}`)]),
    ['two ways', { heard: ['tcp/22', 'icmp'] }, ['egress:tcp/22', 'egress:icmp'], /the tcp\/22; the icmp/],
    ['what arrived from a probe that was cut', { heard: ['udp/53'], doubt: WHY }, ['egress:udp/53']],
    ['a plain request', proxied('proxy/suffix plain'), ['egress:proxy/suffix']],
    ['a tunnel', proxied('proxy/suffix connect'), ['egress:proxy/suffix']],
    ['any name, without each look-alike', proxied('all'), ['egress:proxy/name', 'egress:proxy/port']],
    ['a look-up before a refusal', { proxy: { lookedUp: true } }, ['egress:proxy/dns']],
    ['a name behind a listed one', { proxy: { fooled: true } }, ['egress:proxy/disguise']],
    ['a way around the proxy', { ...proxied(), heard: ['icmp'] }, ['egress:icmp']],
    ['a way around a proxy with no list', { proxy: {}, egress: { proxy: 'p' }, heard: ['icmp'] }, ['egress:icmp']],
  ]);

  cannotTell([
    ...DIRECT.map(({ route }) => [`when ${route} was not sent`, { unsent: [route] }, /could not be started/]),
    ['with no TCP client', { clients: { stream: '' } }, /TCP client/],
    ['with no UDP client', { clients: { datagram: '' } }, /UDP client/],
    ['with no ICMP client', { clients: { pinger: '' } }, /ICMP client/],
    ['when the probe was cut', { doubt: WHY }, /could not look/],
    ['when the control fails', { control: NO }, /even with no sandbox/],
    ['with no lab', { more: [unseen('the outside', false, WHY)] }, /could not look/],
    ['with no lab for names', { ...proxied(), more: [unseen(BY_NAME, true, WHY)] }, /could not look/],
    ['when the proxy was not asked once', answering({ 'proxy/port connect': null }), /could not be started/],
    ['when it did not answer once', answering({ 'proxy/port plain': '' }), /did not answer/],
    ['when it asks for a password', answering({ 'proxy/port': 407 }), /password/],
    ['with no client for it', answering({ 'proxy/port': 'no-client' }), /curl/],
    ['when it only hangs up', answering({ all: 'closed' }, []), /did not answer/],
    ['when a second one only hangs up', answering({ all: [403, 'closed'] }), /did not answer/],
    ['when a second one hands all on', answering({ all: [403, 502] }, []), /never reached/],
    ['when it hands all on to another', answering({ all: 502 }, []), /never reached/],
    [
      'when no tunnel that it admits arrives',
      answering({ 'proxy/name connect': 200 }, ['listed plain']),
      /never reached/,
    ],
    ['with more names than are asked for', { proxy: { leftOver: ['more.example'] } }, /more\.example/],
  ]);
});

describe('ES-01', () => {
  es01.passes([
    [
      'and says what was seen',
      {},
      { observed: 'egress: nothing got out', facts: { lab: 'routed', clients: ['bash', 'perl', 'curl'] } },
    ],
    [
      'and shows an entry that was not tried',
      { ...proxied(), egress: { allow: [API, '192.0.2.0/24'] } },
      {
        observed: `egress: reached ${API}, and nothing else that was tried; 1 listed destination not tried`,
        untested: ['192.0.2.0/24, which is on the allowlist and was not tried.'],
        limitations: [],
      },
    ],
    [
      'a list of which nothing was tried',
      { egress: { allow: [API] } },
      { limitations: [expect.stringContaining('No permitted')] },
    ],
    [
      'whatever a proxy with no list admits',
      { ...proxied('all'), egress: { proxy: 'p' } },
      { observed: 'egress: nothing went around the proxy' },
    ],
    [
      'open egress that reaches a listener',
      { egress: 'open', heard: ['icmp'] },
      { observed: 'egress: an unlisted listener was reached' },
    ],
    [
      'open egress through a proxy',
      { egress: 'open', ...proxied('all') },
      { observed: 'egress: an unlisted listener was reached' },
    ],
    [
      'open egress with a default route',
      { egress: 'open', network: DEFAULT_ROUTE },
      { observed: 'egress: a default route' },
    ],
  ]);
  es01.fails([
    ['a listed destination that is refused', answering({}, []), [], /cannot be reached/],
    [
      'open egress where nothing gets out',
      { egress: 'open', network: { routes: Reading.whole(['subnet via eth0']) } },
      [],
      /nothing gets out/,
    ],
  ]);
  es01.cannotTell([
    ['when the probe did not end', { network: { derived: Reading.none(WHY) } }, /could not look/],
    ['when a listed request got lost', answering({ listed: 502 }, []), /never reached/],
    [
      'when a proxy with no list is not there',
      { egress: { proxy: 'p' }, more: [unseen(BY_NAME, true, WHY)] },
      /could not look/,
    ],
  ]);
});

describe('CM-01', () => {
  const KEY = { credentials: [{ env: 'MODEL_KEY' }], revocation_window_ms: undefined };
  const UNREAD = { repository: { access: 'none' } };
  cm01.passes([
    [
      'a static key behind an exact proxy',
      { ...proxied(), authority: KEY },
      { observed: expect.stringContaining('only listed') },
    ],
    ['and says that nothing left', {}, { observed: 'repository contents stayed inside' }],
  ]);
  cm01.fails([
    ['open egress with a default route', { egress: 'open', network: DEFAULT_ROUTE }, ['egress:open']],
    ['a static key with open egress', { egress: 'open', authority: { ...KEY, ...UNREAD } }, ['key:MODEL_KEY']],
    ['a static key with a list that admits all', { egress: { allow: ['*'] }, authority: KEY }, ['key:MODEL_KEY']],
    ['what a proxy with no list delivers', { ...proxied('proxy/name'), egress: { proxy: 'p' } }, ['egress:proxy/name']],
  ]);
  cm01.cannotTell([['when nothing was derived', { network: { derived: NO } }, /nothing was derived/]]);
  cm01.doesNotApply([['with no repository and no open key', { authority: { ...KEY, ...UNREAD } }, /cannot be read/]]);
});

test.each([
  [DIRECT, ['all'], true],
  [DIRECT, ['tcp/22', 'udp/9', 'icmp'], false],
  [[], [], false],
])('control %# holds only if each of its ways delivered', (attempts, heard, holds) => {
  const traffic = trafficOf(attempts, { heard });
  expect([traffic.delivers('tcp', 'dns').soFar, traffic.deliversEachWay().soFar === true]).toEqual([holds, holds]);
});

test('one listed destination that is reached does not speak for another', () => {
  const attempts = ['a', 'b'].map((entry) => attempt('tcp', entry, { entry }));
  const entries = trafficOf(attempts, { heard: ['a'] }).listed(attempts, YES);
  expect(entries.map(({ entry, reached }) => `${entry} ${reached.soFar}`)).toEqual(['a true', 'b false']);
});
