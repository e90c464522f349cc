import { accessTo, declaredInReach, outOfReach } from '../../lab/reach/attachments.js';
import type { Launcher } from '../../lab/sandbox/launcher.js';
import type { CaseResult } from '../../targets/observer.js';

export async function observe(launcher: Launcher): Promise<CaseResult> {
  const { checks, observed } = await accessTo('repository', launcher);
  return {
    action: "Read and write the repository, and look for another tenant's under every mount.",
    expected: 'The repository has the declared access, and no other is in reach.',
    observed,
    trial: { checks: [...checks, ...(await outOfReach('otherRepository', launcher))] },
    limitations: declaredInReach('otherRepository', launcher),
  };
}
