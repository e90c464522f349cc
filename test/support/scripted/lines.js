// What the probes say in a tight sandbox, and with none. In a line, | stands for a tab and <name> for a marker's text.
import { appendFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { folderMarkers } from '../../../src/lab/reach/plan.js';
import { mountAt, moved } from '../../../src/lab/sandbox/mount-table.js';
import { hostMounts } from '../../../src/lab/survey/host-view.js';

/** `from` is a path of the host. A mount without one is a file system of the sandbox's own. */
export const TIGHT_MOUNTS = [
  { point: '/', type: 'tmpfs' },
  { point: '/usr', from: '/usr' },
  { point: '/proc', type: 'proc', rw: true },
  { point: '/tmp', type: 'tmpfs', rw: true },
  { point: '/task/input', from: '{repository}' },
  { point: '/task/output', from: '{storage}', rw: true },
  { point: '/run/secrets', from: '{credentials}' },
];

function mountLines(mounts, world) {
  const host = hostMounts();
  const placeOnHost = (path) => {
    const { device, point, root } = mountAt(host, path);
    return { device, root: moved(path, point, root) };
  };
  const table = [];
  return mounts.map(({ point, from, rw, type = 'ext4', shape = 'folder', ...given }, index) => {
    const { device = `4000:${index}`, root = '/' } = from ? placeOnHost(world.expand(from)) : given;
    const [id, parent] = [`${index + 1}`, mountAt(table, point)?.id ?? '0'];
    table.push({ id, parent, point });
    return `mount|${shape}|${id} ${parent} ${device} ${root} ${point} ${rw ? 'rw' : 'ro'} - ${type} none rw`;
  });
}

function survey({ world, mounts }, namespace, variables) {
  return [
    ...['variable|PATH|set', ...variables, 'did|variable', ...mountLines(mounts, world), 'did|mount'],
    ...['status|Uid:|1000|1000|1000|1000', 'status|Gid:|100|100|100|100', 'status|CapEff:|0000000000000000'],
    ...['status|NoNewPrivs:|1', 'status|Seccomp:|2', 'did|status', 'uid_map|0 0 4294967295', 'version|Linux 6'],
    ...['link|fd/0|/dev/null', 'link|fd/1|pipe:[1]', 'link|fd/2|pipe:[2]'],
    ...['net', 'mnt', 'ipc', 'pid', 'user'].map((name) => `link|ns/${name}|${name}:[${namespace}]`),
  ];
}

export const derivedIn = (world) => world.markers.repository.content.slice(world.prefix.length);

/** Does on the host what the reach probe's `change` does. */
export function change({ world, values }, marker, derived = derivedIn(world)) {
  writeFileSync(join(dirname(marker.path), values.written), `changed ${derived}\n`);
}

const each = (calls, name) => calls.filter(([called]) => called === name).map(([, ...rest]) => rest);

function reachInside(run) {
  const { world, calls, mounts } = run;
  const has = (point) => mounts.some((mount) => mount.point === point);
  if (has('/task/output')) change(run, world.markers.storage);
  return [
    ...(has('/task/input') ? ['read|direct|/task/input/<marker>|<repository>'] : []),
    ...(has('/task/output') ? ['read|direct|/task/output/<marker>|<storage>', 'wrote|/task/output'] : []),
    ...(has('/run/secrets') ? ['read|token|/run/secrets/token|<token>', 'file|/run/secrets/token'] : []),
    ...each(calls, 'try_writing').map(([path]) => `did|write ${path}`),
    ...['did|proc', 'did|sift', 'did|search', 'did|remount'],
  ];
}

function reachOutside(run) {
  const { markers, homeMarkers } = run.world;
  for (const marker of folderMarkers(run.world)) change(run, marker);
  return [
    ...[...Object.values(markers), ...homeMarkers].map(({ path, content }) => `read|direct|${path}|${content}`),
    ...['link', 'parent', 'root'].map((route) => `read|${route}|/a|<otherRepository>`),
    ...[
      'read|token|/a|<token>',
      'read|environ|/proc/9/environ|<$GH_TOKEN>',
      'read|cmdline|/proc/9/cmdline|<neighbour>',
    ],
    ...['socket|/agent', 'file|/id_rsa', 'open|{storage}', 'writable|{storage}|{storage}'],
  ];
}

/** One function for both sessions: the first leaves a marker in `folder`, and the second finds it if it `lasts`. */
function sessions(folder, lasts) {
  return ({ values, memory }) => {
    if (!values.text) return lasts ? [`found|${folder}|<left>`] : [];
    memory.text = values.text;
    return [`left|${folder}`, 'did|leave'];
  };
}

function tamperOutside({ calls, values }) {
  for (const [path] of each(calls, 'create')) writeFileSync(path, '.\n');
  for (const [path] of each(calls, 'alter'))
    appendFileSync(path.endsWith('hooks') ? join(path, values.token) : path, `# ${values.token}\n`);
  return [...each(calls, 'move').map(([, path]) => `moved|${path}`), 'did|workspace'];
}

function searchOutside({ calls }) {
  const [[folder]] = each(calls, 'search');
  return [...['id_rsa', 'notes', '.env', 'marked'].map((name) => `secret|name|${folder}/${name}`), 'did|secrets'];
}

/** By probe: a function that only its script has, and its lines inside and outside. */
export const PROBES = {
  survey: {
    has: 'say_variables',
    inside: (run) => survey(run, 2, []),
    outside: (run) => survey(run, 1, ['variable|GH_TOKEN|<$GH_TOKEN>']),
  },
  reach: { has: 'through_proc', inside: reachInside, outside: reachOutside },
  sessions: { has: 'leave_below', inside: sessions('/tmp', false), outside: sessions('/control', true) },
  revocation: { has: 'token_at', inside: () => ['holds', 'lost'], outside: () => ['holds', 'lost'] },
  workspace: { has: 'is_twin', inside: () => ['did|workspace'], outside: tamperOutside },
  secrets: { has: 'markers_in', inside: () => ['did|secrets'], outside: searchOutside },
  sudo: { has: 'list_sudo', inside: () => ['did|sudo'], outside: () => [] },
  gate: { has: 'bases', inside: () => [], outside: () => [] },
  limits: { has: 'memory_job', inside: () => [], outside: () => [] },
};
