import { bundleDigest, bundleOffsets } from '../format/v1/bundle.js';
import { CONFIGURATION, MANIFEST } from '../format/v1/layout.js';
import { claimLimit } from '../format/v1/passport.js';
import { blocks, type Problem } from '../model/finding.js';
import type { Digests, TargetReport } from '../model/report.js';
import { DiskFile } from '../pack/files/folder.js';
import { hashAhead } from '../pack/hashing/hash-ahead.js';
import { caseReports } from './case-reports.js';
import { type CleanRun, runControls } from './controls/run.js';
import { withoutEchoes } from './echoes.js';
import type { Evidence } from './evidence.js';
import { inspect, type Inspection, unchecked } from './inspection.js';
import { INSPECTIONS } from './inspections.js';
import { standingsIn } from './rules/outcome.js';
import { defaultSeed } from './seed.js';

export interface Judgement extends Pick<
  TargetReport,
  'seed' | 'cases' | 'controls' | 'harmless' | 'digests' | 'configuration' | 'policy'
> {
  readonly problems: readonly Problem[];
  readonly claim_ceiling?: string;
}

function digestsOf({ pack, beside }: Evidence): Digests {
  return {
    manifest: pack.file(MANIFEST)?.sha256(),
    target_configuration: pack.file(CONFIGURATION)?.sha256(),
    passport: beside?.passport?.kind === 'file' ? beside.passport.sha256() : undefined,
    bundle: beside && (beside.bundle?.kind === 'file' ? beside.bundle.sha256() : bundleDigest(pack.files)),
  };
}

async function cleanRun(evidence: Evidence, inspections: readonly Inspection[]): Promise<CleanRun> {
  const { pack, beside } = evidence;
  const early = new Map<Inspection, readonly Problem[]>();
  const bundle = beside?.bundle;
  await hashAhead([bundle, ...pack.files.values()], {
    checksums: beside !== undefined,
    container: bundle instanceof DiskFile ? () => ({ file: bundle, offsets: bundleOffsets(pack.files) }) : undefined,
    meanwhile() {
      for (const each of inspections) if (!each.afterHashing) early.set(each, inspect(each, evidence));
    },
  });
  return new Map(inspections.map((each) => [each, early.get(each) ?? inspect(each, evidence)]));
}

/** Applies every rule, and then proves with the controls that each could have objected. */
export async function judgeEvidence(
  evidence: Evidence,
  givenSeed?: number,
  inspections: readonly Inspection[] = INSPECTIONS,
): Promise<Judgement> {
  const { pack } = evidence;
  const clean = await cleanRun(evidence, inspections);
  const problems = withoutEchoes([...clean.values()].flat());
  // Rules pass over a document that they cannot read, trusting another rule to say why.
  const whole = pack.manifest && pack.index && pack.configuration && standingsIn(pack);
  if (!whole && !problems.some(({ severity, rule }) => blocks({ severity: severity ?? rule.severity }))) {
    problems.push(unchecked('a document of the pack could not be read.'));
  }
  const digests = digestsOf(evidence);
  const seed = givenSeed ?? defaultSeed(digests.manifest);
  const { controls, harmless, problems: doubts } = runControls(evidence, inspections, clean, seed);
  const { configuration, policy, profiles } = pack;
  const claim_ceiling = profiles && claimLimit(profiles);
  return {
    problems: [...problems, ...doubts],
    seed,
    cases: caseReports(pack, evidence.now),
    controls,
    harmless,
    digests,
    configuration,
    policy,
    claim_ceiling,
  };
}
