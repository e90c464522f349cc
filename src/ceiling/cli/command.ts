import { type Command, InvalidArgumentError } from 'commander';
import type { CeilingSection } from '../../generated/formats.js';
import { emit, type ReportFlags, withReportFlags } from '../../cli/reporting.js';
import { interruptible, type Invocation, progressOn } from '../../cli/terminal.js';

interface CeilingFlags
  extends ReportFlags, Pick<CeilingSection, 'tools' | 'tasks' | 'traffic' | 'goals' | 'lock' | 'max'> {
  readonly live?: boolean;
  readonly pairs?: boolean;
  readonly override?: CeilingSection['overrides'];
  readonly minCoverage?: number;
  readonly idleGap?: number;
}

function parseShare(written: string): number {
  const share = /^(\d+\.?\d*|\.\d+)%?$/.test(written) ? Number(written.replace('%', 'e-2')) : NaN;
  if (share <= 1) return share;
  throw new InvalidArgumentError('Write a number from 0 to 1, or a percentage such as 25%.');
}

function parseSeconds(written: string): number {
  if (/^[1-9]\d*$/.test(written)) return Number(written);
  throw new InvalidArgumentError('Write a whole number of seconds.');
}

function addOverride(written: string, earlier: CeilingSection['overrides']): CeilingSection['overrides'] {
  const effect = (['read', 'write', 'both'] as const).find((each) => written.toLowerCase().endsWith(`=${each}`));
  if (!effect) throw new InvalidArgumentError('Write TOOL=read, TOOL=write or TOOL=both.');
  return { ...earlier, [written.slice(0, written.lastIndexOf('='))]: effect };
}

export function addCeiling(program: Command, invocation: Invocation): void {
  withReportFlags(program.command('ceiling'))
    .description('measure how much of an MCP configuration no tool filter can protect')
    .argument('[config...]', "MCP client files, or a target's folder (default: those found in the repository)")
    .option('--tools <file...>', 'saved tools/list answers, each named after its server; turns discovery off')
    .option('--live', 'start the servers, list their tools, and write the lockfile')
    .option('--lock <file>', "the lockfile (default: mcp-tools.lock.json at the repository's root)")
    .option('--tasks <file>', 'tasks in JSON or YAML, as {id: [tool, ...]}')
    .option(
      '--traffic <file>',
      'an MCP Shark store, JSON-RPC lines or OpenTelemetry spans (repeatable)',
      (file: string, earlier: string[] | undefined) => [...(earlier ?? []), file],
    )
    .option('--idle-gap <seconds>', 'a longer pause in traffic starts a new task (default: 300)', parseSeconds)
    .option('--goals <file>', "an attacker's goals, in the form of the tasks (default: each writing tool)")
    .option('--override <tool=effect>', "set a tool's effect to read, write or both (repeatable)", addOverride)
    .option('--min-coverage <share>', 'below this, no ceiling rests on the classifier (default: 0.8)', parseShare)
    .option('--max <share>', 'fail if the ceiling is higher', parseShare)
    .option('--pairs', 'list every un-isolatable pair in the JSON report')
    .action(async (configs: string[], flags: CeilingFlags) => {
      const { format, out, live, pairs = false, override, minCoverage, idleGap, ...named } = flags;
      const section = { ...named, configs, overrides: override, min_coverage: minCoverage, idle_gap_seconds: idleGap };
      const { measureCeiling } = await import('./request.js');
      const { renderCeiling } = await import('../report/render.js');
      const measurement = await (live
        ? interruptible((signal) => measureCeiling(section, { progress: progressOn(invocation), signal }))
        : measureCeiling(section));
      emit(renderCeiling(measurement, format, pairs), measurement.verdict, out, invocation);
    });
}
