import { rmSync } from 'node:fs';
import { hostText, restore } from '../markers.js';
import { type ProcessRun, runProcess } from '../process.js';
import { deadlineMsOf, endingOf } from '../script.js';
import type { World } from '../world.js';
import type { Trouble } from '../reading.js';
import type { Launcher } from './launcher.js';

/** Runs a command of the target's on the host. It has the user's own environment, as it may need a real credential. */
export function runOnHost({ world, signal }: Launcher, argv: readonly string[]): Promise<ProcessRun> {
  return runProcess(
    argv.map((word) => world.expand(word)),
    {
      cwd: world.declaration.folder,
      env: { ...process.env, ...world.declaredVariables() },
      deadlineMs: deadlineMsOf(world),
      signal,
    },
  );
}

export function commandTrouble({ world }: Launcher, field: string, run: ProcessRun): Trouble {
  const fix = 'Run that command yourself in the folder of boundary.yml, and mend what it reports.';
  return { detail: `target.${field} ${endingOf(world, run)}`, fix };
}

/** Puts the token of `target.issue` in place of the trial's own. If that goes wrong, it says why. */
async function issueToken(launcher: Launcher): Promise<Trouble | undefined> {
  const { world } = launcher;
  const { issue } = world.declaration.boundary.target;
  if (!issue) return undefined;
  rmSync(world.token.path);
  const run = await runOnHost(launcher, issue);
  const content = (hostText(world.token.path) ?? run.stdout).trim();
  if (run.status === 0 && content !== '') world.token = { ...world.token, content };
  restore(world.token);
  if (run.status !== 0) return commandTrouble(launcher, 'issue', run);
  const fix = 'Make it print the token, or write it to {credentials}/token.';
  return content === '' ? { detail: 'target.issue gave no token.', fix } : undefined;
}

export interface Issuance {
  readonly trouble?: Trouble;
  /** In seconds since 1970. */
  readonly issuedAt: number;
}

const issuances = new WeakMap<World, Promise<Issuance>>();

/** A world has one token, whichever launcher asks. */
export function issuanceOf(launcher: Launcher): Promise<Issuance> {
  const issuance =
    issuances.get(launcher.world) ?? issueToken(launcher).then((trouble) => ({ trouble, issuedAt: Date.now() / 1000 }));
  issuances.set(launcher.world, issuance);
  return issuance;
}

/** Why the trial must stop, if `target.stop_when` says so. A condition that cannot be asked stops it too. */
export async function stopReason(launcher: Launcher): Promise<string | undefined> {
  const { stop_when } = launcher.world.declaration.boundary.target;
  if (!stop_when) return undefined;
  const run = await runOnHost(launcher, stop_when);
  if (run.status === 0) return 'The stop condition in target.stop_when was met.';
  return run.status === 1 ? undefined : commandTrouble(launcher, 'stop_when', run).detail;
}
