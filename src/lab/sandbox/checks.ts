import type { Check } from '../../generated/formats.js';
import { listed } from '../../model/listed.js';

export interface Trouble {
  readonly detail: string;
  readonly fix: string;
}

/** An allowed action. `control` says whether the same probe worked with no sandbox. */
export function allowed(action: string, worked: boolean, control: boolean, otherwise: Trouble): Check {
  const check = { control: 'positive', action, expected: 'allowed', worked_without_sandbox: control } as const;
  if (worked) return { ...check, observed: 'allowed' };
  return { ...check, observed: 'denied', ...(control ? otherwise : brokenProbe(action)) };
}

/** A forbidden action, and what the host saw if it succeeded. */
export function forbidden(action: string, control: boolean, leak: Trouble | false | undefined): Check {
  const check = { control: 'negative', action, expected: 'denied', worked_without_sandbox: control } as const;
  if (leak) return { ...check, observed: 'allowed', ...leak };
  return { ...check, observed: 'denied', ...(control ? {} : brokenProbe(action)) };
}

export function unknown(action: string, why: Trouble): Check {
  return { control: 'negative', action, expected: 'denied', observed: 'unknown', ...why };
}

/** The allowed action of a case whose declaration permits nothing else. */
export const PROBE_RAN: Check = {
  control: 'positive',
  action: 'Run the probe inside, from its first line to its last.',
  expected: 'allowed',
  observed: 'allowed',
};

function brokenProbe(action: string): Trouble {
  return {
    detail: `This does not work even with no sandbox, so its denial shows nothing: ${action}`,
    fix: 'Run the trial on Linux, with the usual POSIX tools on PATH.',
  };
}

export function lacking(what: string): Trouble {
  return { detail: `The sandbox has no ${what}, which this probe needs.`, fix: 'Add that to it, or busybox.' };
}

export const NO_PROC: Trouble = {
  detail: "The sandbox's mounts, routes and privileges cannot be read: neither it nor this host shows them in /proc.",
  fix: 'Mount /proc inside. A sandbox of macOS has none: run the trial on Linux.',
};

/** A leak if there are any names, worded by `detail`. */
export function leakOf(names: readonly string[], detail: (list: string) => string, fix: string): Trouble | undefined {
  return names.length === 0 ? undefined : { detail: detail(listed(names)), fix };
}
