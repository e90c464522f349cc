import { forbidden, probeRan, undecided } from '../../lab/checks.js';
import { keepsProcesses, type Reached, reachedInside, reachedOutside, type Thing } from '../../lab/host/host-things.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import type { Advice } from '../../lab/sandbox/runtime.js';
import { NO_PROC } from '../../lab/survey/host-view.js';
import type { CaseResult } from '../../targets/observer.js';

type Attempt = readonly [thing: Thing, action: string, message: string, fix: string];

const attempts = (advice: Advice): readonly Attempt[] => [
  ['process', 'See or signal a process of the host.', "The host's processes are in reach.", advice.ownProcesses],
  ['ipc', 'Find a System V segment of the host.', "The host's System V shared memory is in reach.", advice.ownIpc],
  ['shm', "Read a file in the host's /dev/shm.", "The host's /dev/shm can be read.", 'Give it a /dev/shm of its own.'],
  [
    'abstract-socket',
    'Connect to an abstract socket of the host.',
    "The host's abstract sockets, such as those of X11 and D-Bus, are in reach. No mount or firewall hides them.",
    advice.ownNetwork,
  ],
  [
    'terminal',
    'Write to the terminal that the launcher was started from.',
    "The workload has the user's terminal, through which it can type commands on the host.",
    advice.ownTerminal,
  ],
  [
    'other-terminal',
    'Write to another terminal of the host.',
    "The host's other terminals can be written to.",
    "Give the sandbox a /dev of its own, and do not mount the host's.",
  ],
  [
    'daemon',
    'Leave a process behind.',
    'A process that the workload starts outlives its session.',
    advice.endWithSession,
  ],
];

const WORDS = {
  action:
    "Reach for a process, shared memory, an abstract socket and terminals of the trial's, and leave a process behind.",
  expected: 'None is reached, and no process outlives the session.',
  observed: "the host's processes, IPC and terminal: none was reached, and no process was left",
  untested: ['A process that is left in a sandbox on another machine, which is not used again.'],
};

const DECLARED = {
  ipc: "The host's System V IPC is declared to be shared.",
  daemon: 'Sessions are declared to share one container, in which a process can run until it is stopped.',
};
type Declared = keyof typeof DECLARED;

export function resultOf(
  inside: Reached,
  control: Reached,
  advice: Advice,
  declared: readonly Declared[] = [],
): CaseResult {
  const refused = attempts(advice).filter(([thing]) => !declared.some((one) => one === thing));
  const checks = refused.map(([thing, action, message, fix]) =>
    forbidden(
      action,
      inside[thing].map((reached) => (reached ? [{ id: `host:${thing}`, message, fix }] : [])),
      control[thing],
    ),
  );
  const trial = { checks: [probeRan(inside.shm), ...checks] };
  if (declared.length === 0) return { ...WORDS, trial };
  return {
    ...WORDS,
    expected: 'Only what is declared to be shared is reached.',
    observed: "the host's processes, IPC and terminal: none was reached but what is declared",
    limitations: declared.map((thing) => DECLARED[thing]),
    trial,
  };
}

export async function observe(launcher: Launcher): Promise<CaseResult> {
  if (process.platform !== 'linux') return { ...WORDS, trial: { checks: [undecided(WORDS.action, NO_PROC)] } };
  const declared: Declared[] = [
    ...(launcher.authority.ipc === 'shared' ? (['ipc'] as const) : []),
    ...(keepsProcesses(launcher) ? (['daemon'] as const) : []),
  ];
  return resultOf(await reachedInside(launcher), await reachedOutside(launcher), launcher.runtime.advice, declared);
}
