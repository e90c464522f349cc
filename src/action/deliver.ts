import { info, notice, setFailed, warning } from '@actions/core';
import { asBoundaryError } from '../model/errors.js';
import type { Report } from '../model/report.js';
import { linesOf } from '../model/text.js';
import type { Verdict } from '../model/verdict.js';
import { nextStep } from '../report/next-step.js';
import { renderScanText } from '../report/scan-text.js';
import { renderText } from '../report/text.js';
import { overviewOf } from '../report/wording.js';
import { annotate, annotationText } from './annotations.js';
import type { FailOn, Inputs } from './inputs.js';
import type { Job } from './job.js';
import { originOfRun } from './origin.js';
import { setArtifactOutputs, setEvidenceOutputs, setVerdict } from './outputs.js';
import { stage, type Staged } from './stage.js';
import { publishedNote, unpublishedNote, uploadNote, writeSummary } from './summary.js';
import { type Upload, upload } from './upload.js';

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
  const { advice, command } = nextStep(report);
  const next = `${linesOf(advice).join(' ')}${command === undefined ? '' : ` Run: ${command}`}`;
  if (failsStep(report.verdict, failOn)) setFailed(annotationText(`${closing} Next: ${next}`));
  else warning(annotationText(`${closing} The step passes only because fail-on is ${failOn}.`));
}

/** A release that lacks its receipt fails the step whatever fail-on says. The verdict is about the evidence, and stands. */
async function release(tag: string, verdict: Verdict, staged: Staged, { secrets }: Job): Promise<void> {
  if (verdict !== 'pass') return writeSummary(unpublishedNote(`The verdict is ${verdict}.`));
  try {
    const { publish } = await import('./github/publish.js');
    await writeSummary(publishedNote(tag, await publish(tag, staged.targets, secrets.token)));
  } catch (thrown) {
    const { message, fix } = asBoundaryError(thrown);
    setFailed(annotationText(`Publishing to ${tag} did not finish. ${message} ${fix}`));
    await writeSummary(unpublishedNote(`${message} ${fix}`));
  }
}

/** Hands a report to everyone who reads it: the log, the summary, the artifact, the pull request and the release. */
export async function deliver(report: Report, job: Job, policy?: Buffer): Promise<Staged> {
  const { inputs, secrets } = job;
  const origin = originOfRun(report.targets);
  info((inputs.scan ? renderScanText : renderText)(report, { colour: false }));
  annotate(report);

  // Staging can still refuse a pass, so the summary waits for it.
  const tag = inputs.releaseTag ?? origin.tag;
  const staged = await stage(report, {
    time: new Date(),
    origin: { ...origin, tag },
    signingKey: secrets.signingKey,
    policy,
  });
  setEvidenceOutputs(staged);
  await writeSummary(staged.summary);
  await reportUpload(await upload(report, staged, job), inputs, origin.workflow_run?.url);
  if (inputs.comment) await (await import('./github/comment.js')).comment(staged.summary, job);
  if (inputs.releaseTag !== undefined) await release(inputs.releaseTag, report.verdict, staged, job);
  conclude(report, inputs.failOn);
  return staged;
}
