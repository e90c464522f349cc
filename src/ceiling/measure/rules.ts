import { defineRule, type Problem, type RuleInfo } from '../../model/finding.js';
import { displayPath } from '../../model/text.js';
import type { Place } from './model.js';

export const INVALID_INPUT = defineRule(
  'ceiling/invalid-input',
  'error',
  'An input cannot be used as written',
  'Correct the line.',
);
export const UNKNOWN_TOOL = defineRule(
  'ceiling/unknown-tool',
  'error',
  'A name matches no tool',
  'The name is in a task, a goal or an override. Write the nearest, if that is meant.',
);
export const AMBIGUOUS_TOOL = defineRule(
  'ceiling/ambiguous-tool',
  'error',
  'A name matches tools of several servers',
  'Write `server/tool`.',
);
export const LOW_COVERAGE = defineRule(
  'ceiling/low-coverage',
  'inconclusive',
  'Too few tools are classified',
  'Run `--live`, or override effects.',
);
export const NOTHING_TO_MEASURE = defineRule(
  'ceiling/nothing-to-measure',
  'inconclusive',
  'There are no tools, tasks or goals',
  'A declared goal counts only if it needs a tool. Give them.',
);
export const SERVER_FAILED = defineRule(
  'ceiling/server-failed',
  'inconclusive',
  'A server did not list its tools',
  'Only `--live` starts servers. Start it yourself to see why, or use `--tools`.',
);
export const UNREADABLE_TRAFFIC = defineRule(
  'ceiling/unreadable-traffic',
  'inconclusive',
  'Part of the traffic could not be read',
  'Mend or remove it.',
);
export const UNKNOWN_SERVER = defineRule(
  'ceiling/unknown-server',
  'warning',
  "A server's tools are unknown",
  'Run `--live`, or use `--tools`.',
);
export const UNCLASSIFIED = defineRule('ceiling/unclassified', 'warning', "A tool's effect is unknown", 'Override it.');
export const DOUBTED_HINT = defineRule(
  'ceiling/doubted-hint',
  'warning',
  'A read-only hint is contradicted',
  'Override the effect, if the hint is right.',
);
export const UNMATCHED_CALL = defineRule(
  'ceiling/unmatched-call',
  'warning',
  'A recorded call matches no single tool',
  'A call that matches no tool is left out, and one that matches several counts for each. Add its server, or record it with the call.',
);
export const SWITCHED_OFF = defineRule(
  'ceiling/switched-off',
  'note',
  'A name is of a tool that is switched off',
  'None, if that is meant.',
);
export const CAUSE = defineRule('ceiling/cause', 'note', 'A tool makes pairs un-isolatable', 'Remove or split it.');

export function problemAt(rule: RuleInfo, place: Place, subject: string, message: string, fix: string): Problem {
  return { rule, file: displayPath(place.path), at: place.line, subject, message, fix };
}

export function invalid(place: Place, message: string, fix = 'Correct that line.'): { problems: Problem[] } {
  return { problems: [problemAt(INVALID_INPUT, place, displayPath(place.path), message, fix)] };
}
