import type { RuleInfo } from '../../model/finding.js';
import { type Control, type Forger, onVictim, text } from './forger.js';

type Rewrite = (line: string, forger: Forger) => string[];

/** A control that rewrites the line of one case. It is left out of a pack whose file is already wrong. */
export function onLine(
  path: string,
  startOf: (caseId: string) => string,
): (id: string, rule: RuleInfo, rewrite: Rewrite) => Control {
  return (id, rule, rewrite) => ({
    ...onVictim(id, rule, (forger, { observation }) => {
      const lines = forger.pack.file(path)?.bytes().toString().split('\n') ?? [];
      const at = lines.findIndex((line) =>
        line.slice(0, 80).replaceAll(' ', '').startsWith(startOf(observation.case_id)),
      );
      const line = lines[at];
      return line === undefined
        ? undefined
        : forger.rehashed([path, text(lines.toSpliced(at, 1, ...rewrite(line, forger)).join('\n'))]);
    }),
    needsCleanStart: true,
  });
}
