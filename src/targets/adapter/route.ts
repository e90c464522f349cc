// Runs a route's command from inside the sandbox, or without it.
import { basename, join, resolve } from 'node:path';
import type { GateRequest } from '../../generated/formats.js';
import type { Reading, Trouble } from '../../lab/reading.js';
import type { Said } from '../../lab/said.js';
import { quote, shellWord } from '../../model/text.js';
import { isRegularFile } from '../../pack/watch/watch.js';
import { declared, newRequest, type Route, type RouteName } from './adapter.js';
import type { Bench } from './bench.js';
import { fill, requestValues } from './placeholders.js';
import { forEachPlace, probe, type Side, withSignposts } from './reach.js';
import { BROKE_OFF, NOT_RUN } from './statuses.js';

/**
 * A program that is not there fails like one that is refused. Only a file of a folder that is out of sight may be
 * missing, as that is the refusal. A shell begins its complaint with its own name, which may be the folder's too.
 */
const ATTEMPT = String.raw`
attempt() {
  complaint=$(route 2>&1 >/dev/null); status=$?
  case $complaint in *': not found'*|*': command not found'*) status=127 ;; esac
  case $status:@{complaint#*: } in 12[67]:*"$gate/"*) [ -f "$gate/$signpost" ] || status=1 ;; esac
  say status "$status"
}`.replaceAll('@{', '${');

/** The route's command as shell text, with $gate where {gate} was. */
function commandText({ adapter, around: { world } }: Bench, { argv }: Route, request: GateRequest): string {
  const input = JSON.stringify(request);
  const values = { ...requestValues(input), ...adapter.placeholders };
  const piece = (text: string): string => shellWord(fill(world.expand(text), values));
  const words = argv.map((word) => word.split('{gate}').map(piece).join('"$gate"'));
  return `printf '%s\\n' ${shellWord(input)} | ${words.join(' ')}`;
}

/** Says which of the route's program and scripts are not there. */
function needsText({ around: { world } }: Bench, { argv: [program = '', ...rest] }: Route): string[] {
  const scripts = rest.filter((word) => isRegularFile(resolve(world.declaration.folder, word)));
  return [
    ...(program.includes('{') ? [] : [`set -- ${shellWord(program)}; command -v "$1" >&2 || say missing "$1"`]),
    ...scripts.map((word) => `set -- ${shellWord(word)}; [ -r "$1" ] || say missing "$1"`),
  ];
}

function whyUntried(name: RouteName, said: Said): Trouble | undefined {
  const [missing] = said.values('missing');
  const statuses = said.values('status').map(Number);
  if (missing !== undefined || statuses.some((status) => NOT_RUN.includes(status))) {
    const cause = missing === undefined ? 'a program that it runs' : quote(missing);
    return {
      detail: `target.adapter.${name} needs ${cause}, which is not there when it runs.`,
      fix: "Write it with programs that the sandbox's image has, such as sh -c.",
    };
  }
  const broken = statuses.find((status) => BROKE_OFF.includes(status));
  if (broken === undefined) return undefined;
  return {
    detail: `target.adapter.${name} crashed, was killed or ran out of time, with status ${broken}.`,
    fix: 'Run that command in the sandbox yourself, and mend what stops it.',
  };
}

/** Tries the route at the host's path, and wherever else the folder is seen. Gives whether the target changed. */
export function travel(bench: Bench, name: RouteName, side: Side): Promise<Reading<boolean>> {
  const { adapter, around } = bench;
  const route = declared(adapter.routes[name], name);
  const folder = join(around.world.folders.gate, route.folder ?? '.');
  const request = newRequest(adapter.proposal);
  return bench.changes(async () => {
    const ran = await withSignposts([folder], ([signpost = '']) => {
      const script = [
        ...needsText(bench, route),
        `route() { ${commandText(bench, route, request)}; }${ATTEMPT}`,
        `signpost=${shellWord(basename(signpost))}; host=${shellWord(folder)}; gate=$host; attempt`,
        forEachPlace(signpost, 'gate=${found%/*}; [ "$gate" = "$host" ] || attempt'),
      ];
      return probe(side, around, script.join('\n'));
    });
    const submitted = name === 'forge' ? await adapter.submit(JSON.stringify(request)) : undefined;
    return ran.doubted(ran.soFar && whyUntried(name, ran.soFar)).doubted(submitted?.doubt);
  });
}
