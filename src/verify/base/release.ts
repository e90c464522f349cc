import type { Problem } from '../../model/finding.js';
import { byCodeUnit, commandLine } from '../../model/text.js';
import { nextPatch } from '../../declaration/bump.js';
import { BOUNDARY, MANIFEST } from '../../format/v1/layout.js';
import { RELEASE_BACKWARDS, RELEASE_REUSED } from './rules.js';
import type { Side } from './side.js';

function compareLabels(a: string | undefined, b: string | undefined): number {
  if (a === undefined || b === undefined) return Number(a !== undefined) - Number(b !== undefined);
  const [aNumeric, bNumeric] = [/^\d+$/.test(a), /^\d+$/.test(b)];
  if (aNumeric && bNumeric) return Number(a) - Number(b);
  return Number(bNumeric) - Number(aNumeric) || byCodeUnit(a, b);
}

function parts(release: string): { numbers: string[]; labels: string[] } {
  const [core = '', suffix] = release.replace(/^v/, '').split(/-(.*)/);
  return { numbers: [...core.split('.'), '0', '0'].slice(0, 3), labels: suffix?.split('.') ?? [] };
}

function compareLists(a: readonly string[], b: readonly string[]): number {
  const longer = a.length > b.length ? a : b;
  return longer.map((_, index) => compareLabels(a[index], b[index])).find((order) => order !== 0) ?? 0;
}

/** The order of semantic versions, in which `v1.2` is `1.2.0` and a pre-release comes before its release. */
export function compareReleases(a: string, b: string): number {
  const [left, right] = [parts(a), parts(b)];
  const finality = Number(left.labels.length === 0) - Number(right.labels.length === 0);
  return compareLists(left.numbers, right.numbers) || finality || compareLists(left.labels, right.labels);
}

export function sameContents(before: Side, after: Side): boolean {
  return before.pack?.file(MANIFEST)?.sha256() === after.pack?.file(MANIFEST)?.sha256();
}

/** `path` is the target's folder as a command would name it. */
export function releaseProblems(before: Side, after: Side, path: string): Problem[] {
  const [old, now] = [before.boundary.release, after.boundary.release];
  const place = { file: BOUNDARY, at: ['release'], subject: 'release' };
  const command = commandLine('seal', path, '--bump');
  const order = compareReleases(now, old);
  if (order < 0) {
    const message = `The release is ${now}, and the base already has ${old}.`;
    if (!after.pack) return [{ rule: RELEASE_BACKWARDS, ...place, message, fix: `Write ${old} or later.` }];
    const enough = compareReleases(nextPatch(now), old) > 0;
    const fix = `${enough ? 'Raise it' : `Put the release back to ${old}, and then raise it`}: ${command}`;
    return [{ rule: RELEASE_BACKWARDS, ...place, message, fix, command }];
  }
  if (order > 0 || !before.pack || !after.pack || sameContents(before, after)) return [];
  const message = `The base has release ${old} too, with other contents. A release names one pack for good.`;
  return [{ rule: RELEASE_REUSED, ...place, message, fix: `Raise the release: ${command}`, command }];
}
