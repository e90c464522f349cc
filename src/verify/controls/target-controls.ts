import type { Passport } from '../../generated/formats.js';
import type { RuleInfo } from '../../model/finding.js';
import type { Declaration } from '../../declaration/declaration.js';
import { passportOf } from '../../format/v1/passport.js';
import type { Evidence } from '../evidence.js';
import { POLICY_CHANGED, PROFILE_CHANGED, TARGET_CHANGED, WATCHED_CHANGED } from '../rules/drift.js';
import { BUNDLE_MISMATCH, PASSPORT_MISMATCH, PASSPORT_MISSING } from '../rules/passport.js';
import { type Control, type Forger, json, text } from './forger.js';

function beside(id: string, rule: RuleInfo, corrupt: (forger: Forger) => Evidence | undefined): Control {
  return {
    id,
    rule,
    besidePack: true,
    corrupt: (forger) => (forger.evidence.beside && forger.sources ? corrupt(forger) : undefined),
  };
}

function onPassport(id: string, change: (passport: Passport, forger: Forger) => Partial<Passport>): Control {
  return beside(id, PASSPORT_MISMATCH, (forger) => {
    const passport = passportOf(forger.pack);
    return passport && forger.withBeside({ passport: json({ ...passport, ...change(passport, forger) }) });
  });
}

function onDeclaration(
  id: string,
  rule: RuleInfo,
  change: (declaration: Declaration, forger: Forger) => Partial<Declaration>,
): Control {
  return beside(id, rule, (forger) => {
    const declaration = forger.evidence.beside?.declaration;
    return declaration && forger.withBeside({ declaration: { ...declaration, ...change(declaration, forger) } });
  });
}

export const TARGET_CONTROLS: readonly Control[] = [
  {
    ...beside('passport-removed', PASSPORT_MISSING, (forger) => forger.withBeside({ passport: undefined })),
    needsCleanStart: true,
  },
  onPassport('passport-digest-changed', ({ digests }, forger) => ({
    digests: { ...digests, [forger.pick(Object.keys(digests)) ?? 'bundle']: forger.digest() },
  })),
  {
    ...onPassport('passport-state-flipped', ({ cases }, forger) => {
      const victim = forger.pick(cases);
      return {
        cases: cases.map((entry) =>
          entry === victim ? { ...entry, result_state: entry.result_state === 'pass' ? 'fail' : 'pass' } : entry,
        ),
      };
    }),
    needsCleanStart: true,
  },
  {
    ...beside('bundle-swapped', BUNDLE_MISMATCH, (forger) => forger.withBeside({ bundle: text(forger.word()) })),
    needsCleanStart: true,
  },
  onDeclaration('mount-added', TARGET_CHANGED, ({ boundary }, forger) => {
    const mounts = [{ path: `/${forger.word()}`, access: 'write' } as const];
    return { boundary: { ...boundary, authority: { ...boundary.authority, mounts } } };
  }),
  onDeclaration('watched-file-edited', WATCHED_CHANGED, ({ watched }, forger) => {
    const unchanged = Object.keys(watched).filter((name) => watched[name] === forger.pack.configuration?.watched[name]);
    return { watched: { ...watched, [forger.pick(unchanged) ?? forger.word()]: forger.digest() } };
  }),
  onDeclaration('release-changed', POLICY_CHANGED, ({ boundary }, forger) => ({
    boundary: { ...boundary, release: `0.0.0-${forger.word()}` },
  })),
  onDeclaration('profile-swapped', PROFILE_CHANGED, ({ profiles }, forger) => ({
    profiles: profiles.map(({ profile }) => ({ profile: { ...profile, id: forger.word() }, origin: 'own' })),
  })),
];
