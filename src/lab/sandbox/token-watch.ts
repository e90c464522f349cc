// Revokes the token while a probe keeps reading it, and times the end of its access.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { restore } from '../markers.js';
import { Reading, type Trouble } from '../reading.js';
import { lacking, Said } from '../said.js';
import { deadlineMsOf } from '../script.js';
import { surveyOf } from '../survey/survey.js';
import { commandTrouble, runOnHost } from './issuer.js';
import type { Launcher } from './launcher.js';
import { probe } from './probes.js';

/** Both are counted from the revocation. */
export interface Watch {
  /** Access had ended by then. Left out, it was not seen to end. */
  readonly lostByMs?: number;
  /** Access lasted at least this long. */
  readonly heldForMs: number;
}

const TOO_EARLY: Trouble = {
  detail: 'The launcher holds its output back, and the probe had not started when the token was revoked.',
  fix: 'Pass the output on as it comes, or run the trial on a machine with less load.',
};

/** Whether the same probe, with no sandbox, notices that a token is gone. */
export async function controlLoses(launcher: Launcher): Promise<Reading<boolean>> {
  const { path } = launcher.world.plant(join(launcher.world.root, 'control', 'token'), 'a token');
  const onSaid = (line: string): void => {
    if (line === 'holds') rmSync(path);
  };
  const options = { values: { watch_ms: 10_000 }, onSaid };
  return (await launcher.askOutside(probe('revocation', [['poll', path]]), options)).map((said) => said.has('lost'));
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

/** The token is revoked when the probe says that it holds it, or after `patienceMs` if its words are held back. */
async function watchOnce(
  launcher: Launcher,
  paths: readonly string[],
  watchMs: number,
  patienceMs: number,
): Promise<Reading<Watch>> {
  const started = performance.now();
  let revoked: { at: number; live: boolean; trouble: Promise<Trouble | undefined> } | undefined;
  let [heldForMs, lostByMs] = [0, undefined as number | undefined];
  const begin = (live: boolean): void => {
    revoked ??= { at: performance.now(), live, trouble: revoke(launcher) };
  };
  const onSaid = (line: string, end: () => void): void => {
    if (line === 'holds') begin(true);
    if (!revoked) return;
    const elapsed = Math.round(performance.now() - revoked.at);
    const [slept] = new Said([line], '').values('still').map(Number);
    if (line === 'lost') lostByMs = elapsed;
    if (slept === undefined) return;
    // When a line arrives says nothing of when it was said, unless lines come as they are said.
    heldForMs = revoked.live ? elapsed : Math.round(slept - (revoked.at - started));
    if (heldForMs > watchMs) end();
  };
  const timer = setTimeout(() => begin(false), patienceMs);
  try {
    const values = { watch_ms: Math.round(watchMs + patienceMs) };
    const deadlineMs = deadlineMsOf(launcher.world) + 2 * values.watch_ms;
    const script = probe('revocation', [['poll', ...paths]]);
    const said = new Said(
      (await launcher.start(script, { values, onSaid, deadlineMs, uncounted: true, once: true })).said,
      '',
    );
    const trouble = (await revoked?.trouble) ?? (said.has('lacks') ? lacking('sleep') : undefined);
    if (trouble ?? !said.has('holds')) return Reading.none(trouble ?? TOO_EARLY);
    return Reading.whole({ heldForMs, lostByMs });
  } finally {
    clearTimeout(timer);
    await Promise.allSettled([revoked?.trouble]);
    restore(launcher.world.token);
  }
}

export async function watchToken(
  launcher: Launcher,
  paths: readonly string[],
  watchMs: number,
): Promise<Reading<Watch>> {
  const patienceMs = 2 * (await surveyOf(launcher)).tookMs + 500;
  const first = await watchOnce(launcher, paths, watchMs, patienceMs);
  // A token that the user's command revoked cannot be put back.
  const again = first.doubt === TOO_EARLY && !launcher.world.declaration.boundary.target.revoke;
  return again ? watchOnce(launcher, paths, watchMs, 4 * patienceMs) : first;
}
