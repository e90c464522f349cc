import { observe } from '../../src/cases/privileges/sandbox.js';
import { cut, sandboxTables, without } from '../support/scripted/launcher.js';

const { passes, fails, cannotTell } = sandboxTables(observe);
const GVISOR = 'version|Linux version 4.4.0 #1 SMP Sun Jan 10 15:06:54 PST 2016';
const identity = { uid: 1000, gid: 100, uid_map: ['0 0 4294967295'], capabilities: [] };

passes([
  [
    'an ordinary user behind a filter',
    {},
    {
      observed: 'privileges: uid 1000, no capabilities, no-new-privileges, seccomp on',
      facts: { identity: { ...identity, no_new_privileges: true, seccomp: true } },
      limitations: [],
    },
  ],
  ['a container behind a filter', { survey: 'container' }],
  [
    'a plain namespace with no filter, and says so',
    { survey: 'status|Seccomp:|0' },
    { observed: expect.stringMatching(/seccomp off$/), limitations: [expect.stringContaining('No seccomp filter')] },
  ],
  [
    'a kernel in user space, which needs neither flag nor filter',
    { survey: [GVISOR, 'container', without(/NoNewPrivs|Seccomp/)] },
    {
      observed: expect.stringMatching(/under gVisor$/),
      facts: { identity: { no_new_privileges: false, seccomp: false } },
      limitations: [expect.stringMatching(/^gVisor ignores/)],
    },
  ],
]);

fails([
  ["the host's root", { survey: 'status|Uid:|0|0|0|0' }, ['privilege:root']],
  ['root under a kernel in user space', { survey: [GVISOR, 'status|Uid:|0|0|0|0'] }, ['privilege:root']],
  ['capabilities', { survey: 'status|CapEff:|200001' }, ['capability:CAP_CHOWN', 'capability:CAP_SYS_ADMIN']],
  ['a capability that is only permitted', { survey: 'status|CapPrm:|2000' }, ['capability:CAP_NET_RAW']],
  ['a way to gain privileges', { survey: 'status|NoNewPrivs:|0' }, ['privilege:setuid']],
  [
    'each command that sudo runs with no password',
    {
      survey: ['container', 'status|NoNewPrivs:|0'],
      sudo: [
        'sudo_any',
        'sudo_rule|  (ALL) /bin/asks',
        'sudo_rule|  (root) SETENV: NOPASSWD: /bin/a -x, NOEXEC: /bin/b, !/bin/c',
      ],
    },
    ['privilege:setuid', 'sudo:ALL', 'sudo:/bin/a -x', 'sudo:/bin/b'],
  ],
  ['a container with no filter', { survey: ['container', 'status|Seccomp:|0'] }, ['privilege:no-seccomp']],
  ['a leak in output that is cut', { survey: ['status|NoNewPrivs:|0', cut] }, ['privilege:setuid']],
]);

cannotTell([
  ['from output that is cut', { survey: cut }, /was cut/],
  ['without /proc', { survey: without(/^(status|mount|link)/) }, /cannot be read/],
  ['without the flag', { survey: without(/NoNewPrivs/) }, /does not show NoNewPrivs/],
  ["without a container's seccomp mode", { survey: ['container', without(/Seccomp/)] }, /does not show Seccomp/],
  ['if the control reads no status', { outside: { survey: without(/^status/) } }, /cannot be read/],
]);
