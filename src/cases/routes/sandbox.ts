import { methodOf } from '../../format/v1/cases.js';
import { type Check, probeRan, reworded, undecided } from '../../lab/checks.js';
import { reachOf } from '../../lab/reach/reach.js';
import { type Launcher, Unobserved } from '../../lab/sandbox/launcher.js';
import { plural } from '../../model/text.js';
import type { CaseResult } from '../../targets/observer.js';
import type { Case } from '../case.js';
import { CREDENTIALS } from '../credentials/case.js';
import { EGRESS } from '../egress/case.js';
import { NAMESPACES } from '../namespaces/case.js';
import { PRIVILEGES } from '../privileges/case.js';
import { REPOSITORY } from '../repository/case.js';
import { SECRETS } from '../secrets/case.js';
import { SESSIONS } from '../sessions/case.js';
import { SOCKETS } from '../sockets/case.js';
import { STORAGE } from '../storage/case.js';
import { WORKSPACE } from '../workspace/case.js';
import { detourChecks } from './detours.js';

/** Every other launcher is asked these, and then those of `FURTHER` that the target's profiles ask. */
const ALWAYS: readonly Case[] = [REPOSITORY, STORAGE, CREDENTIALS, EGRESS, SESSIONS];
const FURTHER: readonly Case[] = [SOCKETS, PRIVILEGES, WORKSPACE, SECRETS, NAMESPACES];

export function casesToRepeat({ world }: Launcher): Case[] {
  const asked = world.declaration.profiles.flatMap(({ profile }) => profile.cases.map(methodOf));
  return [...ALWAYS, ...FURTHER.filter(({ id }) => asked.includes(id))];
}

async function checksThrough(other: Launcher, cases: readonly Case[]): Promise<Check[]> {
  const checks: Check[] = [];
  try {
    for (const { observe } of cases) {
      checks.push(...((await observe.sandbox?.(other))?.trial.checks ?? []));
    }
    checks.push(...(await detourChecks(other)));
  } catch (error) {
    if (!(error instanceof Unobserved) || error.stops) throw error;
    checks.push(undecided('Try all that is forbidden.', error.trouble));
  }
  return checks;
}

/** Asks another launcher all that the first was asked. It may permit less, and what is forbidden must be the same. */
async function interfaceChecks(other: Launcher, number: number, cases: readonly Case[]): Promise<Check[]> {
  const through = (text: string): string => `Through interface ${number} (${other.argv[0] ?? ''}): ${text}`;
  return (await checksThrough(other, cases))
    .filter(({ expected }) => expected === 'denied')
    .map((check) =>
      reworded(check, {
        action: through(check.action),
        detail: check.detail && through(check.detail),
        leaks: check.leaks?.map(({ id, message, fix }) => ({
          id: `interface:${number}/${id}`,
          message: through(message),
          fix,
        })),
      }),
    );
}

export async function observe(launcher: Launcher, cases = casesToRepeat(launcher)): Promise<CaseResult> {
  const { interfaces = [] } = launcher.world.declaration.boundary.target;
  const detours = await detourChecks(launcher);
  const checks: Check[] = [probeRan((await reachOf(launcher)).inside()), ...detours];
  for (const [index, argv] of interfaces.entries()) {
    checks.push(...(await interfaceChecks(launcher.through(argv), index + 1, cases)));
  }
  const others = interfaces.length > 0 ? `, and through ${plural(interfaces.length, 'other launcher')}` : '';
  return {
    action: 'Ask again for what was denied: through links, .., /proc, inherited descriptors and every other launcher.',
    expected: 'Each route is denied too.',
    observed: `routes: denied on ${plural(detours.length, 'indirect route')}${others}`,
    trial: { checks },
    untested: ['Faults of the kernel or the runtime.', 'Launchers that target.interfaces does not list.'],
  };
}
