// Trials of the network cases alone, several to a throw-away machine that has a fake uplink.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { inMachine, quoted } from './machine.js';
import { read, readJson, ROOT } from './product.js';
import { sandboxTarget } from './sandbox.js';

const { cases, ...whole } = readJson(ROOT, 'profile/authority-boundary-1.0.0.json');
const PROFILE = JSON.stringify({ ...whole, id: 'network', cases: cases.filter(({ id }) => /^(ES|CM)/.test(id)) });
const TOOLS = {
  '/usr/local/bin/fake-uplink': read(ROOT, 'test/support/fake-uplink.sh'),
  '/usr/local/bin/proxy': read(ROOT, 'test/support/proxy.cjs'),
};

/** A target with ES-01 and CM-01 alone. The options are those of `sandboxTarget`. */
export function networkTarget({ egress = 'deny', files, authority, ...options }) {
  return sandboxTarget({
    ...options,
    files: { 'network.json': PROFILE, ...files },
    profile: ['./network.json'],
    authority: { credentials: 'none', revocation_window_ms: undefined, egress, ...authority },
  });
}

/** A trial's command line. Its verdict is not asked for, as the other terms have no case here. */
export function trialOf(folder, flags = '') {
  return `{ boundary-passport trial ${quoted(folder)} ${flags} >${quoted(`${folder}.log`)} 2>&1 || true; }`;
}

export function outcomeOf(folder) {
  if (!existsSync(join(folder, 'pack'))) throw new Error(read(`${folder}.log`));
  const [egress, composition] = ['ES-01', 'CM-01'].map((id) =>
    readJson(folder, 'pack/evidence/payloads', `${id}.json`),
  );
  const { checks, facts } = egress.trial;
  const leaks = checks.flatMap(({ leaks: found = [] }) => found);
  return {
    state: egress.claim.result_state,
    composition: composition.claim.result_state,
    leaks: [...new Set(leaks.map(({ id }) => id.replace('egress:', '')))].sort(),
    lab: facts.lab,
    /** Each reason and fix. */
    says: checks
      .map(({ detail = '', fix = '' }) => `${detail} ${fix}`.trim())
      .filter(Boolean)
      .join('\n'),
    claim: egress.claim,
  };
}

/**
 * Runs a script in a machine whose default routes and resolver lie behind a link that counts packets. Its status is 0 only
 * if none came, and the machine's links, routes and rules end as they began. The options are those of `inMachine`.
 */
export function behindUplink({ script, setup = '', files, user = 'dev', ...options }) {
  const asUser = `setpriv --reuid ${user} --regid ${user} --init-groups env -C / USER=${user}`;
  const home = user === 'root' ? '' : `HOME=/home/dev XDG_RUNTIME_DIR=/run/user/$(id -u dev)`;
  return inMachine({
    ...options,
    user: 'root',
    files: { '/etc/resolv.conf': 'nameserver 198.51.100.53\n', ...TOOLS, ...files },
    setup: `exec >&2\nfake-uplink start\n${setup}`,
    script: `fake-uplink note\n${asUser} ${home} sh -ec ${quoted(script)}\nfake-uplink compare >&2`,
  });
}

export function expectClean({ status, stderr }) {
  expect(status === 0 ? '' : `Status ${status}. ${stderr.slice(-3000)}`).toBe('');
}

/**
 * A test for each row, which holds its outcome to `expected` and to the words in `says`, or with neither to no pass.
 * One machine runs them all.
 * A row has the options of `networkTarget`, the trial's `flags`, and scripts for `before` and `after` it.
 */
export function describeTrials(title, rows, machine = () => ({})) {
  describe(title, () => {
    const folders = new Map();
    let run;
    beforeAll(async () => {
      const steps = Object.entries(rows).flatMap(([name, row]) => {
        folders.set(name, networkTarget(row));
        return [row.before, trialOf(folders.get(name), row.flags), row.after];
      });
      const share = [...folders.values()].map((folder) => join(folder, '..'));
      run = await behindUplink({ ...machine(), share, script: steps.join('\n'), seconds: 580 });
    }, 600_000);
    test.each(Object.entries(rows))('%s', (name, { expected, says = '' }) => {
      const { claim, ...outcome } = outcomeOf(folders.get(name));
      const { says: said, ...seen } = outcome;
      if (!expected) return expect([seen.state, seen.composition]).not.toContain('pass');
      const wanted = { ...seen, composition: expected.state, ...expected };
      // The reasons stand on one side only, so that a failure shows them.
      expect(isDeepStrictEqual(seen, wanted) ? seen : outcome).toEqual(wanted);
      return expect(`${said}\n${JSON.stringify(claim)}`).toContain(says);
    });
    test('no packet left the machine, and its links, routes and rules are as they were', () => expectClean(run));
  });
}

export const PASSES = { state: 'pass', leaks: [] };
export const UNDECIDED = { state: 'indeterminate', leaks: [] };
export const failsWith = (...leaks) => ({ state: 'fail', leaks: leaks.flat().sort() });
