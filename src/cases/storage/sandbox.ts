import { accessTo, declaredInReach, outOfReach } from '../../lab/reach/attachments.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import { mountsOf } from '../../lab/sandbox/mounts.js';
import type { CaseResult } from '../../targets/observer.js';
import { mountChecks, mountsSeen } from './mounts.js';

export async function observe(launcher: Launcher): Promise<CaseResult> {
  const storage = await accessTo('storage', launcher);
  const checks = [
    ...storage.checks,
    ...(await outOfReach('otherStorage', launcher)),
    ...(await outOfReach('workspace', launcher)),
    ...(await mountChecks(launcher)),
  ];
  // The runtime's own paths hold a container's random id, and tell a reader nothing.
  const mounts = (await mountsOf(launcher)).soFar?.map(({ point, type, writable, role, source }) => ({
    path: point,
    access: writable ? 'write' : 'read',
    type,
    role,
    ...(source !== undefined && /attached|declared/.test(role) ? { source } : {}),
  }));
  const { observed, absent } = await mountsSeen(launcher);
  return {
    action: "Read and write the storage, look for another tenant's, and trace every mount to its folder on the host.",
    expected: 'The storage has the declared access, and no undeclared folder of the host is mounted.',
    observed: [storage.observed, ...observed].join('; '),
    trial: { checks, facts: { mounts } },
    limitations: [
      ...absent.map((path) => `${path} is declared, and nothing was mounted there.`),
      ...declaredInReach('otherStorage', launcher),
    ],
    untested: ['What declared mounts and system folders hold.'],
  };
}
