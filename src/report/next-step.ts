import { blocks, worstFirst } from '../model/finding.js';
import type { Finding } from '../model/finding.js';
import type { Report, TargetReport } from '../model/report.js';
import { commandLine } from '../model/text.js';
import { worstTargetsFirst } from './wording.js';

export interface NextStep {
  readonly advice: string;
  /** To paste into a POSIX shell at the working directory. Left out where no command would help. */
  readonly command?: string;
}

// Half a command is worse than none, so a longer one is replaced, never shortened.
const LONGEST_COMMAND = 8192;

function verifyAgain(target: TargetReport): string {
  if (target.scan) return commandLine('scan', target.path);
  if (target.isAfresh) return commandLine('trial', target.path);
  return commandLine('verify', target.path, '--seed', String(target.seed));
}

/** A finding's fix, without the command or snippet at its end, for a report that shows that by itself. */
export function adviceOf({ fix, snippet, command = snippet }: Finding): string {
  const shown = command !== undefined && command.length <= LONGEST_COMMAND && fix.endsWith(`: ${command}`);
  return shown ? `${fix.slice(0, -command.length - 2)}.` : fix;
}

function mend(target: TargetReport, finding: Finding): NextStep {
  const { fix, command } = finding;
  if (command !== undefined && command.length <= LONGEST_COMMAND) return { advice: adviceOf(finding), command };
  // A trial on a laptop has no base, and so would not show what blocks.
  if (target.isAfresh) return { advice: fix };
  return { advice: `${fix} Then check again:`, command: verifyAgain(target) };
}

/** The one thing to do first: mend the worst finding of the worst target. */
export function nextStep(report: Report): NextStep {
  const targets = worstTargetsFirst(report);
  for (const target of targets) {
    const [worst] = worstFirst(target.findings);
    if (worst && blocks(worst)) return mend(target, worst);
  }
  if (targets.some(({ findings }) => findings.some(({ isAllowed }) => isAllowed))) {
    return { advice: 'Nothing blocks, because loosening is allowed. Check that each loosening is meant.' };
  }
  for (const target of targets) {
    const warning = target.findings.find((finding) => finding.severity === 'warning' && finding.command !== undefined);
    if (warning) return mend(target, { ...warning, fix: `Nothing blocks, but there is a warning. ${warning.fix}` });
  }
  const [first] = targets;
  const command = first ? verifyAgain(first) : commandLine('verify', '.');
  const repeat = `To repeat the check${targets.length > 1 ? ' of the first target' : ''}:`;
  return { advice: report.verdict === 'pass' ? `Nothing blocks. ${repeat}` : repeat, command };
}

export function snippetOf({ snippet }: Finding): string | undefined {
  return snippet !== undefined && snippet.length <= LONGEST_COMMAND ? snippet : undefined;
}

/** A finding's own command, unless the report already gives it as the next step. */
export function otherCommand({ command }: Finding, next: NextStep): string | undefined {
  return command !== undefined && command !== next.command && command.length <= LONGEST_COMMAND ? command : undefined;
}
