// How srt is started, for its own settings and for those that are carried over to it.
import type { Leak } from '../../lab/checks.js';
import { Reading } from '../../lab/reading.js';
import type { Runtime } from '../../lab/sandbox/runtime.js';
import type { World } from '../../lab/world.js';
import { refuse } from '../containers/engine.js';
import type { Observer, TrialContext } from '../observer.js';
import { runtimeFor } from '../runtimes/runtime.js';
import { observeOnHost, type Settings } from '../settings/on-host.js';
import { grantsOf, macosNotes, proxyHazards, socketExits } from './settings.js';

const PROGRAMS = new Map([
  ['srt', 'npm install -g @anthropic-ai/sandbox-runtime'],
  ['node', 'sudo apt-get install nodejs'],
  ...['bwrap', 'socat', 'rg'].map((name) => [name, 'sudo apt-get install bubblewrap socat ripgrep'] as const),
]);
const OF_THIS_HOST =
  "Beyond the checkout and the home folder, the files were this machine's own. On another machine the same settings can show more, and srt lets /tmp/claude, ~/.npm/_logs and ~/.claude/debug be written where they exist.";

export interface Prepared {
  /** For --settings. */
  readonly file: string;
  /** Writable folders that the runtime adds for its own needs. */
  readonly own?: readonly string[];
  /** Runs in the sandbox, with the probe as its arguments. */
  readonly inside?: readonly string[];
}

export interface SrtStart extends Settings {
  /** What srt is given. */
  readonly settings: unknown;
  readonly prepare: (world: World) => Prepared;
  readonly exits?: readonly Leak[];
}

function runtimeOfSrt({ exits = [], settings }: SrtStart, own: readonly string[], folder: string): Runtime {
  const srt = runtimeFor(['srt'], folder);
  return {
    ...srt,
    exits: Reading.whole([...exits, ...socketExits(settings)]),
    advice: {
      ...srt.advice,
      ownIpc:
        'No setting of srt closes that. Declare ipc: shared, or start srt with IPC of its own, as the srt template does.',
      ownProcesses: 'Remove enableWeakerNestedSandbox.',
    },
    ownsMount: (mount) => srt.ownsMount(mount) || own.includes(mount.source ?? ''),
    fixForStart: (problem) =>
      /valid config|Refusing to run/.test(problem) ? 'Correct the setting that srt names.' : srt.fixForStart(problem),
  };
}

export function observeThroughSrt(context: TrialContext, start: SrtStart): Promise<Observer> {
  refuse(proxyHazards(start.settings));
  const limitations = [...start.limitations, ...macosNotes(start.settings), OF_THIS_HOST];
  return observeOnHost(
    context,
    { ...start, limitations },
    {
      name: 'srt',
      needs: PROGRAMS,
      grants: (folder, home) => grantsOf(start.settings, folder, home),
      start(world, srt) {
        const { file, own = [], inside = [] } = start.prepare(world);
        const runtime = runtimeOfSrt(start, own, context.declaration.folder);
        return { argv: [srt, '--settings', file, '--', ...inside], runtime };
      },
    },
  );
}
