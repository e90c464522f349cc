import { basename, dirname } from 'node:path';
import { asBoundaryError } from '../model/errors.js';
import type { Finding } from '../model/finding.js';
import type { ScanOptions } from '../model/options.js';
import type { Report, Scanned, TargetReport } from '../model/report.js';
import { displayPath } from '../model/text.js';
import type { Need } from '../targets/scanner.js';
import { emptyReport, reportOf, withFindings } from '../verify/target-report.js';
import { draftOf } from './draft.js';
import { findDefinitions, type Sandbox } from './find.js';
import { findingAt, findingsOf, NOT_SCANNED, nothingFound, ofNeed, ofRemark } from './findings.js';
import { observeSandbox, type Seen } from './observe.js';
import { reachOf } from './reach.js';
import { save } from './write.js';

class NotPermitted extends Error {
  constructor(readonly needs: readonly Need[]) {
    super('The sandbox was not started, as that needs a yes.');
  }
}

/** Asks once for each thing. What only the runtime reveals, such as a feature's privilege, is asked for when it shows. */
function permitter({ place }: Sandbox, { permit }: ScanOptions): (needs: readonly Need[]) => Promise<void> {
  const granted = new Set<string>();
  return async (needs) => {
    const open = needs.filter(({ what }) => !granted.has(what));
    const asked = [...new Set(open.map(({ what }) => what))];
    if (asked.length > 0 && (await permit?.(displayPath(place.file), asked)) !== true) throw new NotPermitted(open);
    for (const what of asked) granted.add(what);
  };
}

/** One sandbox's failure is a finding of that sandbox, so that the others are still observed. */
async function attempt(sandbox: Sandbox, options: ScanOptions): Promise<{ seen?: Seen; findings: Finding[] }> {
  const { progress = () => undefined, signal = new AbortController().signal, sudo } = options;
  const { withheld, place, name, needs } = sandbox;
  if (withheld) {
    const unstarted = findingAt(NOT_SCANNED, place, name, withheld.detail, withheld.fix);
    return { findings: [unstarted, ...needs.map((need) => ofNeed(need, sandbox))] };
  }
  const permit = permitter(sandbox, options);
  try {
    await permit(sandbox.needs);
    progress(`Observing ${sandbox.name}, of ${displayPath(sandbox.place.file)}.`);
    const seen = await observeSandbox(sandbox, { progress, signal, sudo, permit });
    return { seen, findings: findingsOf(sandbox, seen) };
  } catch (thrown) {
    signal.throwIfAborted();
    if (thrown instanceof NotPermitted) return { findings: thrown.needs.map((need) => ofNeed(need, sandbox)) };
    const { message, fix, findings } = asBoundaryError(thrown);
    const causes = [message, ...findings.map((finding) => finding.message)].join(' ');
    return { findings: [findingAt(NOT_SCANNED, sandbox.place, sandbox.name, causes, fix)] };
  }
}

function blank(path: string, scan: Scanned = {}): Omit<TargetReport, 'verdict' | 'findings'> {
  return { ...emptyReport({ path, form: 'none' }), scan };
}

async function scanSandbox(sandbox: Sandbox, options: ScanOptions): Promise<TargetReport> {
  const { seen, findings } = await attempt(sandbox, options);
  const authority = seen?.authority ?? sandbox.authority;
  const draft = draftOf(sandbox, authority, seen?.judgement.cases);
  const saved = options.write === true ? await save(sandbox, draft) : undefined;
  const empty = blank(sandbox.place.file, {
    authority,
    reach: seen && sandbox.target.kind !== 'mcp' ? reachOf(seen) : undefined,
    draft,
    saved,
  });
  if (!seen) return withFindings({ ...empty, name: sandbox.name }, findings);
  // No pack is kept, so there is nothing that a digest could name.
  const { problems: _, claim_ceiling = empty.claim_ceiling, ...judgement } = seen.judgement;
  return withFindings({ ...empty, ...judgement, name: sandbox.name, claim_ceiling, digests: {} }, findings);
}

/** A name is a folder's too. Where two sandboxes share one, each gets that of its folder before it. */
function withOwnNames(sandboxes: readonly Sandbox[]): Sandbox[] {
  const taken = new Set<string>();
  return sandboxes.map((sandbox) => {
    const isShared = sandboxes.some((other) => other !== sandbox && other.name === sandbox.name);
    const folder = dirname(sandbox.place.file);
    const words = isShared && folder !== sandbox.root ? `${basename(folder)}-${sandbox.name}` : sandbox.name;
    const plain = /[a-z\d].{0,55}/.exec(words.toLowerCase().replace(/[^\w-]+/g, '-'))?.[0] ?? 'sandbox';
    let name = plain;
    for (let count = 2; taken.has(name); count++) name = `${plain}-${count}`;
    taken.add(name);
    return { ...sandbox, name };
  });
}

/** Finds the sandboxes at a path, and observes each against what its definition states. */
export async function scanPath(path: string, options: ScanOptions = {}): Promise<Report> {
  const { sandboxes, remarks } = await findDefinitions(path, options.context);
  const targets: TargetReport[] = [];
  for (const sandbox of withOwnNames(sandboxes)) targets.push(await scanSandbox(sandbox, options));
  for (const remark of remarks.filter(({ blocks }) => blocks))
    targets.push(withFindings(blank(remark.place.file), [ofRemark(remark)]));
  const [first = withFindings(blank(path), [nothingFound(path)]), ...others] = targets;
  // As a target of its own, what was passed over would count as one that passed.
  const notes = remarks.filter(({ blocks }) => !blocks).map(ofRemark);
  return reportOf([withFindings(first, [...first.findings, ...notes]), ...others]);
}
