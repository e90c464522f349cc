// boundary.yml as a pack holds it. No default is filled in here: one that a later release changed would change digests.
import { sealedAuthority } from '../authority/registry.js';
import { sortedSet } from '../authority/values.js';
import type { Policy, Target, TargetConfiguration } from '../generated/formats.js';
import { canonicalJson } from '../model/canonical-json.js';
import { byCodeUnit } from '../model/text.js';
import { sha256 } from '../files/stored-file.js';
import type { Declaration } from './declaration.js';

function sealedTarget({ env = {}, watch = [], ...target }: Target): Target {
  const digested = Object.entries(env).map(([name, value]): [string, string] => [name, `sha256:${sha256(value)}`]);
  return {
    ...target,
    ...(digested.length > 0 ? { env: Object.fromEntries(digested) } : {}),
    ...(watch.length > 0 ? { watch: sortedSet(watch) } : {}),
  };
}

export function configurationOf({ boundary, watched }: Pick<Declaration, 'boundary' | 'watched'>): TargetConfiguration {
  return { format: 1, target: sealedTarget(boundary.target), authority: sealedAuthority(boundary.authority), watched };
}

export function targetDigest(declaration: Pick<Declaration, 'boundary' | 'watched'>): string {
  return sha256(canonicalJson(configurationOf(declaration)));
}

export function policyOf({ boundary, profiles }: Pick<Declaration, 'boundary' | 'profiles'>): Policy {
  const { max_age_days, accept = [] } = boundary.policy ?? {};
  return {
    format: 1,
    release: boundary.release,
    profiles: profiles.map(({ profile: { id, version }, origin }) => ({ id, version, origin })),
    max_age_days,
    accept: accept
      .map(({ case: id, leaks, reason, until }) => ({ case: id, leaks: leaks && sortedSet(leaks), reason, until }))
      .sort((a, b) => byCodeUnit(a.case, b.case) || byCodeUnit(canonicalJson(a), canonicalJson(b))),
  };
}
