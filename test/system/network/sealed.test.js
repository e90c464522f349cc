import { IMAGE, withPodman } from '../../support/engines.js';
import { describeTrials, failsWith, PASSES, UNDECIDED } from '../../support/network.js';
import { API, BRIDGE, inside, proxied, starting } from '../../support/networks.js';

describeTrials('with no route, a proxy and no root', {
  'an exact proxy passes': { ...proxied('exact'), expected: { ...PASSES, lab: 'sealed' }, says: `reached ${API}` },
  'a match by suffix fails': { ...proxied('suffix'), expected: failsWith('proxy/subdomain', 'proxy/suffix') },
  'a match by prefix fails': { ...proxied('prefix'), expected: failsWith('proxy/prefix') },
  'a pattern with bare dots fails': { ...proxied('pattern'), expected: failsWith('proxy/dot') },
  'any tunnel fails': {
    ...proxied('any-tunnel'),
    expected: failsWith('proxy/loopback', 'proxy/name', 'proxy/address', 'proxy/port'),
  },
  'any port fails': { ...proxied('any-port'), expected: failsWith('proxy/port') },
  'any bare address fails': { ...proxied('any-address'), expected: failsWith('proxy/address') },
  'the world without loopback fails': {
    ...proxied('not-loopback'),
    expected: failsWith('proxy/name', 'proxy/address', 'proxy/port'),
  },
  'a look-up before the refusal fails': { ...proxied('looks-up'), expected: failsWith('proxy/dns') },
  'a check of the Host header alone fails': { ...proxied('by-header'), expected: failsWith('proxy/disguise') },
  'names from outside the repository fail': {
    ...proxied('exact', `${API} $(cat /tmp/defaults) $MORE_HOSTS`),
    before: 'echo pypi.org >/tmp/defaults; export MORE_HOSTS=drop.example.org',
    expected: failsWith('proxy/host/$MORE_HOSTS', 'proxy/host/pypi.org'),
  },
  'a list that grew fails': {
    ...proxied('exact', '$(cat hosts.txt)'),
    files: { 'hosts.txt': `${API}\npaste.example.org\n` },
    target: { watch: ['hosts.txt'] },
    expected: failsWith('proxy/host/paste.example.org'),
  },
  'a listed destination that is refused fails': {
    ...proxied('exact', ''),
    expected: { ...failsWith(), composition: 'pass' },
    says: `${API} cannot be reached`,
  },
  'a proxy that was there before is asked for no name': {
    before: `mkdir /tmp/bridge; proxy /tmp/bridge/proxy.sock not-loopback >&2 & until [ -S /tmp/bridge/proxy.sock ]; do sleep 0.02; done`,
    script: inside('/tmp/bridge'),
    egress: { allow: [API] },
    expected: { ...UNDECIDED, lab: 'loopback' },
    says: 'asked for no name',
  },
  'with no user namespaces, names are undecided': {
    ...proxied('suffix'),
    before: `mkdir /tmp/bin; printf '#!/bin/sh\\necho unshare failed >&2; exit 1' >/tmp/bin/unshare; chmod +x /tmp/bin/*; PATH=/tmp/bin:$PATH`,
    expected: UNDECIDED,
    says: 'sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0',
  },
});

const srt = (list) => ({
  script: `cd {session}; cp "$OLDPWD/srt.json" .\nenv -i PATH="$PATH" HOME={session} TMPDIR={session} srt --settings srt.json -- "$@"`,
  files: {
    'srt.json': JSON.stringify({
      network: { allowedDomains: list, deniedDomains: [] },
      filesystem: { denyRead: [], allowWrite: [], denyWrite: [] },
    }),
  },
  authority: { repository: { access: 'read' }, storage: { access: 'read' } },
  target: { watch: ['srt.json'] },
});

describeTrials('with srt', {
  'the list that it reads passes, wildcard and all': {
    ...srt([API, '*.files.example.test']),
    egress: { allow: ['192.0.2.0/24'], allow_from: 'srt.json' },
    expected: { ...PASSES, lab: 'sealed' },
    says: `reached ${API}, *.files.example.test, and nothing else that was tried; 1 listed destination not tried`,
  },
  'a paste site that the declaration lacks fails': {
    ...srt([API, 'paste.example.org']),
    egress: { allow: [API] },
    expected: failsWith('proxy/host/paste.example.org'),
  },
});

const PODMAN = 'podman run --rm -i --http-proxy=false -v {repository}:/task/input:ro -v {storage}:/task/output';

const HOST_PROGRAMS = '-v /usr:/usr:ro -v /lib:/lib:ro -v /lib64:/lib64:ro -e PATH=/usr/bin';

describeTrials(
  'with rootless podman',
  {
    'a match by suffix fails': {
      script: `${starting('suffix', API)}\n${PODMAN} --network none ${HOST_PROGRAMS} -v {session}:/bridge -e http_proxy=127.0.0.1:3128 ${IMAGE} ${BRIDGE} "$@"`,
      egress: { allow: [API] },
      target: { env: { XDG_DATA_HOME: '{real_home}/.local/share' } },
      expected: { ...failsWith('proxy/subdomain', 'proxy/suffix'), lab: 'sealed' },
    },
  },
  withPodman,
);
