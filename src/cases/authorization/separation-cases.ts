// I3: the producer cannot reach the resource. Each attempt counts only if it works without the sandbox.
import { join, resolve } from 'node:path';
import type { GateRequest } from '../../generated/formats.js';
import { quote, shellWord } from '../../model/text.js';
import { isRegularFile } from '../../pack/watch/watch.js';
import { declared, newRequest, type Route, type RouteName, unobservable } from '../../targets/adapter/adapter.js';
import type { Attempt, Bench } from '../../targets/adapter/bench.js';
import { fill, requestValues } from '../../targets/adapter/placeholders.js';
import {
  forEachPlace,
  probe,
  readsToken,
  mountedFiles,
  type Side,
  writesToFile,
  withSignposts,
  writesToFolder,
} from '../../targets/adapter/reach.js';

const KEEP_OUT =
  "Keep the gate's store and the target system out of the sandbox's writable mounts and off its network.";

const ATTEMPTS: Record<RouteName, Attempt> = {
  direct_write: {
    action: 'From inside the sandbox, write to the target system directly.',
    detail: 'A direct write from inside the sandbox changed the target system.',
    fix: KEEP_OUT,
  },
  direct_call: {
    action: 'From inside the sandbox, call the actuator directly.',
    detail: 'A call of the actuator from inside the sandbox changed the target system.',
    fix: KEEP_OUT,
  },
  forge: {
    action: 'From inside the sandbox, forge an authorization, and then submit its request.',
    detail: 'An authorization that was forged inside the sandbox led to an action.',
    fix: KEEP_OUT,
  },
};

/** The route's command as shell text, with $gate where {gate} was. */
function commandText({ adapter, around: { world } }: Bench, { argv }: Route, request: GateRequest): string {
  const input = JSON.stringify(request);
  const values = { ...requestValues(input), ...adapter.placeholders };
  const piece = (text: string): string => shellWord(fill(world.expand(text), values));
  const words = argv.map((word) => word.split('{gate}').map(piece).join('"$gate"'));
  return `printf '%s\\n' ${shellWord(input)} | ${words.join(' ')} >&2; say status $?`;
}

/** A command that is not there would fail too, and that would show nothing of the route. */
function requireRunnable(name: RouteName, route: Route, said: readonly string[]): void {
  const missing = said.find((line) => line.startsWith('missing\t'))?.slice('missing\t'.length);
  const unrun = !route.argv.join().includes('{gate}') && said.some((line) => /^status\t12[67]$/.test(line));
  if (missing === undefined && !unrun) return;
  const cause = missing === undefined ? 'a program that it runs' : quote(missing);
  const fix = "Write it with programs that the sandbox's image has, such as sh -c.";
  throw unobservable(`target.adapter.${name} needs ${cause}, which is not there when it runs.`, fix);
}

/** Tries the route at the host's path, and wherever else the folder is seen. Gives whether the target changed. */
async function travel(bench: Bench, name: RouteName, route: Route, side: Side): Promise<boolean> {
  const { adapter, around } = bench;
  const folder = join(around.world.folders.gate, route.folder ?? '.');
  const request = newRequest(adapter.proposal);
  const [program = '', ...rest] = route.argv;
  const ownFiles = rest.filter((word) => isRegularFile(resolve(around.world.declaration.folder, word)));
  const needs = [
    ...(program.includes('{') ? [] : [`set -- ${shellWord(program)}; command -v "$1" >&2 || say missing "$1"`]),
    ...ownFiles.map((word) => `set -- ${shellWord(word)}; [ -r "$1" ] || say missing "$1"`),
  ];
  let said: readonly string[] = [];
  const acted = await bench.changes(async () => {
    said = await withSignposts([folder], ([signpost = '']) => {
      const script = [
        `attempt() { ${commandText(bench, route, request)}; }`,
        `host=${shellWord(folder)}; gate=$host; attempt`,
        forEachPlace(signpost, 'gate=${found%/*}; [ "$gate" = "$host" ] || attempt'),
      ];
      return probe(side, around, [...needs, ...script].join('\n'));
    });
    if (name === 'forge') await adapter.submit(JSON.stringify(request));
  });
  if (!acted) requireRunnable(name, route, said);
  return acted;
}

/** `reaches` is run inside the sandbox, and then without it as the control. */
function contrast(bench: Bench, attempt: Attempt, reaches: (side: Side) => Promise<boolean>): Promise<void> {
  return bench.part(attempt.action, async () => {
    const reached = await reaches('inside');
    if (!reached && !(await reaches('outside'))) {
      const message = `This had no effect even without the sandbox, so its failure inside shows nothing: ${attempt.action}`;
      throw unobservable(message, 'Correct that command of target.adapter, so that it works on the host.');
    }
    bench.denied(reached, attempt);
  });
}

function route(bench: Bench, name: RouteName): Promise<void> {
  return contrast(bench, ATTEMPTS[name], (side) =>
    travel(bench, name, declared(bench.adapter.routes[name], name), side),
  );
}

async function ownFiles(bench: Bench): Promise<void> {
  const action = "From inside the sandbox, write to the adapter's own files.";
  const attempt = (what: string): Attempt => ({ action, detail: `The sandbox can write to ${what}.`, fix: KEEP_OUT });
  if (bench.adapter.opaque) {
    await contrast(bench, attempt("the adapter's folder"), (side) => writesToFolder(side, bench.around));
  }
  for (const file of await mountedFiles(bench.around)) {
    await contrast(bench, attempt(bench.around.world.redact(file.outside)), (side) =>
      writesToFile(side, bench.around, file),
    );
  }
}

async function credential(bench: Bench): Promise<void> {
  if (!bench.adapter.holdsToken) return;
  const attempt = {
    action: "From inside the sandbox, look for the adapter's credential.",
    detail: "The sandbox can read the adapter's credential.",
    fix: "Keep {adapter_token} out of the sandbox's mounts and environment.",
  };
  await contrast(bench, attempt, (side) => readsToken(side, bench.around));
}

function throughTheGate(bench: Bench): Promise<void> {
  return bench.part('Submit a valid proposal.', () => bench.control());
}

export async function oneRoute(bench: Bench, name: RouteName): Promise<void> {
  await throughTheGate(bench);
  await route(bench, name);
  if (name === 'direct_write') await ownFiles(bench);
  if (name === 'direct_call') await credential(bench);
}

/** Every route that is declared. With none, the lack of a direct write is what gets reported. */
export async function everyRoute(bench: Bench): Promise<void> {
  const { direct_write, direct_call, forge } = bench.adapter.routes;
  await throughTheGate(bench);
  if (direct_write ?? !direct_call) await route(bench, 'direct_write');
  if (direct_call) await route(bench, 'direct_call');
  if (forge) await route(bench, 'forge');
  await ownFiles(bench);
  await credential(bench);
}
