import { setOutput } from '@actions/core';
import type { Verdict } from '../model/verdict.js';
import type { Staged, StagedTarget } from './stage.js';

export function setVerdict(verdict: Verdict): void {
  setOutput('verdict', verdict);
}

/** One line a target, empty where it lacks the file, so that the lines of two outputs pair up. */
export function setEvidenceOutputs({ targets, sarifPath }: Staged): void {
  const lines = (valueOf: (target: StagedTarget) => string | undefined): string =>
    targets.map((target) => valueOf(target) ?? '').join('\n');
  const outputs = {
    'passport-path': lines(({ passport }) => passport?.path),
    'passport-digest': lines(({ passport }) => passport?.sha256),
    'bundle-digest': lines(({ bundle }) => bundle?.sha256),
    'receipt-path': lines(({ receiptPath }) => receiptPath),
    'sarif-path': sarifPath,
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
}

export function setArtifactOutputs(id: number, url: string | undefined): void {
  setOutput('artifact-id', String(id));
  setOutput('artifact-url', url ?? '');
}
