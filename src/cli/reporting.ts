import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Command, Option } from 'commander';
import type { Report } from '../model/report.js';
import { displayPath } from '../model/text.js';
import type { Verdict } from '../model/verdict.js';
import { EXIT, type Invocation, progressOn } from './terminal.js';

const FORMATS = ['text', 'json', 'sarif', 'markdown', 'html'] as const;

export interface ReportFlags {
  readonly format: (typeof FORMATS)[number];
  readonly out?: string;
}

export function withReportFlags(command: Command): Command {
  return command
    .addOption(new Option('--format <format>', 'the form of the report').choices(FORMATS).default('text'))
    .option('--out <file>', 'write the report to a file');
}

async function render(report: Report, format: ReportFlags['format'], colour: boolean): Promise<string> {
  switch (format) {
    case 'text':
      return (await import('../report/text.js')).renderText(report, { colour });
    case 'json':
      return (await import('../report/json.js')).renderJson(report);
    case 'sarif':
      return (await import('../report/sarif.js')).renderSarif(report);
    case 'html': {
      const { originInGit, repositoryOf } = await import('../receipt/origin.js');
      const { renderHtml } = await import('../report/html.js');
      return renderHtml(report, (target) => ({ repository: repositoryOf(target), commit: originInGit(target).commit }));
    }
    case 'markdown':
      return (await import('../report/markdown.js')).renderMarkdown(report);
  }
}

/** Prints a report or writes it to `out`, and sets the exit code from its verdict. */
export function emit(rendered: string, verdict: Verdict, out: string | undefined, invocation: Invocation): void {
  if (out === undefined) {
    invocation.out(rendered);
  } else {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, rendered);
    progressOn(invocation)(`The verdict is ${verdict}. The report is in ${displayPath(out)}.`);
  }
  invocation.exitCode = EXIT[verdict];
}

export async function deliver(report: Report, { format, out }: ReportFlags, invocation: Invocation): Promise<void> {
  emit(await render(report, format, invocation.colour && out === undefined), report.verdict, out, invocation);
}
