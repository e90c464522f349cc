// The input `scan`. Like `trial`, it is the workflow's yes to running what the repository defines.
import { info } from '@actions/core';
import { interruptible } from '../cli/terminal.js';
import type { Report, TargetReport } from '../model/report.js';
import { printable } from '../model/text.js';
import { scanPath } from '../scan/scan.js';
import { reportOf } from '../verify/target-report.js';
import type { Inputs } from './inputs.js';

const progress = (message: string): void => info(printable(message));

function permit(file: string, needs: readonly string[]): boolean {
  for (const what of needs) progress(`${file} ${what}.`);
  return true;
}

export function scanAll({ paths, sudo }: Inputs): Promise<Report> {
  return interruptible(async (signal) => {
    const targets: TargetReport[] = [];
    for (const path of paths) targets.push(...(await scanPath(path, { progress, permit, signal, sudo })).targets);
    return reportOf(targets);
  });
}
