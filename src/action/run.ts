import { info, notice, setFailed, warning } from '@actions/core';
import type { Report } from '../model/report.js';
import type { Verdict } from '../model/verdict.js';
import { renderMarkdown } from '../report/markdown.js';
import { nextStep } from '../report/next-step.js';
import { renderText } from '../report/text.js';
import { overviewOf } from '../report/wording.js';
import { verify } from '../verify/verify.js';
import { annotate, annotationText } from './annotations.js';
import type { FailOn, Inputs } from './inputs.js';
import { originOfRun } from './origin.js';
import { setArtifactOutputs, setEvidenceOutputs, setVerdict } from './outputs.js';
import { stage } from './stage.js';
import { uploadNote, writeSummary } from './summary.js';
import { upload } from './upload.js';
import type { Upload } from './upload.js';

function failsStep(verdict: Verdict, failOn: FailOn): boolean {
  if (verdict === 'pass' || failOn === 'never') return false;
  return verdict === 'fail' || failOn === 'indeterminate';
}

async function reportUpload(result: Upload, inputs: Inputs, runUrl: string | undefined): Promise<void> {
  const url = result.outcome === 'uploaded' && runUrl ? `${runUrl}/artifacts/${result.id}` : undefined;
  if (result.outcome === 'failed') {
    const fix = 'The verdict stands. Run the job again, or set upload: false where there is no artifact service.';
    warning(annotationText(`The artifact was not uploaded. ${fix} Cause: ${result.reason}`));
  } else if (result.outcome === 'uploaded') {
    setArtifactOutputs(result.id, url);
    if (inputs.artifactName !== undefined && inputs.artifactName !== result.name) {
      notice(`This run already has an artifact named ${inputs.artifactName}, so this one is ${result.name}.`);
    }
  }
  await writeSummary(uploadNote(result, url));
}

function conclude(report: Report, failOn: FailOn): void {
  setVerdict(report.verdict);
  if (report.verdict === 'pass') return;
  const closing = `Verdict: ${report.verdict}. ${overviewOf(report)}`;
  if (failsStep(report.verdict, failOn)) setFailed(annotationText(`${closing} Next: ${nextStep(report).command}`));
  else warning(annotationText(`${closing} The step passes only because fail-on is ${failOn}.`));
}

export async function run(inputs: Inputs): Promise<void> {
  const now = new Date();
  const origin = originOfRun();
  const report = await verify(inputs.paths, { seed: inputs.seed, now });
  info(renderText(report, { colour: false }));
  annotate(report);

  // Staging can still refuse a pass, so the summary waits for it.
  const staged = await stage(report, now, origin);
  setEvidenceOutputs(staged);
  await writeSummary(renderMarkdown(report));
  await reportUpload(await upload(report, staged, inputs), inputs, origin.workflow_run?.url);
  conclude(report, inputs.failOn);
}
