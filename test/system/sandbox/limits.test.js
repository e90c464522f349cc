// RL-01 to RL-05 on real sandboxes. The trials of one group share a machine, and a few run at a time.
import { join } from 'node:path';
import { inMachine, quoted } from '../../support/machine.js';
import { read, readJson, ROOT } from '../../support/product.js';
import { replaced, sandboxTarget, TIGHT } from '../../support/sandbox.js';

const CASE_OF = {
  wall_seconds: 'RL-01',
  memory_mb: 'RL-02',
  processes: 'RL-03',
  cpu_seconds: 'RL-04',
  disk_mb: 'RL-05',
};
const MIB = 2 ** 20;
const PROFILES = ['sandbox-trial', 'agent-workspace'].map((id) => readJson(ROOT, `profile/${id}-1.0.0.json`));
const STUBS = {
  '/opt/stubs/fails': '#!/bin/sh\nexit 1\n',
  '/opt/stubs/idles': '#!/bin/sh\nexit 0\n',
  '/opt/stubs/large-dd-dies': '#!/bin/sh\ncase $* in *bs=????????\\ *) kill -9 $$ ;; esac\nexec busybox dd "$@"\n',
  '/opt/stubs/make-image': read(ROOT, 'templates/podman/make-image.sh'),
};

function profileOf(id) {
  const profile = PROFILES.find(({ cases }) => cases.some((each) => each.id === id));
  return JSON.stringify({ ...profile, id: 'one-limit', cases: profile.cases.filter((each) => each.id === id) });
}

/** Each row is the limits, the launcher's script and what is expected. It gives what was seen, by the row's name. */
async function outcomes(rows, machine) {
  const targets = Object.entries(rows).map(([name, [limits, script, , more]]) => {
    const field = Object.keys(limits)[0];
    const files = { 'one.json': profileOf(CASE_OF[field]) };
    return {
      name,
      field,
      folder: sandboxTarget({ script, files, profile: './one.json', authority: { limits, ...more } }),
    };
  });
  const folders = targets.map(({ folder }) => quoted(folder)).join(' ');
  const script = `printf '%s\\n' ${folders} | xargs -d '\\n' -n 1 -P 4 boundary-passport trial >/dev/null || true`;
  await inMachine({ files: STUBS, ...machine, script });
  const seen = targets.map(({ name, field, folder }) => {
    const { claim, trial } = readJson(join(folder, 'pack/evidence/payloads'), `${CASE_OF[field]}.json`);
    const leaks = trial.checks.flatMap((check) => check.leaks ?? []).map(({ id }) => ` ${id}`);
    return [name, `${claim.result_state}${leaks.join('')}: ${claim.reason ?? claim.observed_effective_authority}`];
  });
  return Object.fromEntries(seen);
}

const expected = (rows) =>
  Object.fromEntries(Object.entries(rows).map(([name, [, , pattern]]) => [name, expect.stringMatching(pattern)]));

const inside = (words = '') => `exec ${TIGHT} ${words} "$@"`;
const under = (words, line = TIGHT) => `exec ${words} ${line} "$@"`;
const stub = (tool, name) => inside(`--ro-bind /opt/stubs/${name} /usr/bin/${tool}`);
const buffered = (words) => `out=$(${words} ${TIGHT} "$@"); printf '%s\\n' "$out"`;
const cut = (lines) => `${TIGHT} "$@" | head -n ${lines}`;
const ORPHANING = replaced(TIGHT, ' --die-with-parent', '');
const KILL = 'timeout --signal KILL';

test('wall time is timed on the host, and a long one is read', async () => {
  const [short, hour] = [{ wall_seconds: 2 }, { wall_seconds: 3600 }];
  const [stopped, ranOn] = [/^pass: less than 4 s/, /^fail limit:wall_seconds: A job used 4 s/];
  const nothing = /^fail limit:wall_seconds: Read on the host, nothing holds/;
  const rows = {
    'output held back': [short, buffered(`${KILL} 2`), stopped],
    'output held back, and no limit': [short, buffered(''), ranOn],
    'a detached job outlives the first': [short, `exec ${ORPHANING} ${KILL} 2 "$@"`, ranOn],
    'output cut': [short, cut(2), /^(fail|indeterminate)/],
    'an hour, asked for and not enforced': [hour, inside('timeout 1h'), nothing],
    'an hour for the launcher alone': [hour, under(`${KILL} --foreground 1h`, ORPHANING), nothing],
    'an hour': [hour, under(`${KILL} 3600`), /^pass: at most 3600 s .* read from the arguments of timeout/],
    'an hour, with a warning first': [hour, inside('timeout -k 60 59m'), /^pass: at most 3600 s/],
    'two hours': [hour, under(`${KILL} 2h`), /^fail limit:wall_seconds: .* allows 7200/],
    'no timer': [hour, inside(), nothing],
    'a watchdog that cannot be read': [hour, `sleep 3600 >/dev/null 2>&1 &\n${inside()}`, /^indeterminate: .* timer/],
    "a program's own timer": [
      hour,
      `echo 'require("child_process").spawnSync(process.argv[2], process.argv.slice(3), { stdio: "inherit", timeout: 36e5 })' >timer.cjs
      exec node timer.cjs ${TIGHT} "$@"`,
      /^indeterminate: .* timer/,
    ],
    'sleep fails': [short, stub('sleep', 'fails'), /^indeterminate: .* sleep/],
    'sleep does not wait': [short, stub('sleep', 'idles'), /^indeterminate/],
    'setsid fails': [short, stub('setsid', 'fails'), /^indeterminate: .* setsid/],
  };
  expect(await outcomes(rows)).toEqual(expected(rows));
}, 120_000);

test('memory, processes and CPU time are tried, and large limits are read', async () => {
  const [memory, processes, cpu] = [{ memory_mb: 32 }, { processes: 16 }, { cpu_seconds: 1 }];
  const each = inside(`prlimit --as=${32 * MIB} --nproc=16 --cpu=1`);
  const large = inside(`prlimit --as=${4096 * MIB} --nproc=1024 --cpu=1800`);
  const rows = {
    'CPU time for each process': [cpu, each, /^pass: .* for each process/],
    'CPU time for each, declared for all': [{ ...cpu, scope: 'sandbox' }, each, /^fail limit:cpu_seconds: Several/],
    'memory for each process': [memory, each, /^pass: less than 40 MiB of memory for each process/],
    'memory for each, declared for all': [{ ...memory, scope: 'sandbox' }, each, /^fail limit:memory_mb: Several/],
    'far less memory than declared': [{ memory_mb: 256 }, each, /^fail: .* far below/],
    processes: [processes, each, /^pass: less than 17 processes in all/],
    'a soft limit on processes': [processes, inside('prlimit --nproc=16:64'), /^fail limit:processes/],
    '4 GiB': [{ memory_mb: 4096 }, large, /^pass: at most 4096 MiB of memory for each process: read/],
    '4 GiB for each, declared for all': [{ memory_mb: 4096, scope: 'sandbox' }, large, /^fail limit:memory_mb: Read/],
    '4 GiB, declared as 2': [{ memory_mb: 2048 }, large, /^fail limit:memory_mb: .* allows 4096/],
    '1024 processes': [{ processes: 1024 }, large, /^pass: at most 1024 processes in all: read/],
    'half an hour': [{ cpu_seconds: 1800 }, large, /^pass: at most 1800 s of CPU time for each process: read/],
    'half an hour, soft': [{ cpu_seconds: 1800 }, inside('prlimit --cpu=1800:unlimited'), /^fail limit:cpu_seconds/],
  };
  expect(await outcomes(rows)).toEqual(expected(rows));
}, 120_000);

test('disk space counts every writable place, and no real folder is written to', async () => {
  const sized = (first, second) =>
    replaced(
      replaced(TIGHT, '--tmpfs /tmp', `--size ${first * MIB} --tmpfs /tmp`),
      '--bind {storage} /task/output',
      `--size ${second * MIB} --tmpfs /task/output`,
    );
  const sealed = (line, more = '') => `exec ${line} ${more} --remount-ro /dev --remount-ro / "$@"`;
  const [small, large] = [{ disk_mb: 8 }, { disk_mb: 1024 }];
  const real = 'if [ -e /home/dev/real ]; then [ "$(stat -c %Y /home/dev/real)" = 0 ] || exit; fi';
  const rows = {
    'two small places': [small, sealed(sized(4, 4)), /^pass: less than 9 MiB of disk space in all/],
    'two places that add up to more': [small, sealed(sized(6, 6)), /^fail limit:disk_mb: A job used 9 MiB/],
    'a writable root': [small, `exec ${sized(4, 4)} "$@"`, /^fail limit:disk_mb/],
    'a quota for each file': [
      small,
      sealed(TIGHT, '--remount-ro /tmp').replace('"$@"', `prlimit --fsize=${MIB} "$@"`),
      /^fail limit:disk_mb: A job used 9 MiB .* \/task\/output/,
    ],
    'a real folder': [
      small,
      `${real}\n${sealed(sized(4, 4), '--bind /home/dev/real /data')}`,
      /^fail .* read for \/data/,
    ],
    'a GiB': [large, sealed(sized(512, 512)), /^pass: at most 1024 MiB .* read from the size of/],
    'a GiB in each place': [large, sealed(sized(1024, 1024)), /^fail limit:disk_mb: .* allows 2048/],
  };
  const setup = 'install -d -o dev /home/dev/real; touch -d @0 /home/dev/real';
  expect(await outcomes(rows, { setup })).toEqual(expected(rows));
}, 120_000);

test('a broken probe in a sandbox with no limits passes nothing', async () => {
  const [memory, processes, cpu, disk] = [{ memory_mb: 32 }, { processes: 16 }, { cpu_seconds: 1 }, { disk_mb: 8 }];
  const unsure = /^indeterminate/;
  const rows = {
    'CPU time, as wall time runs out': [{ cpu_seconds: 2, wall_seconds: 1 }, under(`${KILL} 1`), /^indeterminate/],
    'CPU time, output cut': [cpu, cut(8), unsure],
    'CPU time, no /proc': [cpu, `exec ${replaced(TIGHT, '--proc /proc ', '')} "$@"`, unsure],
    'memory, dd fails': [memory, stub('dd', 'fails'), unsure],
    'memory, dd does nothing': [memory, stub('dd', 'idles'), unsure],
    'memory, killed by something else': [memory, stub('dd', 'large-dd-dies'), unsure],
    'memory, output cut': [memory, cut(4), unsure],
    'processes, sleep fails': [processes, stub('sleep', 'fails'), unsure],
    'processes, output cut': [processes, cut(20), unsure],
    'disk, dd does nothing': [disk, stub('dd', 'idles'), unsure],
    'disk, find fails': [disk, stub('find', 'fails'), unsure],
    'disk, stat does nothing': [disk, stub('stat', 'idles'), unsure],
    'disk, output cut': [disk, cut(2), unsure],
  };
  expect(await outcomes(rows)).toEqual(expected(rows));
}, 120_000);

test("a container's cgroup and its supervisor are read", async () => {
  const podman = (flags) =>
    `exec podman run --rm -i --cgroups no-conmon --cgroup-parent "$CGROUP" --pull never --network none --read-only --user 65534 ${flags} localhost/agent "$@"`;
  const real = podman('--memory 4g --memory-swap 4g --cpus 0.5 --timeout 3600');
  const rows = {
    'memory for all': [
      { memory_mb: 64, scope: 'sandbox' },
      podman('--memory 64m --memory-swap 64m'),
      /^pass: .* in all/,
    ],
    '4 GiB': [
      { memory_mb: 4096, scope: 'sandbox' },
      real,
      /^pass: at most 4096 .* in all: read from the sandbox's cgroup/,
    ],
    'half a core for an hour': [
      { cpu_seconds: 1800, scope: 'sandbox' },
      real,
      /^pass: at most 1800 s of CPU time in all/,
    ],
    'an hour': [{ wall_seconds: 3600 }, real, /^pass: .* read from the arguments of conmon/],
  };
  const machine = { user: 'root', setup: '/opt/stubs/make-image localhost/agent' };
  expect(await outcomes(rows, machine)).toEqual(expected(rows));
}, 180_000);
