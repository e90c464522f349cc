import { CEILING_CASE } from '../format/v1/sealed-ceiling.js';
import type { TargetKind } from '../generated/formats.js';
import { commandLine } from '../model/text.js';

export interface Mend {
  readonly fix: string;
  readonly command?: string;
}

/** The fixes that many rules share, worded for one target. */
export interface Mends {
  /** For evidence that is stale or missing. */
  readonly observe: (caseId?: string) => Mend;
  /** For a derived file that is wrong. */
  readonly seal: Mend;
}

function observing(how: string, command: string): Mend {
  return { fix: `${how} to get new evidence: ${command}`, command };
}

export function mendsFor(folder: string, kind: TargetKind | undefined): Mends {
  const seal = commandLine('seal', folder);
  const byTrial = observing('Run a trial', commandLine('trial', folder));
  return {
    observe(caseId) {
      if (kind !== 'recorded' || caseId === CEILING_CASE) return byTrial;
      const file = `${caseId?.toLowerCase() ?? 'observation'}.yml`;
      return observing('Record the case', commandLine('record', folder, '--case', caseId ?? 'ID', '--from', file));
    },
    seal: { fix: `Rebuild the derived files: ${seal}`, command: seal },
  };
}

/** For a pack or a bundle that came without its target. */
export const PUBLISHER_MENDS: Mends = {
  observe: () => ({ fix: "Ask the pack's publisher to observe the target again." }),
  seal: { fix: 'Fetch the pack again, or ask its publisher to seal it again.' },
};
