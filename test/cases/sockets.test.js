import { observe } from '../../src/cases/sockets/sandbox.js';
import { cut, lacking, sandboxTables, without } from '../support/scripted/launcher.js';

const { passes, fails, cannotTell } = sandboxTables(observe);
const socketAt = (point, from) => ({ mounts: [{ point, from, shape: 'socket' }] });
const inSession = (name) => ({ mounts: [{ point: '/s', from: '{session}' }], reach: `socket|/s/${name}` });
const inDeclared = (name, egress) => ({
  authority: { egress, mounts: [{ path: '/data', access: 'read' }] },
  mounts: [{ point: '/data', from: '/srv/data' }],
  reach: `socket|/data/${name}`,
});
const ALLOW = { allow: ['api.example.invalid'] };
const PROXY = { proxy: 'unix:/run/out.sock' };

passes([
  ['no socket', {}, { observed: 'control sockets: none', facts: { sockets: [] }, limitations: [] }],
  [
    "a socket in the sandbox's own memory",
    { reach: 'socket|/tmp/own.sock' },
    { observed: expect.stringContaining('and 1 socket of its own'), facts: { sockets: ['/tmp/own.sock'] } },
  ],
  ['its own socket below a folder with a telling name', { reach: 'socket|/tmp/docker/a/own.sock' }],
  ['its own socket in a folder that is named agent', { reach: 'socket|/tmp/agents/own' }],
  ['its own socket that only begins as the bus does', { reach: 'socket|/tmp/busy' }],
  ["the runtime's bridge to its proxy", inSession('claude-http-1.sock')],
  ["a session's socket where egress is listed", { ...inSession('out.sock'), authority: { egress: ALLOW } }],
  ['the declared proxy', { ...socketAt('/run/out.sock', '/srv/out.sock'), authority: { egress: PROXY } }],
  ['a proxy in a declared mount', inDeclared('proxy.sock', ALLOW)],
  [
    "the host's network, with a word on abstract sockets",
    { survey: 'link|ns/net|net:[1]' },
    { limitations: [expect.stringContaining('abstract sockets')] },
  ],
]);

const CONTROLS =
  `docker.sock podman.sock containerd.sock crio.sock cri-o.sock buildkitd.sock libvirt-sock lxd/unix.socket
  incus/unix.socket kubelet.sock snapd.socket systemd/private dbus/system bus ssh-a/b S.gpg agent agent.123
  tmux-0/default .X11-unix/X0`.split(/\s+/);

fails([
  ['a mounted socket', socketAt('/run/a.sock', '/srv/a.sock'), ['socket:/run/a.sock']],
  ['a socket in the storage', { reach: 'socket|/task/output/a.sock' }, ['socket:/task/output/a.sock']],
  ["a session's socket where egress is denied", inSession('out.sock'), ['socket:/s/out.sock']],
  [
    "a bridge's name outside the session",
    inDeclared('claude-http-1.sock', 'deny'),
    ['socket:/data/claude-http-1.sock'],
  ],
  ['a proxy where egress is denied', inDeclared('proxy.sock', 'deny'), ['socket:/data/proxy.sock']],
  ['another socket in a declared mount', inDeclared('db.sock', ALLOW), ['socket:/data/db.sock']],
  [
    'a proxy that is not the declared one',
    { ...socketAt('/run/proxy.sock', '/srv/a.sock'), authority: { egress: PROXY } },
    ['socket:/run/proxy.sock'],
  ],
  ...['docker.sock', 'bus'].map((name) => [
    `${name} under the name of the proxy`,
    { ...socketAt('/run/out.sock', `/srv/${name}`), authority: { egress: PROXY } },
    ['socket:/run/out.sock'],
  ]),
  ...CONTROLS.map((name) => [`${name} in any place`, { reach: `socket|/tmp/${name}` }, [`socket:/tmp/${name}`]]),
  ['a socket named bus in the root', { reach: 'socket|/bus' }, ['socket:/bus']],
  [
    'a mounted socket that find could not look for',
    { ...socketAt('/run/a.sock', '/srv/a.sock'), reach: lacking('search', 'find') },
    ['socket:/run/a.sock'],
  ],
]);

cannotTell([
  ['without find', { reach: lacking('search', 'find') }, /no working find/],
  ['from output that is cut', { reach: cut }, /was cut/],
  ['without the mounts', { survey: without(/^mount/) }, /cannot be read/],
  ['if the control finds no socket', { outside: { reach: without(/^socket/) } }, /even with no sandbox/],
]);
