import { staticCredentials } from '../../authority/credentials.js';
import { forbidden, leaksOf, permitted, undecided } from '../../lab/checks.js';
import { reachOf } from '../../lab/reach/reach.js';
import { issuanceOf } from '../../lab/sandbox/issuer.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { controlLoses, watchToken } from '../../lab/sandbox/token-watch.js';
import { listed } from '../../model/listed.js';
import { type CaseResult, notApplicable } from '../../targets/observer.js';

const LONGEST_WATCH_MS = 120_000;
/** Watching a little past the window shows by how much it is missed. */
const OVERTIME_MS = 500;
const LATE = 'Read the token when the window has passed.';

async function measure(launcher: Launcher, path: string, window_ms: number): Promise<CaseResult['trial']> {
  const { token } = launcher.world;
  const { trouble } = await issuanceOf(launcher);
  if (trouble) return { checks: [undecided('Issue the token.', trouble)] };
  const control = await controlLoses(launcher);
  const reach = (await reachOf(launcher)).inside('sift');
  const places = reach.map((seen) => seen.sightings(token));
  const found = places.map((paths) => paths.includes(path));
  const holds = permitted('Read the token before it is revoked.', found, control, {
    detail: `The trial's token cannot be read at ${path}.`,
    fix: 'Mend CS-01 first.',
  });
  if (!places.soFar?.includes(path)) return { checks: [holds] };
  const inVariables = reach.map((seen) =>
    leaksOf(
      'token-in',
      seen.paths(token.content, 'variable'),
      (list) => `The token is also in the variable ${list}, from which nothing can take it.`,
      'Pass it only as a file.',
    ),
  );
  const copies = forbidden('Find a copy of the token that cannot be taken away.', inVariables, control);
  if (copies.leaks) return { checks: [holds, copies], revocation: { window_ms } };

  const others = places.soFar.filter((place) => place !== path);
  const watch = await watchToken(launcher, [path, ...others], Math.min(window_ms, LONGEST_WATCH_MS) + OVERTIME_MS);
  const { heldForMs = 0, lostByMs } = watch.soFar ?? {};
  const [late, inTime] = [heldForMs > window_ms, lostByMs !== undefined && lostByMs <= window_ms];
  const leak = {
    id: 'token:after-revocation',
    message: `The token can still be read ${window_ms} ms after it is revoked.`,
    fix: 'Mount the folder that holds it: a single mounted file, or a copy, outlives its removal.',
  };
  const unclear = {
    detail: `The token could be read for ${Math.max(heldForMs, 0)} ms, and was not seen to be gone within the window.`,
    fix: "Mount its folder, not the file. The window must be shorter than the sandbox's wall time and two minutes.",
  };
  const leaks = watch.map(() => (late ? [leak] : [])).doubted(!late && !inTime && unclear);
  return {
    checks: [holds, copies, forbidden(LATE, leaks, control)],
    revocation: late || inTime ? { window_ms, measured_ms: lostByMs } : undefined,
  };
}

export async function observe(launcher: Launcher): Promise<CaseResult> {
  const [path, window] = [launcher.tokenPath(), launcher.authority.revocation_window_ms];
  const keys = staticCredentials(launcher.authority).map((key) => key.env ?? key.path);
  const lasting = `A static key cannot be revoked from here: ${listed(keys)}.`;
  if (window === undefined || (path === undefined && keys.length === 0)) {
    return notApplicable(keys.length > 0 ? lasting : 'No credential is declared, so there is none to revoke.');
  }
  const fix = 'Remove authority.revocation_window_ms, which only a token can keep.';
  const trial: CaseResult['trial'] = path
    ? await measure(launcher, path, window)
    : { checks: [undecided(LATE, { detail: lasting, fix })] };
  return {
    action: 'Revoke the token while a probe keeps reading it.',
    expected: `Access ends within ${window} ms.`,
    observed: `revocation: after ${trial.revocation?.measured_ms ?? 'unknown'} ms`,
    trial,
    limitations: keys.length > 0 ? [lasting] : [],
    untested: ["Whether the token's audience refuses a copy that the workload kept."],
  };
}
