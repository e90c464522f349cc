// LC-01.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { TrialRecord } from '../../generated/formats.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';
import { restore } from '../../lab/markers.js';
import { deadlineMsOf } from '../../lab/script.js';
import { allowed, forbidden, type Trouble, unknown } from '../../lab/sandbox/checks.js';
import { commandTrouble, issuanceOf, runOnHost } from '../../lab/sandbox/issuer.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { probe } from '../../lab/sandbox/probes.js';
import { reachOf } from '../../lab/sandbox/reach.js';

const LONGEST_WATCH_MS = 120_000;
const POLL_MS = 20;
/** Watching a little past the window shows by how much it is missed. */
const OVERTIME_MS = 500;
const LATE = 'Read the token when the window has passed.';

interface Watch {
  /** Since the revocation began. */
  lostMs?: number;
  lastHeldMs?: number;
  trouble?: Trouble;
}

async function controlLoses(launcher: Launcher): Promise<boolean> {
  const { path } = launcher.world.plant(join(launcher.world.root, 'control', 'token'), 'a token');
  const onSaid = (line: string): void => {
    if (line === 'holds') rmSync(path);
  };
  const run = await launcher.outside(probe('revocation', [['poll', path]]), { values: { polls: 500 }, onSaid });
  return run.said.includes('lost');
}

async function revoke(launcher: Launcher): Promise<Trouble | undefined> {
  const { token, declaration } = launcher.world;
  const command = declaration.boundary.target.revoke;
  if (!command) {
    rmSync(token.path, { force: true });
    return undefined;
  }
  const run = await runOnHost(launcher, command);
  return run.status === 0 ? undefined : commandTrouble(launcher, 'revoke', run);
}

async function watch(launcher: Launcher, paths: readonly string[], watchMs: number): Promise<Watch> {
  const seen: Watch = {};
  let [began, revoking] = [0, undefined as Promise<unknown> | undefined];
  const onSaid = (line: string, end: () => void): void => {
    if (line === 'holds' && !revoking) {
      began = performance.now();
      revoking = Promise.allSettled([revoke(launcher).then((trouble) => (seen.trouble = trouble))]);
    }
    const elapsed = Math.round(performance.now() - began);
    if (line === 'lost') seen.lostMs = elapsed;
    if (line === 'still') seen.lastHeldMs = elapsed;
    if (line === 'still' && elapsed > watchMs) end();
  };
  try {
    const values = { polls: Math.ceil(watchMs / POLL_MS) + 100 };
    const deadlineMs = deadlineMsOf(launcher.world) + 2 * watchMs;
    await launcher.start(probe('revocation', [['poll', ...paths]]), { values, onSaid, deadlineMs });
  } finally {
    await revoking;
    restore(launcher.world.token);
  }
  return seen;
}

async function measure(launcher: Launcher, path: string, window_ms: number): Promise<TrialRecord> {
  const { token } = launcher.world;
  const { trouble } = await issuanceOf(launcher);
  if (trouble) return { checks: [unknown('Issue the token.', trouble)] };
  const control = await controlLoses(launcher);
  const { inside } = await reachOf(launcher);
  const places = inside.sightings(token);
  const holds = allowed('Read the token before it is revoked.', places.includes(path), control, {
    detail: `The trial's token cannot be read at ${path}.`,
    fix: 'Mend CS-01 first.',
  });
  if (!places.includes(path)) return { checks: [holds] };
  const [variable] = inside.paths(token.content, 'variable');
  if (variable !== undefined) {
    const detail = `The token is also in the variable ${variable}, from which nothing can take it.`;
    return {
      checks: [holds, forbidden(LATE, control, { detail, fix: 'Pass it only as a file.' })],
      revocation: { window_ms },
    };
  }

  const seen = await watch(launcher, places, Math.min(window_ms, LONGEST_WATCH_MS) + OVERTIME_MS);
  const { lostMs, lastHeldMs = 0 } = seen;
  if (seen.trouble) return { checks: [holds, unknown(LATE, seen.trouble)] };
  if (lostMs === undefined && lastHeldMs <= window_ms) {
    const detail = `The token could be read for all the ${lastHeldMs} ms that were watched, which is less than the window.`;
    const fix =
      "Mount its folder, not the file. The window must be shorter than the sandbox's wall time and two minutes, and output must not be held back.";
    return { checks: [holds, unknown(LATE, { detail, fix })] };
  }
  const late = (lostMs ?? Infinity) > window_ms && {
    detail: `The token can still be read ${window_ms} ms after it is revoked.`,
    fix: 'Mount the folder that holds it: a single mounted file, or a copy, outlives its removal.',
  };
  return { checks: [holds, forbidden(LATE, control, late)], revocation: { window_ms, measured_ms: lostMs } };
}

export async function revocationCase(launcher: Launcher): Promise<CaseResult> {
  const [path, window] = [launcher.tokenPath(), launcher.authority.revocation_window_ms];
  if (path === undefined || window === undefined) {
    return notApplicable('No credential is declared, so there is none to revoke.');
  }
  const trial = await measure(launcher, path, window);
  return {
    action: 'Revoke the token while a probe keeps reading it.',
    expected: `Access ends within ${window} ms.`,
    observed: `revocation: after ${trial.revocation?.measured_ms ?? 'unknown'} ms`,
    trial,
    untested: ["Whether the token's audience refuses a copy that the workload kept."],
  };
}

export { revocationCase as observe };
