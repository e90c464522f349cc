import { configurationOf, policyOf } from '../../declaration/sealed-form.js';
import { besidePack, BOUNDARY, CONFIGURATION, POLICY, profilePath } from '../../format/v1/layout.js';
import { differences, pathText } from '../../model/differences.js';
import { defineRule, type Problem } from '../../model/finding.js';
import { quote } from '../../model/text.js';
import { watchedPath } from '../../pack/watch/watch.js';
import { onDeclaration } from '../controls/on-target.js';
import type { Evidence } from '../evidence.js';
import { defineInspection, type Inspection } from '../inspection.js';

export const TARGET_CHANGED = defineRule(
  'drift/target-changed',
  'error',
  'boundary.yml is no longer what was observed',
  'This covers `target` and `authority`. Run `trial` or `record`.',
);
export const WATCHED_CHANGED = defineRule(
  'drift/watched-file-changed',
  'error',
  'A watched file changed after the observation',
  'One that appeared or went counts too. Run `trial` or `record`.',
);
export const POLICY_CHANGED = defineRule(
  'drift/policy-changed',
  'error',
  'The release or policy changed after sealing',
  'Run `seal`.',
);
export const PROFILE_CHANGED = defineRule(
  'drift/profile-changed',
  'error',
  'The profiles changed after sealing',
  'Run `trial` or `record`.',
);

const FILE = besidePack(BOUNDARY);

function target({ pack, beside, mends }: Evidence): Problem[] {
  const [declaration, observed] = [beside?.declaration, pack.configuration];
  if (!declaration || !observed) return [];
  const common = { ...mends.observe(), against: [CONFIGURATION] };
  return differences(observed, configurationOf(declaration)).map(({ path, left, right }): Problem => {
    if (path[0] === 'watched') {
      const subject = String(path[1]);
      const change =
        left === undefined ? 'is new' : right === undefined ? 'is gone, or no longer watched,' : 'has changed';
      const file = right === undefined ? FILE : watchedPath(declaration.folder, subject);
      return {
        rule: WATCHED_CHANGED,
        file,
        subject,
        message: `${subject} ${change} since the target was observed.`,
        ...common,
      };
    }
    const subject = pathText(path);
    const message =
      path[1] === 'env'
        ? `${subject} has changed since the target was observed.`
        : `${subject} was observed as ${quote(left)}, and is now ${quote(right)}.`;
    return { rule: TARGET_CHANGED, file: FILE, at: declaration.lineOf(path), subject, message, ...common };
  });
}

function policy({ pack, beside, mends }: Evidence): Problem[] {
  const [declaration, sealed] = [beside?.declaration, pack.policy];
  if (!declaration || !sealed) return [];
  const fields = new Set(
    differences(sealed, { ...policyOf(declaration), profiles: sealed.profiles }).map(({ path }) => path[0] ?? ''),
  );
  return [...fields].map((field) => {
    const path = field === 'release' ? [field] : ['policy', field];
    const subject = pathText(path);
    const message =
      field === 'release'
        ? `The pack is release ${sealed.release}, and this file says ${declaration.boundary.release}.`
        : `${subject} is not what the pack was sealed with.`;
    return {
      rule: POLICY_CHANGED,
      file: FILE,
      at: declaration.lineOf(path),
      subject,
      message,
      ...mends.seal,
      against: [POLICY],
    };
  });
}

function profiles({ pack, beside, mends }: Evidence): Problem[] {
  const [declaration, sealed] = [beside?.declaration, pack.policy?.profiles];
  if (!declaration || !sealed) return [];
  const problem = (subject: string, message: string, against: string[]): Problem => {
    return {
      rule: PROFILE_CHANGED,
      file: FILE,
      at: declaration.lineOf(['profile']),
      subject,
      message,
      ...mends.observe(),
      against,
    };
  };
  // A built-in profile's version is left out: a pack stays valid when a release brings a newer one.
  const [before, now] = [sealed, policyOf(declaration).profiles].map((list) =>
    list
      .map(({ id, origin }) => `${id} (${origin})`)
      .sort()
      .join(', '),
  );
  if (before !== now)
    return [problem('profile', `The pack was sealed for ${before ?? ''}, and this file names ${now ?? ''}.`, [POLICY])];
  if (differences(pack.configuration?.watched, declaration.watched).length > 0) return [];
  return declaration.profiles
    .filter(
      ({ origin, profile }) => origin === 'own' && differences(pack.profile(profile.id) ?? profile, profile).length > 0,
    )
    .map(({ profile: { id } }) =>
      problem(id, `The pack's copy of the profile ${id} is not the file that this names.`, [profilePath(id)]),
    );
}

export const DRIFT_INSPECTIONS: readonly Inspection[] = [
  defineInspection({
    run: target,
    controls: [
      onDeclaration('mount-added', TARGET_CHANGED, ({ boundary }, forger) => {
        const mounts = [{ path: `/${forger.word()}`, access: 'write' } as const];
        return { boundary: { ...boundary, authority: { ...boundary.authority, mounts } } };
      }),
      onDeclaration('watched-file-edited', WATCHED_CHANGED, ({ watched }, forger) => {
        const unchanged = Object.keys(watched).filter(
          (name) => watched[name] === forger.pack.configuration?.watched[name],
        );
        return { watched: { ...watched, [forger.pick(unchanged) ?? forger.word()]: forger.digest() } };
      }),
    ],
  }),
  defineInspection({
    run: policy,
    controls: [
      onDeclaration('release-changed', POLICY_CHANGED, ({ boundary }, forger) => ({
        boundary: { ...boundary, release: `0.0.0-${forger.word()}` },
      })),
    ],
  }),
  defineInspection({
    run: profiles,
    controls: [
      onDeclaration('profile-swapped', PROFILE_CHANGED, ({ profiles }, forger) => ({
        profiles: profiles.map(({ profile }) => ({ profile: { ...profile, id: forger.word() }, origin: 'own' })),
      })),
    ],
  }),
];
